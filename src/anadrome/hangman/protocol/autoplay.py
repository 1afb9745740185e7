"""The client's side of the protocol: a guesser plays a server's games."""

import json
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import count
from typing import Protocol

from anadrome.hangman.guesser import Guesser
from anadrome.hangman.puzzle import BLANK, MOST_LIVES, Letter, Playthrough, Puzzle, puzzle_after
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Word, parse_word
from anadrome.rooms.frames import field, read_frame
from anadrome.runtime.errors import AnadromeError, IllegalError, InputError, excerpt

Watcher = Callable[[Puzzle, Letter, list[Word]], None]
Chooser = Callable[[Puzzle], str]

GAMES_TO_TRUST = 20
"""After this many listed secrets in a row, a sole candidate is taken to be the secret."""
_REMEMBERED = 4096  # with a short list of secrets, the same frames recur
_MOST_NOTICES = 10  # frames in a row that are not updates

_CREATE = json.dumps({"action": "create_game", "game_type": "local"})
_REMATCH = json.dumps({"action": "new_game"})


class Connection(Protocol):
    """An open WebSocket."""

    def send(self, message: str, /) -> None: ...
    def recv(self) -> bytes: ...


class ProtocolError(AnadromeError):
    """The server refused a move, or said something that the protocol does not allow."""


def play_games(
    connection: Connection, guesser: Guesser, on_turn: Watcher | None
) -> Iterator[Playthrough]:
    """Plays one game after another, starting each only when the caller asks for its result.

    It never guesses a word, because word guesses can be locked. If the first twenty secrets are
    all listed, it sends a sole candidate's letters without waiting for each reply. Should a game
    end with some of those unanswered, it stops, and the caller must reconnect.
    """
    send_ahead = lru_cache(_REMEMBERED)(partial(_all_sure_letters, guesser))
    all_listed = True
    for played in count():
        connection.send(_REMATCH if played else _CREATE)
        choose = send_ahead if all_listed and played >= GAMES_TO_TRUST else guesser.guess
        game, overrun = _play(connection, guesser, choose, on_turn)
        yield game
        if overrun:
            return
        all_listed = all_listed and game.word in guesser.lexicon


def _all_sure_letters(guesser: Guesser, puzzle: Puzzle) -> str:
    candidates = guesser.candidates(puzzle)
    return guesser._sure_letters(candidates, puzzle.pattern) or guesser.guess(puzzle)


def _play(
    connection: Connection, guesser: Guesser, choose: Chooser, on_turn: Watcher | None
) -> tuple[Playthrough, bool]:
    """The game, and whether it ended before all the letters sent had been answered."""
    guesses = unanswered = ""
    language = guesser.lexicon.language
    while isinstance(state := _next_state(connection, guesses, language), Puzzle):
        if not unanswered:
            unanswered = choose(state)
            for letter in unanswered:
                connection.send(_guess_frame(letter))
        if on_turn:
            on_turn(state, unanswered[0], guesser.candidates(state))
        guesses, unanswered = guesses + unanswered[0], unanswered[1:]
    return state, bool(unanswered)


@cache
def _guess_frame(letter: Letter) -> str:
    return json.dumps({"action": "guess_letter", "letter": letter})


def _next_state(connection: Connection, guesses: str, language: Language) -> Puzzle | Playthrough:
    for _ in range(_MOST_NOTICES):
        if state := _read(connection.recv(), guesses, language):
            return state
    raise ProtocolError("The server sends notices, but no update. Check that it is in order.")


@lru_cache(_REMEMBERED)
def _read(text: bytes, guesses: str, language: Language) -> Puzzle | Playthrough | None:
    """The state of the game in a frame, or None if the frame is only a notice."""
    cause = ""
    try:
        frame = read_frame(text)
        match frame.get("message"):
            case "update":
                pattern, lives = field(frame, "word", str), field(frame, "lives", int)
                return _state(pattern, lives, guesses, language)
            case "lock_guess_word":
                return None
            case "error":
                reason = excerpt(field(frame, "reason", str), 200)
                raise ProtocolError(f"The server refused a move: {reason}.")
    except InputError as error:
        cause = f" ({str(error).partition('. ')[0].rstrip('.')})"
    shown = excerpt(text.decode(errors="replace"), 100)
    raise ProtocolError(
        f"The server sent an unknown frame: {shown}{cause}. Check that it is a Hangman server."
    )


def _state(pattern: str, lives: int, guesses: str, language: Language) -> Puzzle | Playthrough:
    if BLANK in pattern:
        return puzzle_after(guesses, pattern, min(lives, MOST_LIVES), language)
    game = Playthrough(parse_word(pattern, language), guesses)
    if game.won != (lives > 0):
        raise IllegalError("The lives left do not agree with the letters guessed.")
    return game
