"""Games over real sockets, against a real `anadrome serve`."""

import json
from contextlib import closing

import httpx2 as httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from anadrome.hangman import crack, cracker
from tests.servers import serving

SECRETS = ["ABRUPTLY", "JAZZ", "FUZZ", "QUIZ", "SPHINX"]


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    words = tmp_path_factory.mktemp("hangman") / "secrets.txt"
    words.write_text("\n".join(SECRETS))
    with serving("--hangman-words", words) as address:
        yield address.removeprefix("http://")


def ask(socket, **frame):
    socket.send(json.dumps(frame))
    return json.loads(socket.recv(30))


def test_the_cracker_finds_our_list_and_never_loses(host, cli, monkeypatch):
    monkeypatch.setattr(cracker, "ORIGINAL_LIST", f"http://{host}/nothing")
    outcome = cli("hangman", "crack", f"-url=ws://{host}/ws", "--games", 30, "--json")
    assert (outcome.json["games"], outcome.json["lost"]) == (30, 0)
    assert f"http://{host}/hangman/words (5 words)" in outcome.err


def test_the_library_cracks_with_the_secrets_that_it_is_given(host):
    turns = []
    games = crack(f"ws://{host}/ws", secrets=SECRETS, on_turn=lambda *turn: turns.append(turn))
    with closing(games):
        game = next(games)
    assert "".join(letter for _, letter, _ in turns) == game.guesses
    assert all(game.word in candidates for _, _, candidates in turns)
    assert game.won
    assert game.word in SECRETS


@pytest.mark.parametrize("exit_by", ["closing", "dropping", "oversized frame"])
def test_a_partner_hears_of_any_kind_of_leaving(host, exit_by):
    with connect(f"ws://{host}/ws", proxy=None) as a, connect(f"ws://{host}/ws", proxy=None) as b:
        ask(a, action="create_game", game_type="remote")
        invitation = json.loads(a.recv(30))["game_id"]
        assert ask(b, action="join_game", game_id=invitation) == json.loads(a.recv(30))
        if exit_by == "closing":
            b.close()
        elif exit_by == "dropping":
            b.close_socket()
        else:
            with pytest.raises(ConnectionClosed):
                ask(b, action="guess_word", word="A" * 70_000)
        assert json.loads(a.recv(30)) == {"message": "abandoned"}
        assert httpx.get(f"http://{host}/api/hangman/lobby").json()["games"] == 0


@pytest.mark.parametrize("piece", [100_000, 1000], ids=["whole", "in fragments"])
def test_a_frame_may_fill_the_limit_and_no_more(host, piece):
    def send(size):
        text = '{"action": "new_game"}'.ljust(size)
        socket.send([text[start : start + piece] for start in range(0, size, piece)])
        return socket.recv(30)

    with connect(f"ws://{host}/ws", proxy=None) as socket:
        assert not socket.protocol.extensions  # so no frame can unpack to more
        assert "not in a game" in send(65_536)
        with pytest.raises(ConnectionClosed, match="1009"):
            send(65_537)
