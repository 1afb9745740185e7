"""Whatever is typed or sent, the readers raise only our own errors, and keep to the rules."""

import json
from contextlib import suppress
from itertools import islice

from hypothesis import given
from hypothesis import strategies as st

from anadrome import InputError, MalformedError
from anadrome.hangman import Dealer, Guesser, ProtocolError, Puzzle
from anadrome.hangman.protocol.autoplay import play_games
from anadrome.hangman.protocol.client import Server
from anadrome.hangman.protocol.lobby import Lobby
from anadrome.lexicon.language import ENGLISH

WORDS = ["AB", "BA", "ABBA"]
GUESSER = Guesser(lexicon=WORDS, strategy="frequency")

TYPED = st.text("abAB_.?…, \n\0ß\u0131\u017f-\ud800", max_size=6) | st.text(max_size=70)
ANYTHING = st.none() | st.booleans() | st.integers() | st.floats() | TYPED | st.just([{}])


def frames(**fields):
    """Mostly frames of that form; else ones with a stray value, and bytes that are no frame."""
    sound = st.fixed_dictionaries({name: st.sampled_from(each) for name, each in fields.items()})
    stray = st.dictionaries(st.sampled_from([*fields]), ANYTHING, max_size=1)
    near = st.builds(lambda frame, change: json.dumps(frame | change).encode(), sound, stray)
    return st.lists(st.one_of(near, st.binary(max_size=12)), max_size=12)


@given(TYPED, TYPED, st.none() | st.integers(-1, 28))
def test_a_typed_puzzle_is_refused_or_gets_a_new_letter(pattern, missed, lives):
    with suppress(InputError):
        puzzle = Puzzle(pattern, missed=missed, lives=lives)
        assert Puzzle(puzzle.pattern, missed=puzzle.missed, lives=puzzle.lives) == puzzle
        assert GUESSER.guess(puzzle) in set(ENGLISH.letters) - {*puzzle.pattern, *puzzle.missed}


@given(
    frames(
        action=["create_game", "guess_letter", "guess_word", "join_game", "new_game"],
        game_type=["local", "remote"],
        letter=["A", "B", "C"],
        word=["AB", "CC"],
        game_id=["0"],
        lives=[1, 10],
        evil=[False, True],
        ticket=["", "mine"],
    )
)
def test_the_lobby_answers_every_frame(sent):
    lobby, answers = Lobby(lambda: Dealer(WORDS, seed=0)), []

    def client(frame):
        answers.append(json.dumps(frame))

    for frame in sent:
        lobby.receive(client, frame)
        assert answers.pop(0).startswith('{"message": ')
        answers.clear()
    lobby.leave(client)
    assert not any([lobby.games, lobby.seats, lobby.invitations, lobby.tickets])


class Script:
    """A server that says these frames, whatever it is told, and then one that ends the talk."""

    def __init__(self, said):
        self.said, self.heard = iter(said), []

    def send(self, message):
        self.heard.append(json.loads(message))

    def recv(self):
        return next(self.said, b"")


@given(
    frames(
        message=["update", "update", "update", "lock_guess_word", "error"],
        word=["__", "A_", "AB", "____", "_BB_", "ABBA"],
        lives=[10, 1, 0],
        reason=["Busy"],
    )
)
def test_the_cracker_never_repeats_a_letter_whatever_the_server_says(said):
    server = Script(said)
    with suppress(ProtocolError):
        for game in islice(play_games(server, GUESSER, None), 5):
            assert len(set(game.guesses)) == len(game.guesses)
    assert server.heard[0]["action"] == "create_game"


@given(st.text("a1:/@[]?#%. é\n\ud800", max_size=12))
def test_an_address_is_refused_or_has_a_host(typed):
    with suppress(MalformedError):
        assert Server(f"ws://{typed}", 1).address.host
