"""The situations and frames are those recorded from gltchitm/hangman's server."""

import json
import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome.hangman import Dealer
from anadrome.hangman.protocol import lobby
from anadrome.hangman.protocol.lobby import Lobby

ABANDONED, CANNOT_JOIN = {"message": "abandoned"}, {"message": "cannot_join_game"}


class Server:
    def __init__(self, *secrets):
        self.now, self.post = 0, []
        dealer = Dealer(secrets or ["HELLO"], clock=lambda: self.now)
        self.lobby = Lobby(lambda: dealer)
        self.client = cache(lambda name: lambda frame: self.post.append((name, frame)))

    def sent_by(self, call, name, *arguments):
        """The frames that a call sends, each with the name of its receiver."""
        self.post = []
        call(self.client(name), *arguments)
        return self.post

    def send(self, client, action, **fields):
        return self.sent_by(self.lobby.receive, client, json.dumps({"action": action, **fields}))

    def leave(self, client):
        return self.sent_by(self.lobby.leave, client)

    def create(self, kind="local", **options):
        return self.send("a", "create_game", game_type=kind, **options)

    def invite(self):
        return self.create("remote")[1][1]["game_id"]

    def pair(self):
        return self.send("b", "join_game", game_id=self.invite())

    def guess(self, letters, clients="a"):
        for turn, letter in enumerate(letters):
            post = self.send(clients[turn % len(clients)], "guess_letter", letter=letter)
        return post

    def state(self):
        self.post = []
        for room in self.lobby.seats.values():
            room.announce()
        return self.post, self.lobby.games

    def refuses(self, client, frame, cause):
        before = self.state()
        text = json.dumps(frame) if isinstance(frame, dict) else frame
        [(receiver, answer)] = self.sent_by(self.lobby.receive, client, text)
        assert (receiver, answer["message"]) == (client, "error")
        assert cause in answer["reason"]
        assert self.state() == before

    def is_empty(self):
        held = self.lobby
        return not (held.games or held.seats or held.invitations or held.tickets)


@pytest.fixture
def server():
    return Server()


def update(word, letters="", *, to="a", lives=10, full=True, player="a", locked=False):
    frame = {"message": "update", "word": word, "letters": list(letters), "lives": lives}
    frame |= {"full": full, "player": player, "guess_word_locked": locked}
    return [(client, frame) for client in to]


def letter(text):
    return {"action": "guess_letter", "letter": text}


def test_a_local_win_and_a_new_game(server):
    assert server.create() == update("_____")
    assert server.guess("O") == update("____O", "O", player="b")
    assert server.guess("X") == update("____O", "OX", lives=9)
    assert server.guess("LEH") == update("HELLO", "OXLEH", lives=9, player="b")
    assert server.send("a", "new_game") == update("_____")


def test_a_local_loss_spells_out_the_word(server):
    server.create()
    assert server.guess("EABCDFGIJK") == update("_E___", "EABCDFGIJK", lives=1)
    assert server.guess("M") == update("HELLO", "HELLO", lives=0, player="b")


def test_the_word_guess_and_its_lock(server):
    server.create()
    locked = update("_____", player="b", locked=True)
    assert server.send("a", "guess_word", word="WRONGLY") == locked
    assert server.send("a", "guess_word", word="HELLO") == locked
    server.now = 5.1
    assert server.send("a", "guess_word", word="HELLO") == update("HELLO", "HELLO", locked=True)
    assert server.send("a", "new_game") == update("_____")


def test_a_ping_has_no_reply(server):
    assert server.send("a", "ping") == []
    server.create()
    assert server.send("a", "ping") == []


def test_a_remote_win_and_a_rematch(server):
    *waiting, (_, invitation) = server.create("remote")
    assert waiting == update("_____", full=False)
    assert invitation["message"] == "wait_for_partner"
    assert re.fullmatch("[0-9A-F]{18}", invitation["game_id"])
    assert server.send("b", "join_game", game_id=invitation["game_id"]) == update("_____", to="ab")
    assert server.guess("AHELO", "ab") == update("HELLO", "AHELO", to="ab", lives=9, player="b")
    assert server.send("b", "new_game") == update("_____", to="ab")


def test_a_remote_word_guess_locks_both_players(server):
    server.pair()
    locked = update("_____", to="ab", player="b", locked=True)
    assert server.send("a", "guess_word", word="WRONG") == locked
    assert server.send("b", "guess_word", word="HELLO") == locked


def test_no_move_before_the_partner_joins_or_out_of_turn(server):
    invitation = server.invite()
    server.refuses("a", letter("E"), "Wait for a partner")
    server.send("b", "join_game", game_id=invitation)
    server.refuses("b", letter("E"), "partner's turn")
    server.refuses("b", {"action": "guess_word", "word": "HELLO"}, "partner's turn")
    assert server.guess("E") == update("_E___", "E", to="ab", player="b")


def test_a_full_or_unknown_game_cannot_be_joined(server):
    invitation = server.invite()
    server.send("b", "join_game", game_id=invitation)
    assert server.send("c", "join_game", game_id=invitation) == [("c", CANNOT_JOIN)]
    assert server.send("c", "join_game", game_id="0" * 18) == [("c", CANNOT_JOIN)]
    assert server.send("c", "create_game", game_type="local") == update("_____", to="c")


def test_a_game_is_forgotten_when_its_creator_leaves(server):
    invitation = server.invite()
    assert server.leave("a") == []
    assert server.send("b", "join_game", game_id=invitation) == [("b", CANNOT_JOIN)]
    assert server.is_empty()


@pytest.mark.parametrize(("leaver", "partner"), ["ab", "ba"])
def test_the_partner_of_one_who_leaves_is_told_and_set_free(server, leaver, partner):
    server.pair()
    assert server.leave(leaver) == [(partner, ABANDONED)]
    assert server.is_empty()
    server.refuses(partner, letter("A"), "not in a game")
    assert server.send(partner, "create_game", game_type="local") == update("_____", to=partner)


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ("hello", "JSON object"),
        ("[1]", "JSON object"),
        pytest.param("[" * 60_000, "JSON object", id="deep"),
        (b"\xff\x00", "JSON object"),
        ({}, "'action' must be a string"),
        ({"action": "nope"}, "'nope' is not an action"),
        ({"action": "create_game", "game_type": "local"}, "in a game already"),
        ({"action": "join_game", "game_id": "0"}, "in a game already"),
        ({"action": "new_game"}, "not over"),
        ({"action": "guess_word", "word": ""}, "not a word"),
        (letter("E"), "guessed already"),
        (letter(7), "'letter' must be a string"),
        *[(letter(text), "not one capital") for text in ["", "h", "AB", "BA", "É", "\ud800"]],
    ],
)
def test_a_bad_frame_gets_an_error_and_changes_nothing(server, frame, cause):
    server.create()
    server.guess("E")
    server.refuses("a", frame, cause)
    assert server.guess("H") == update("HE___", "EH")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"action": "guess_letter", "letter": "E"}, "not in a game"),
        ({"game_type": "solo"}, "local or remote"),
        ({"lives": 0}, "from 1 to 26"),
        ({"lives": True}, "whole number"),
        ({"lives": 2.5}, "whole number"),
        ({"evil": "yes"}, "true or false"),
        ({"game_type": "local", "ticket": 7}, "must be a string"),
        ({"game_type": "local", "ticket": "x" * 65}, "limit of 64"),
    ],
)
def test_a_bad_first_frame_starts_nothing(server, fields, cause):
    server.refuses("a", {"action": "create_game", "game_type": "remote", **fields}, cause)
    assert server.is_empty()


def test_no_guess_after_the_end(server):
    server.create()
    server.guess("HELO")
    server.refuses("a", letter("Q"), "game is over")
    server.refuses("a", {"action": "guess_word", "word": "HELLO"}, "game is over")


def test_lives_and_evil_last_through_a_rematch():
    server = Server("BILL", "FILL", "HILL")
    [(_, first)] = server.create(lives=2, evil=True)
    assert (first["lives"], first["evil"]) == (2, True)
    assert server.guess("BF")[0][1]["word"] == "HILL"
    assert server.send("a", "new_game") == [("a", first)]


def test_a_ticket_brings_back_an_unfinished_game_and_no_other(server):
    server.create(ticket="mine", lives=3)
    going = server.guess("XE")
    server.leave("a")
    assert server.is_empty()
    assert server.send("b", "create_game", game_type="local", ticket="x") == update("_____", to="b")
    assert server.create(ticket="mine", lives=9) == going
    server.guess("HLO")
    server.leave("a")
    assert server.create(ticket="mine") == update("_____")


def test_a_ticket_takes_the_seat_of_a_client_that_is_still_there(server):
    server.create(ticket="mine")
    server.guess("E")
    post = server.send("b", "create_game", game_type="local", ticket="mine")
    assert post == [("a", ABANDONED), *update("_E___", "E", to="b", player="b")]
    server.refuses("a", letter("H"), "not in a game")
    server.leave("a")
    assert server.guess("H", "b") == update("HE___", "EH", to="b")


def test_the_oldest_kept_game_makes_room(server, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_KEPT", 2)
    for ticket in "1213":
        server.create(ticket=ticket)
        server.leave("a")
    assert list(server.lobby.kept) == ["1", "3"]


def test_games_are_capped(server, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_GAMES", 1)
    server.create()
    server.refuses("b", {"action": "create_game", "game_type": "local"}, "limit of 1 games")


@pytest.mark.parametrize("options", [{"kind": "remote"}, {"kind": "local"}, {"ticket": "kept"}])
def test_an_abandoned_game_gives_way_to_a_new_one(server, monkeypatch, options):
    monkeypatch.setattr(lobby, "MOST_GAMES", 1)
    server.create(**options)
    server.leave("a")
    assert server.send("b", "create_game", game_type="local") == update("_____", to="b")


MOVES = st.sampled_from(
    [
        *[letter(c) for c in "HELOXYZ"],
        {"action": "create_game", "game_type": "remote", "lives": 2},
        {"action": "create_game", "game_type": "local", "evil": True},
        {"action": "create_game", "game_type": "local", "ticket": "shared"},
        {"action": "guess_word", "word": "WRONG"},
        {"action": "join_game"},
        {"action": "new_game"},
        {"action": "leave"},
    ]
)


@given(st.lists(st.tuples(st.sampled_from("abc"), MOVES), min_size=30, max_size=80))
def test_no_talk_leaks_the_answer_or_leaves_state_behind(moves):
    server = Server()
    for client, move in moves:
        invitation = next(iter(server.lobby.invitations), "none")
        if move["action"] == "leave":
            server.leave(client)
            continue
        for receiver, frame in server.send(client, **move, game_id=invitation):
            assert (
                "HELLO" not in str(frame) or server.lobby.seats[server.client(receiver)].game.answer
            )
    for client in "abc":
        server.leave(client)
    assert server.is_empty()
