import json

import pytest

from anadrome.hangman import Dealer
from anadrome.hangman.friend import FriendRoom
from tests.rooms.players import Player, Server


@pytest.fixture
def server():
    return Server(hangman=lambda options: FriendRoom(options, Dealer(["garden"])))


def test_a_game_waits_for_a_player_who_is_away_for_minutes(server):
    [host] = server.room("", lives=2)
    host.drop()
    server.wait(300)
    guest = Player(server)
    guest.enter("join", code=host.state["code"])
    assert guest.send("guess", guess="E")["reason"] == "It is your friend's turn."
    host.enter()
    host.send("guess", guess="X")
    assert "GARDEN" not in json.dumps(host.frames + guest.frames)
    host.drop()
    guest.send("guess", guess="Y")
    guest.send("rematch")
    server.wait(300)
    ended = host.enter()["game"]["previous"]
    assert (ended["pattern"], ended["guesses"], ended["misses"]) == ("GARDEN", "XY", 2)
    assert host.game["round"]["start"] > ended["start"]


def test_the_hosts_options_apply_from_the_next_word(server):
    host, guest = server.room("", "", lives=10)
    assert "Only the host" in guest.send("options", lives=6)["reason"]
    assert host.send("options", lives=0)["message"] == "error"
    host.send("options", lives=6, evil=True)
    assert "not over" in guest.send("rematch")["reason"]
    host.send("guess", guess="GARDEN")
    assert (guest.game["round"]["lives"], guest.game["round"]["evil"]) == (10, False)
    guest.send("rematch")
    assert (guest.game["round"]["lives"], guest.game["round"]["evil"]) == (6, True)


def test_a_seat_that_is_given_up_can_be_taken_by_the_same_link(server):
    host, guest = server.room("", "")
    host.send("leave")
    assert guest.game["round"] is None
    assert "Wait for a friend" in guest.send("guess", guess="E")["reason"]
    newcomer = Player(server)
    newcomer.enter("join", code=guest.state["code"])
    assert (newcomer.game["seat"], guest.game["seat"]) == ("a", "b")
    assert "GARDEN" not in json.dumps(newcomer.frames)


def test_an_abandoned_invitation_gives_way_to_a_new_one(server, monkeypatch):
    monkeypatch.setattr("anadrome.rooms.lobby.MOST_ROOMS", 1)
    [first] = server.room("")
    first.drop()
    [second] = server.room("")
    assert (first.enter(), second.game["seat"]) == ({"message": "gone"}, "a")
