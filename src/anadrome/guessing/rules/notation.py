"""Reading replies and turns as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterable

from anadrome.guessing.rules.game import Game, Reply, Turn
from anadrome.runtime.errors import MalformedError, excerpt

TurnSource = str | tuple[str, Reply]
"""A turn as typed, like `"crane:BBYBG"`, or a guess and its reply as a pair."""

# Orange and blue are what the high-contrast mode of the Times' game shares.
_SPELLINGS = {"G": "G2🟩🟧🟢", "Y": "Y1🟨🟦🟡", "B": "B0XW.-_⬛⬜⚫⚪◼◻◾◽"}
_COLOURS = {mark: colour for colour, marks in _SPELLINGS.items() for mark in marks}
_FILLER = re.compile(r"[\s,\u200b-\u200d\ufe0e\ufe0f]")  # emoji are pasted with invisible marks
_TURN = re.compile(r"\s*([A-Za-z]+)(?:\s*[:=]|\s|(?=[^\w\s]|\d))(.+)", re.DOTALL)


def split_turns(text: str) -> list[str]:
    """The turns in a line. Spaces may stand for the colons, as in `crane BBYBG moist 20010`."""
    turns: list[str] = []
    for piece in re.findall(r"[^\s,;]+", re.sub(r"\s*[:=]\s*", ":", text)):
        is_marks = len(piece) == 1 or not piece[0].isalpha()
        if turns and ":" not in piece and (is_marks or turns[-1].isalpha()):
            turns[-1] += f" {piece}"
        else:
            turns.append(piece)
    return turns


def parse_turns(game: Game, turns: Iterable[TurnSource]) -> tuple[Turn, ...]:
    """Turns in their standard form. Guesses need not be listed: they come from other games too."""
    turns = split_turns(turns) if isinstance(turns, str) else turns
    pairs = (_split(game, turn) if isinstance(turn, str) else turn for turn in turns)
    return tuple(Turn(game.parse_word(guess), parse_reply(game, reply)) for guess, reply in pairs)


def parse_reply(game: Game, typed: Reply) -> Reply:
    """A reply in its standard form. Colours may be letters, digits or coloured squares."""
    marks = _FILLER.sub("", unicodedata.normalize("NFKC", str(typed))).upper()
    if _is_coloured(game):
        marks = "".join(_COLOURS.get(mark, "?") for mark in marks)
    for reply in game.replies:
        if str(reply) == marks:
            return reply
    raise MalformedError(f"{excerpt(str(typed))} is not a reply. Give {reply_form(game)}.")


def reply_form(game: Game) -> str:
    """How to type a reply, as a phrase."""
    if not _is_coloured(game):
        return f"the number of jots, from 0 to {game.length}"
    return (
        f"{game.length} colours: G, Y and B for green, yellow and grey, "
        "or 2, 1 and 0, or pasted squares"
    )


def _split(game: Game, turn: str) -> tuple[str, str]:
    if match := _TURN.fullmatch(turn):
        return match[1], match[2]
    example = f"{game.answers[0]}:{game.replies[2]}"
    raise MalformedError(f"{excerpt(turn)} is not a turn. Write GUESS:REPLY, like {example}.")


def _is_coloured(game: Game) -> bool:
    return isinstance(game.replies[0], str)
