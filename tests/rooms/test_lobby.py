import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome.boggle.room import BoggleRoom
from anadrome.rooms import lobby
from anadrome.rooms.room import HOST_AWAY_SECONDS
from tests.rooms.players import Player, Server


@pytest.fixture
def server():
    return Server(boggle=BoggleRoom)


def roster(player):
    return [(each["name"], each["here"]) for each in player.state["players"]]


def test_a_seat_outlives_its_connection_and_only_its_token_claims_it(server):
    ann, bob = server.room("Ann", "Bob")
    ann.drop()
    assert roster(bob) == [("Ann", False), ("Bob", True)]
    stranger = Player(server)
    assert stranger.enter() == {"message": "gone"}
    assert "already called" in stranger.enter("join", name=" ANN", code=ann.state["code"])["reason"]
    hidden = stranger.enter("join", name="\u202eA\u200bnn\u3164", code=ann.state["code"])
    assert "already called" in hidden["reason"]
    assert "not in a room" in stranger.send("start")["reason"]
    assert ann.enter()["you"] == ann.state["host"]
    assert roster(bob) == [("Ann", True), ("Bob", True)]
    assert ann.token not in json.dumps(bob.frames + stranger.frames)


def test_a_repeated_create_makes_one_room_and_replaces_the_old_connection(server):
    [old] = server.room("Ann")
    new = Player(server)
    new.token = old.token
    assert new.enter("create", name="Ann")["code"] == old.state["code"]
    assert old.frames[-1] == {"message": "replaced"}
    old.drop()
    assert (len(server.lobby.rooms), roster(new)) == (1, [("Ann", True)])


def test_the_next_player_leads_while_the_host_is_long_away(server):
    ann, bob = server.room("Ann", "Bob")
    ann.drop()
    server.wait(HOST_AWAY_SECONDS - 1)
    assert bob.send("start")["reason"] == "Only the host can do that."
    server.wait(1)
    assert bob.state["host"] == bob.state["you"]
    assert ann.enter()["host"] == ann.state["you"]


def test_an_idle_or_empty_room_leaves_nothing_behind(server):
    idle, away = server.room("Ann", "Bob")
    away.drop()
    server.wait(lobby.IDLE_SECONDS - 1)
    [leaver] = server.room("Cy")
    idle.send("ping")
    server.wait(1)
    assert idle.frames[-1] == away.enter() == {"message": "gone"}
    assert list(server.lobby.rooms) == [leaver.state["code"]]
    leaver.send("leave")
    assert server.lobby.rooms == server.lobby.seats == server.lobby._seated == {}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "x" * 17}, "at most 16 characters"),
        ({"name": " \n"}, "Give a name"),
        ({"name": "\x1b[2J"}, "Give a name"),
        ({"name": "\u200b"}, "Give a name"),
        ({"name": "\ud800"}, "Give a name"),
        ({"token": "short"}, "16 to 64 characters"),
        ({"game": "chess"}, "not a game"),
        ({"seconds": 601}, "from 1 to 600"),
        ({"rounds": 0}, "from 1 to 10"),
        ({"dice": "loaded"}, "not a dice set"),
        ({"lexicon": "../words.txt"}, "No lexicon is named"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(server, fields, cause):
    assert cause in Player(server).enter("create", **{"name": "Ann", **fields})["reason"]
    assert server.lobby.rooms == server.lobby.seats == {}


def test_rooms_and_seats_are_limited(server, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_ROOMS", 1)
    host, *_ = server.room(*"ABCDEFGHIJKLMNOP")
    late = Player(server)
    assert "holds 16 players" in late.enter("join", name="Q", code=host.state["code"])["reason"]
    assert "limit of 1 rooms" in late.enter("create", name="Q")["reason"]
    assert "No room has the code" in late.enter("join", name="Q", code="AAAAA")["reason"]


def test_a_thousand_abandoned_rooms_give_way_to_a_new_host(server):
    [present], pair = server.room("Ann"), server.room("Ann", "Bob")
    server.wait(1)
    lone = [server.room("Cy")[0] for _ in range(lobby.MOST_ROOMS - 2)]
    for player in [*pair, *lone]:
        player.drop()
    assert "Give a name" in Player(server).enter("create", name="")["reason"]
    assert len(server.lobby.rooms) == lobby.MOST_ROOMS
    assert Player(server).enter("create", name="Di")["message"] == "state"
    assert len(server.lobby.rooms) == lobby.MOST_ROOMS
    assert [player.enter()["message"] for player in (*lone[:2], *pair)] == ["gone", *["state"] * 3]
    assert present.send("start")["message"] == "state"


_ACTIONS = st.sampled_from(["create", "join", "start", "words", "hand_in", "stop_waiting", "x"])
_FIELDS = st.dictionaries(
    st.sampled_from(["token", "game", "code", "name", "date", "words", "dice", "seconds"]),
    st.one_of(st.none(), st.booleans(), st.integers(), st.text(), st.lists(st.text())),
)


@given(
    st.one_of(st.text(), st.builds(lambda a, f: json.dumps({"action": a, **f}), _ACTIONS, _FIELDS))
)
def test_a_guests_rubbish_gets_an_error_and_reaches_nobody_else(text):
    host, guest = Server(boggle=BoggleRoom).room("Ann", "Bob")
    heard = len(host.frames)
    assert guest.send_text(text)["message"] == "error"
    assert len(host.frames) == heard
