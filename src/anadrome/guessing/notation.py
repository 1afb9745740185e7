"""Reading guesses, replies and turns as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterable

from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.lists import check_length
from anadrome.guessing.symbols import Symbols
from anadrome.lexicon.language import Language, language_of
from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.errors import IllegalError, MalformedError, count, excerpt

TurnSource = str | tuple[str, Reply]
"""A turn as typed, like `"crane:BBYBG"`, or a guess and its reply as a pair."""

SQUARES = {"G": "🟩🟧🟢", "Y": "🟨🟦🟡", "B": "⬛⬜⚫⚪◼◻◾◽🟥🔴"}
"""The marks in shared grids. Orange and blue are for high contrast, and some misses are red."""

_FILLER = re.compile(r"[\s,\u200b-\u200d\ufe0e\ufe0f]")  # emoji are pasted with invisible marks
_TURN = re.compile(r"\s*([^\W\d_]+)(?:\s*[:=]|\s|(?=[^\w\s]|\d))(.+)", re.DOTALL)
_TURN_IN_SYMBOLS = re.compile(r"([^:]+):(.+)", re.DOTALL)  # only a colon can end such a guess
# Slack and Discord copy a square as its name, like :large_green_square: or :black_large_square:.
_NAMES = "green", "yellow", "orange", "blue", "black", "white", "red"
_NAMED = dict(zip(_NAMES, "🟩🟨🟧🟦⬛⬜🟥", strict=True))
_SQUARE_NAME = re.compile(rf":(?:large_)?({'|'.join(_NAMED)})_(?:large_)?square:")


def parse_game_word(game: Game, text: str) -> Word:
    """A typed word in upper case. It must have the game's length, but need not be listed."""
    word = parse_word(text, game._spelling)
    if len(word) != game.length:
        raise MalformedError(
            f"{word} has {count(len(word), 'letter')}. Use words of {game.length}."
        )
    return word


def parse_guess(game: Game, text: str, turns: Iterable[Turn] = ()) -> Word:
    """A typed guess in upper case. Raises `IllegalError` if the rules forbid it now."""
    guess = parse_game_word(game, text)
    if guess not in game._guess_set:
        raise IllegalError(f"{guess} is not on the list of allowed guesses.")
    check_hard_mode(game, guess, turns)
    return guess


def check_hard_mode(game: Game, guess: Word, turns: Iterable[Turn]) -> None:
    if objection := game.objection(guess, turns):
        raise IllegalError(f"Hard mode forbids {guess}: {objection}.")


def parse_pair(guess: str, secret: str, language: Language | str) -> tuple[Word, Word]:
    """A typed guess and secret in upper case, checked to be of one playable length."""
    language = language_of(language)
    guess, secret = parse_word(guess, language), parse_word(secret, language)
    if len(guess) != len(secret):
        raise MalformedError(f"{guess} and {secret} differ in length. Use words of one length.")
    check_length(len(guess))
    return guess, secret


def split_turns(text: str) -> list[str]:
    """The turns in a line. Spaces may stand for the colons, as in `crane BBYBG moist 20010`."""
    turns: list[str] = []
    for piece in re.findall(r"[^\s,;]+", re.sub(r"\s*[:=]\s*", ":", tidied(text))):
        is_marks = len(piece) == 1 or not piece[0].isalpha()
        if turns and ":" not in piece and (is_marks or turns[-1].isalpha()):
            turns[-1] += f" {piece}"
        else:
            turns.append(piece)
    return turns


def parse_turns(game: Game, turns: Iterable[TurnSource]) -> tuple[Turn, ...]:
    """Turns in their standard form. A guess need not be listed, as another app may allow it."""
    if isinstance(turns, str):
        turns = turns.split() if isinstance(game._spelling, Symbols) else split_turns(turns)
    pairs = (_split(game, turn) if isinstance(turn, str) else turn for turn in turns)
    return tuple(
        Turn(parse_game_word(game, guess), parse_reply(game, reply)) for guess, reply in pairs
    )


def parse_reply(game: Game, typed: Reply) -> Reply:
    """A reply in its standard form."""
    if typed in game._codes and type(reply := game.replies[game._codes[typed]]) is type(typed):
        return reply
    by_marks = {_marks(reply): reply for reply in game.replies}
    for marks in _marks(typed), game._read_marks(_marks(typed)):
        if marks in by_marks:
            return by_marks[marks]
    raise MalformedError(f"{excerpt(str(typed))} is not a reply. Give {game._reply_form()}.")


def _marks(reply: Reply) -> str:
    return _FILLER.sub("", unicodedata.normalize("NFKC", tidied(str(reply)))).upper()


def tidied(text: str) -> str:
    """Text with squares for their names, and each accent joined to its letter."""
    return _SQUARE_NAME.sub(lambda name: _NAMED[name[1]], unicodedata.normalize("NFC", text))


def _split(game: Game, turn: str) -> tuple[str, str]:
    form = _TURN_IN_SYMBOLS if isinstance(game._spelling, Symbols) else _TURN
    if match := form.fullmatch(tidied(turn)):
        return match[1], match[2]
    example = f"{game.answers[0]}:{game.reply(game.answers[0], game.answers[-1])}"
    raise MalformedError(f"{excerpt(turn)} is not a turn. Write GUESS:REPLY, like {example}.")
