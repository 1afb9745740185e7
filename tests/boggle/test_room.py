import json
from itertools import count

import pytest

from anadrome import InputError, boggle
from anadrome.boggle import room
from anadrome.boggle.room import COUNTDOWN_SECONDS, HAND_IN_SECONDS, BoggleRoom
from anadrome.boggle.solver import is_on_board
from anadrome.lexicon import Lexicon
from tests.rooms.players import Player, Server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(room, "new_game", lambda *_, **__: boggle.GameId.parse("N3E0"))
    return Server(boggle=BoggleRoom)


def start(host):
    host.send("start")
    host.server.wait(COUNTDOWN_SECONDS)


def send(player, action, words=""):
    return player.send(action, date=player.game["round"]["date"], words=words)


def lists(player):
    return {each["name"]: each["words"] for each in player.game["results"][-1]["players"]}


def test_the_server_judges_and_shows_no_board_or_word_early(server):
    ann, bob = server.room("Ann", "Bob", seconds=60)
    ann.send("start")
    assert "N3E0" not in json.dumps(ann.frames + bob.frames)
    assert "not the time" in send(ann, "words", "WOOL")["reason"]
    server.wait(COUNTDOWN_SECONDS)
    assert ann.game["round"]["id"] == bob.game["round"]["id"] == "N3E0"
    assert send(ann, "words", "wool FLARE wool zoo of wolr ß")["valid"] == ["FLARE", "WOOL"]
    server.wait(60)
    assert "not the time" in send(bob, "words", "FOOL")["reason"]
    send(ann, "hand_in")
    assert "over for you" in send(ann, "hand_in", "WOLF")["reason"]
    send(bob, "hand_in", "WOOL")
    assert "FLARE" not in json.dumps(bob.frames)
    server.wait(0)
    assert lists(bob) == {"Ann": ["FLARE", "WOOL"], "Bob": ["WOOL"]}


def test_a_returning_player_gets_their_words_and_the_time_left(server):
    [ann] = server.room("Ann", seconds=60)
    start(ann)
    send(ann, "words", "WOOL")
    ann.drop()
    server.wait(45)
    playing = ann.enter()["game"]["round"]
    assert (playing["words"], playing["left"]) == (["WOOL"], 15)


@pytest.mark.parametrize("ending", ["returns", "never returns", "leaves", "host goes on"])
def test_the_results_wait_a_while_for_a_player_who_is_offline(server, ending):
    ann, bob = server.room("Ann", "Bob", seconds=60)
    start(ann)
    send(bob, "words", "WOOL")
    bob.drop()
    server.wait(60)
    send(ann, "hand_in")
    server.wait(HAND_IN_SECONDS - 1)
    assert ann.game["round"]["awaited"] == [bob.state["you"]]
    if ending == "returns":
        bob.enter()
        send(bob, "hand_in", "WOLF")
    elif ending == "leaves":
        bob.enter()
        bob.send("leave")
    elif ending == "host goes on":
        ann.send("stop_waiting")
    server.wait(1 if ending == "never returns" else 0)
    assert lists(ann)["Bob"] == (["WOLF", "WOOL"] if ending == "returns" else ["WOOL"])
    late = [each["late"] for each in ann.game["results"][-1]["players"]]
    assert late == [False, ending != "returns"]


def test_a_round_has_whoever_was_there_and_a_match_starts_again_after_its_last(server):
    ann, bob = server.room("Ann", "Bob", seconds=1, rounds=2)
    bob.drop()
    for _ in range(3):
        start(ann)
        assert "under way" in ann.send("start")["reason"]
        Player(server).enter("join", name="Cy", code=ann.state["code"])
        server.wait(1)
        server.wait(HAND_IN_SECONDS)
    assert list(lists(ann)) == ["Ann", "Cy"]
    assert [played["number"] for played in bob.enter()["game"]["results"]] == [1, 2, 1]


def test_a_player_who_leaves_and_joins_under_the_same_name_is_one_player(server):
    ann, bob = server.room("Ann", "Bob", seconds=60)
    for word in ["WOOL", "FLARE", "WOLF"]:
        start(ann)
        send(bob, "words", word)
        if word == "WOLF":  # in mid-round too
            bob.send("leave")
            (bob := Player(server)).enter("join", name="BOB", code=ann.state["code"])
            send(bob, "words", "FOOL")
        server.wait(60)
        server.wait(HAND_IN_SECONDS)
        left = bob
        left.send("leave")
        (bob := Player(server)).enter("join", name="bob", code=ann.state["code"])
        assert left.enter() == {"message": "gone"}
    rounds = [[(p["id"], p["words"]) for p in each["players"][1:]] for each in bob.game["results"]]
    you = bob.state["you"]
    assert rounds == [[(you, ["WOOL"])], [(you, ["FLARE"])], [(you, ["FOOL", "WOLF"])]]
    assert Player(server).enter("join", name="Cy", code=ann.state["code"])["you"] == "3"


def test_a_room_follows_its_lexicons_language(monkeypatch):
    words = [f"ÑA{vowel}" for vowel in "AEIO"]
    monkeypatch.setattr(room, "load_installed", lambda _: Lexicon(words, language="es"))
    with pytest.raises(InputError, match="no old dice"):
        BoggleRoom({"dice": "old"})
    seed = next(n for n in count() if is_on_board("ÑAO", boggle.roll(f"N3XES{n}")))
    monkeypatch.setattr("random.randrange", lambda _: seed)
    [ana] = Server(boggle=BoggleRoom).room("Ana")
    start(ana)
    assert ana.game["round"]["id"] == f"N3XES{seed}"
    assert send(ana, "words", "ñaó nao")["valid"] == ["ÑAO"]
