"""A whole strategy, and the file that holds one."""

import os
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import MappingProxyType

from anadrome.guessing.rules.game import Game, Turn
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, InputError, MalformedError
from anadrome.runtime.files import replacing
from anadrome.runtime.text import open_text

Line = tuple[Word, ...]
"""The guesses of one game, ending in its secret."""

_VERSION = 1  # a file with no version line has the first
_VERSION_LINE = re.compile(r"#\s*anadrome strategy (\d{1,9})", re.IGNORECASE)
_FIELD = re.compile(r"""[^\s,;"']+""")


class Strategy:
    """What to guess at every turn, for every answer. `plan` and `verify` make one.

    Attributes:
        lines: For each secret, in alphabetical order, the guesses that end in it.
        proven: Whether an exhaustive search found no smaller total.
    """

    def __init__(self, lines: Iterable[Line], proven: bool) -> None:
        self._lines = {line[-1]: line for line in sorted(lines, key=lambda line: line[-1])}
        self.proven = proven

    @property
    def lines(self) -> Mapping[Word, Line]:
        return MappingProxyType(self._lines)

    @property
    def opener(self) -> Word:
        """The first guess."""
        return next(iter(self._lines.values()))[0]

    @property
    def total(self) -> int:
        """The guesses taken over all the answers."""
        return sum(map(len, self._lines.values()))

    @property
    def mean(self) -> float:
        """The guesses that a game takes on average."""
        return self.total / len(self._lines)

    @property
    def worst(self) -> int:
        """The guesses that the longest game takes."""
        return max(map(len, self._lines.values()))

    @property
    def distribution(self) -> dict[int, int]:
        """For each number of guesses from 1 to the worst, how many games take it."""
        games = Counter(map(len, self._lines.values()))
        return {guesses: games[guesses] for guesses in range(1, self.worst + 1)}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a line for each secret: its guesses, with commas between."""
        with replacing(Path(path)) as file:
            file.write("".join(",".join(line) + "\n" for line in self._lines.values()).encode())

    def __repr__(self) -> str:
        return f"<Strategy from {self.opener}: {self.total:,} guesses, at worst {self.worst}>"


def verify(game: Game, path: str | os.PathLike[str]) -> Strategy:
    """Reads a strategy file and replays it by the plain rules, with no help from the search.

    Raises `InputError`, naming the line, unless each answer is found once, by legal guesses, within
    the limit, and by a player who knows only the replies.
    """
    lines: dict[Word, Line] = {}
    choices: dict[tuple[Turn, ...], tuple[Word, int]] = {}
    for number, fields in _rows(path):
        try:
            line = tuple(map(game.parse_word, fields))
            if line[-1] in lines:
                raise IllegalError(f"{line[-1]} already has a line. Keep only one.")
            _replay(game, line, number, choices)
        except InputError as error:
            raise type(error)(f"{path}, line {number}: {error}") from None
        lines[line[-1]] = line
    if not lines:
        raise MalformedError(f"{path} holds no guesses. Write one with: plan --out FILE")
    if missing := [answer for answer in game.answers if answer not in lines]:
        others = f" or {len(missing) - 1:,} more" if missing[1:] else ""
        raise IllegalError(f"{path} has no line for {missing[0]}{others}. Check --answers.")
    return Strategy(lines.values(), proven=False)


def _rows(path: str | os.PathLike[str]) -> Iterator[tuple[int, list[str]]]:
    """The numbered lines with words on them. A spreadsheet's quotes and padding do no harm."""
    with open_text(path) as file:
        for number, text in enumerate(file, 1):
            if (stated := _VERSION_LINE.match(text)) and int(stated[1]) > _VERSION:
                raise MalformedError(f"{path} is a version {stated[1]} strategy. Upgrade Anadrome.")
            if fields := _FIELD.findall(text.partition("#")[0]):
                yield number, fields


def _replay(
    game: Game, line: Line, number: int, choices: dict[tuple[Turn, ...], tuple[Word, int]]
) -> None:
    """Checks one game. `choices` holds what was guessed after each history, and on which line."""
    secret = line[-1]
    if game.answers[bisect_left(game.answers, secret) % len(game.answers)] != secret:
        raise IllegalError(f"It ends in {secret}, which is not an answer. Check --answers.")
    if secret in line[:-1]:
        raise IllegalError(f"It goes on after finding {secret}. End it there.")
    if game.limit is not None and len(line) > game.limit:
        raise IllegalError(f"It takes {len(line)} guesses, and the limit is {game.limit}.")
    turns: tuple[Turn, ...] = ()
    for guess in line:
        game.parse_guess(guess, turns)
        chosen, where = choices.setdefault(turns, (guess, number))
        if chosen != guess:
            raise IllegalError(
                f"Guess {len(turns) + 1} is {guess}, but on line {where} it is {chosen} after the "
                "same replies. A strategy cannot see the secret."
            )
        turns += (Turn(guess, game.reply(guess, secret)),)
