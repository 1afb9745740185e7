"""The client's side of the protocol: a guesser plays a server's games."""

import json
from collections.abc import Callable, Iterator
from typing import Protocol

from anadrome.hangman.frames import field, read_frame
from anadrome.hangman.guesser import Guesser
from anadrome.hangman.puzzle import ALPHABET, BLANK, MOST_LIVES, Letter, Playthrough, Puzzle
from anadrome.lexicon.words import parse_word
from anadrome.runtime.errors import AnadromeError, InputError, excerpt

Watcher = Callable[[Guesser, Puzzle, Letter], None]

_CREATE = json.dumps({"action": "create_game", "game_type": "local"})
_REMATCH = json.dumps({"action": "new_game"})
_GUESS = {letter: json.dumps({"action": "guess_letter", "letter": letter}) for letter in ALPHABET}


class Connection(Protocol):
    """An open WebSocket, such as `websockets.sync.client.connect` makes."""

    def send(self, message: str, /) -> None: ...
    def recv(self) -> str | bytes: ...


class ProtocolError(AnadromeError):
    """The server refused a move, or said something that the protocol does not allow."""


def crack(
    connection: Connection, guesser: Guesser, *, on_turn: Watcher | None = None
) -> Iterator[Playthrough]:
    """Plays one game after another, starting each only when the caller asks for its result.

    It guesses letters alone, as a word guess may have to wait. `on_turn` is called with the
    guesser, the puzzle and the letter of each guess.
    """
    yield _play(connection, guesser, _CREATE, on_turn)
    while True:
        yield _play(connection, guesser, _REMATCH, on_turn)


def _play(
    connection: Connection, guesser: Guesser, opening: str, on_turn: Watcher | None
) -> Playthrough:
    connection.send(opening)
    guesses = ""
    while isinstance(state := _read_update(connection, guesses), Puzzle):
        letter = guesser.guess(state)
        connection.send(_GUESS[letter])
        guesses += letter
        if on_turn:
            on_turn(guesser, state, letter)
    return state


def _read_update(connection: Connection, guesses: str) -> Puzzle | Playthrough:
    text = connection.recv()
    try:
        frame = read_frame(text)
        if frame.get("message") == "lock_guess_word":  # an older server's notice, before its update
            frame = read_frame(text := connection.recv())
        if frame.get("message") == "error":
            reason = excerpt(field(frame, "reason", str), 200)
            raise ProtocolError(f"The server refused a move: {reason}.")
        if frame.get("message") == "update":
            return _state(field(frame, "word", str), field(frame, "lives", int), guesses)
        cause = ""
    except InputError as error:
        cause = f" ({error})"
    shown = excerpt(text if isinstance(text, str) else text.decode(errors="replace"), 100)
    raise ProtocolError(
        f"The server sent an unexpected frame: {shown}{cause}. Check that it is a Hangman server."
    )


def _state(pattern: str, lives: int, guesses: str) -> Puzzle | Playthrough:
    if BLANK not in pattern:
        return Playthrough(parse_word(pattern), guesses)
    return Puzzle.after(guesses, pattern, min(lives, MOST_LIVES))
