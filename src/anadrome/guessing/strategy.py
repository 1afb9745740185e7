"""A whole strategy, and its figures."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from math import fsum
from pathlib import Path
from types import MappingProxyType

from anadrome.guessing.game import Game, Line, Turn
from anadrome.guessing.notation import TurnSource, parse_turns
from anadrome.guessing.position import Position
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError
from anadrome.runtime.files import replacing


class Strategy:
    """What to guess at every turn, for every answer. `plan`, `evaluate` and `verify` make one."""

    def __init__(self, game: Game, lines: Iterable[Line], *, proven: bool) -> None:
        self._game = game
        self._lines = {line[-1]: line for line in sorted(lines, key=lambda line: line[-1])}
        self._proven = proven

    @property
    def game(self) -> Game:
        """The game whose answers it finds."""
        return self._game

    @property
    def lines(self) -> Mapping[Word, Line]:
        """For each secret, in alphabetical order, the guesses that end in it."""
        return MappingProxyType(self._lines)

    @property
    def proven(self) -> bool:
        """Whether an exhaustive search found no smaller total, or weighted mean if there is one."""
        return self._proven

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
    def weighted_mean(self) -> float | None:
        """The mean when each secret counts by its weight, or None if the game has no weights."""
        lengths = {secret: len(line) for secret, line in self._lines.items()}
        return weighted_mean(self._game, lengths)

    @property
    def worst(self) -> int:
        """The guesses that the longest game takes."""
        return max(map(len, self._lines.values()))

    @property
    def distribution(self) -> dict[int, int]:
        """For each number of guesses from 1 to the worst, how many games take it."""
        games = Counter(map(len, self._lines.values()))
        return {guesses: games[guesses] for guesses in range(1, self.worst + 1)}

    @property
    def lost(self) -> int:
        """How many games go over the limit. Only `evaluate` gives a strategy with any."""
        limit = self._game.limit
        return sum(len(line) > limit for line in self._lines.values()) if limit else 0

    def guess(self, turns: Iterable[TurnSource] | Position = ()) -> Word:
        """The guess after these turns. Raises `IllegalError` if the strategy never plays them.

        It also takes a position, so `strategy.guess` is a player.
        """
        played = turns.turns if isinstance(turns, Position) else parse_turns(self._game, turns)
        if played not in self._guesses:
            raise IllegalError(f"The strategy has no guess at {Position(self._game, played)}.")
        return self._guesses[played]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that `verify` reads, whole or not at all: a line for each secret."""
        with replacing(Path(path)) as file:
            file.write("".join(",".join(line) + "\n" for line in self._lines.values()).encode())

    def __repr__(self) -> str:
        return f"<Strategy from {self.opener}: {self.total:,} guesses, at worst {self.worst}>"

    @cached_property
    def _guesses(self) -> dict[tuple[Turn, ...], Word]:
        guesses: dict[tuple[Turn, ...], Word] = {}
        for secret, line in self._lines.items():
            turns = tuple(Turn(guess, self._game.reply(guess, secret)) for guess in line)
            guesses |= {turns[:at]: guess for at, guess in enumerate(line)}
        return guesses


def weighted_mean(game: Game, lengths: Mapping[Word, int]) -> float | None:
    """The weighted mean of the guesses that each secret takes, if the game has weights."""
    if game.weights is None:
        return None
    return fsum(chance * lengths[secret] for secret, chance in Position(game).chances.items())
