"""The cracker against small servers on loopback, well and badly behaved."""

import json
import socket
import threading
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from anadrome.hangman import Dealer, Guesser, cracker
from anadrome.hangman.protocol import autoplay, client
from anadrome.hangman.protocol.lobby import Lobby
from tests.servers import free_port

GO_SOURCE = 'package game\n\nvar wordList []string = []string{\n\t"JAZZ",\n\t"HELLO",\n}\n'


@pytest.fixture(autouse=True)
def no_remote_list(monkeypatch):
    monkeypatch.setattr(cracker, "ORIGINAL_LIST", f"http://127.0.0.1:{free_port()}/")
    monkeypatch.setattr(cracker, "FIRST_PAUSE", 0.001)


@pytest.fixture
def start():
    """Starts a server from a socket handler and some pages, and gives its `host:port`."""

    def start(handler, pages=None):
        def route(connection, request):
            if request.path != "/ws":
                body = (pages or {}).get(request.path)
                return connection.respond(404 if body is None else 200, body or "")
            return None

        def handle(connection):
            with suppress(ConnectionClosed):
                handler(connection)

        server = stack.enter_context(serve(handle, "127.0.0.1", 0, process_request=route))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return f"127.0.0.1:{server.socket.getsockname()[1]}"

    with ExitStack() as stack:
        yield start


@pytest.fixture
def crack(cli, tmp_path):
    (tmp_path / "wordlist.go").write_text(GO_SOURCE)
    (tmp_path / "lexicon.txt").write_text("fizz\nfuzz\nquiz\n")

    def run(host, *flags, words=tmp_path / "wordlist.go"):
        options = ["--lexicon", tmp_path / "lexicon.txt", *(["-wordsurl", words] if words else [])]
        return cli("hangman", "crack", "-url", f"ws://{host}/ws", *options, *flags)

    return run


def dealing(*secrets, say=lambda frame: [json.dumps(frame)], heard=None, language="en"):
    """A fair server that deals these secrets in turn, then drops the connection."""
    secrets = list(secrets)

    def handler(connection):
        dealer = SimpleNamespace()
        lobby = Lobby(lambda: dealer)

        def send(frame):
            for reply in say(frame):
                connection.send(reply)

        for text in connection:
            action = json.loads(text)["action"]
            if heard is not None:
                heard(action)
            if action in ("create_game", "new_game"):
                if (secret := secrets.pop(0) if secrets else None) is None:
                    return
                dealer.deal = Dealer([secret], language=language).deal
            lobby.receive(send, text)

    return handler


def test_each_turn_shows_the_pattern_lives_guess_and_candidates(start, crack):
    status, out, _ = crack(start(dealing("JAZZ")))
    assert status == 0
    assert out.splitlines()[:4] == [
        "____  10 lives  guess Z  1 candidate: JAZZ",
        "__ZZ  10 lives  guess A  1 candidate: JAZZ",
        "_AZZ  10 lives  guess J  1 candidate: JAZZ",
        "Win: JAZZ",
    ]


@pytest.mark.parametrize("flags", [["-quiet"], ["--quiet"], ["-quiet=true", "-forever=false"]])
def test_the_original_s_flags(start, crack, flags):
    assert crack(start(dealing("HELLO")), *flags)[:2] == (0, "Win: HELLO\n")


def test_help_with_one_dash(cli):
    status, out, _ = cli("hangman", "crack", "-help")
    assert (status, "-wordsurl" in out) == (0, True)


def test_an_unlisted_word_goes_to_the_lexicon_and_then_the_letter_model(start, crack):
    outcome = crack(start(dealing("FUZZ", "QUIZZ", "WXYVKJ")), "-quiet", "--games=3")
    assert outcome.out == "Win: FUZZ\nWin: QUIZZ\nLoss: WXYVKJ\n"
    assert "3 games: 2 won and 1 lost" in outcome.err


def test_the_older_server_s_ways(start, crack):
    def say(frame):
        update = json.dumps({**frame, "letters": frame["letters"][::-1]})
        return ['{"message": "lock_guess_word"}', [update[:9], update[9:]]]

    assert crack(start(dealing("HELLO", say=say)), "-quiet").out == "Win: HELLO\n"


def test_it_pings_while_it_thinks(start, crack, monkeypatch):
    pinged, guess = threading.Event(), Guesser.guess
    monkeypatch.setattr(client, "PING_SECONDS", 0.01)
    monkeypatch.setattr(Guesser, "guess", lambda *args: pinged.wait(30) and guess(*args))
    host = start(dealing("JAZZ", heard=lambda action: action == "ping" and pinged.set()))
    assert crack(host, "-quiet").out == "Win: JAZZ\n"


def test_haste_changes_no_guess_and_recovers_from_a_surprise(start, crack, monkeypatch):
    monkeypatch.setattr(autoplay, "GAMES_TO_TRUST", 1)
    host = start(dealing("JAZZ", "JAZZ", "ZAZZ", "JAZZ"))  # ZAZZ ends before the J is answered
    results = crack(host, "--games", 4, "--json").json["results"]
    assert [game["guesses"] for game in results] == ["ZAJ", "ZAJ", "ZA", "ZAJ"]


def test_forever_reconnects_and_ends_with_a_summary(start, crack, monkeypatch):
    pauses = []

    def pause(seconds):
        pauses.append(seconds)
        if len(pauses) == 4:
            raise KeyboardInterrupt

    monkeypatch.setattr(cracker, "sleep", pause)
    status, out, err = crack(start(dealing("JAZZ", None, "HELLO")), "-forever", "-quiet")
    assert (status, out) == (0, "Win: JAZZ\nWin: HELLO\n")
    assert pauses == [0.001, 0.001, 0.002, 0.004]
    assert err.count("Using the word list") == 1
    assert "2 games: 2 won and 0 lost" in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("pages", "used"),
    [
        ({"/hangman/words": '"JAZZ"\n', "/list.go": GO_SOURCE}, "/hangman/words (1 word)"),
        ({"/list.go": GO_SOURCE}, "/list.go (2 words)"),
        ({}, "the lexicon lexicon (3 words)"),
    ],
)
def test_without_a_list_it_says_which_it_found(start, crack, monkeypatch, pages, used):
    host = start(dealing("JAZZ"), pages)
    monkeypatch.setattr(cracker, "ORIGINAL_LIST", f"http://{host}/list.go")
    status, _, err = crack(host, words=None)
    assert status == 0
    assert used in err


def answering(*frames):
    def handler(connection):
        for _ in connection:
            for frame in frames:
                connection.send(frame)

    return handler


@pytest.mark.parametrize(
    ("handler", "cause"),
    [
        (dealing(), "closed the connection"),
        (lambda connection: connection.close_socket(), "closed the connection"),
        (answering('{"message": "dance"}'), "unknown frame"),
        (answering("<html>"), "unknown frame"),
        (answering('{"message": "update", "word": "_1_", "lives": 3}'), "not a pattern"),
        (answering('{"message": "update", "word": "____", "lives": 3}'), "Every letter"),
        (answering('{"message": "update", "word": "JAZZ", "lives": 3}'), "do not agree"),
        (answering(" " * 65_536), "unknown frame"),
        (answering(" " * 65_537), "limit of 64 KB"),
        (answering([" " * 1024] * 65), "limit of 64 KB"),
        (lambda connection: connection.socket.send(b"\xff" * 20), "not the WebSocket protocol"),
        (answering('{"message": "error", "reason": "Full"}'), "refused a move: 'Full'"),
        (answering(*['{"message": "lock_guess_word"}'] * 20), "no update"),
    ],
)
def test_a_faulty_server_gets_a_clear_message(start, crack, handler, cause):
    status, out, err = crack(start(handler), "-quiet")
    assert (status, out) == (1, "")
    assert cause in err.splitlines()[-1]


def test_a_silent_or_absent_server_gets_a_clear_message(start, crack):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        no_handshake = crack(f"127.0.0.1:{deaf.getsockname()[1]}", "--timeout", 0.05)
    no_update = crack(start(answering()), "--timeout", 0.3)
    for outcome in (no_handshake, no_update):
        assert outcome.status == 1
        assert "timed out" in outcome.err
    assert "refused" in crack(f"127.0.0.1:{free_port()}").err
    assert "HTTP 404" in crack(f"{start(dealing())}/elsewhere").err


def test_a_bad_list_or_address_gets_a_clear_message(start, crack, tmp_path):
    host = start(dealing(), {"/empty": ""})
    for words, status, cause in [
        (tmp_path / "missing.txt", 2, "Cannot read"),
        (f"http://{host}/empty", 2, "is empty"),
        (f"http://{host}/missing", 1, "404"),
    ]:
        outcome = crack(host, words=words)
        assert (outcome.status, cause in outcome.err) == (status, True)
    for address in ["127.0.0.1:port", f"{host}/a b", f"a%3Ab:c@{host}"]:
        assert "not a WebSocket address" in crack(address).err
    assert "timeout must be" in crack(host, "--timeout", "nan").err


def test_a_server_in_another_language_is_played_from_its_own_list(start, crack):
    host = start(dealing("sueño", language="es"), {"/hangman/words": '"SUEÑO"\n"SUENO"\n'})
    played = crack(host, "--language", "es", "--json", words=None).json
    assert (played["won"], played["results"][0]["word"]) == (1, "SUEÑO")
    assert played["worst_misses"] <= 1
