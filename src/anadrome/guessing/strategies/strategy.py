"""A whole strategy, and its figures."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType

from anadrome.guessing.rules.game import Line
from anadrome.lexicon.words import Word
from anadrome.runtime.files import replacing


class Strategy:
    """What to guess at every turn, for every answer. Get one from `plan` or `verify`."""

    def __init__(self, lines: Iterable[Line], *, proven: bool) -> None:
        self._lines = {line[-1]: line for line in sorted(lines, key=lambda line: line[-1])}
        self._proven = proven

    @property
    def lines(self) -> Mapping[Word, Line]:
        """For each secret, in alphabetical order, the guesses that end in it."""
        return MappingProxyType(self._lines)

    @property
    def proven(self) -> bool:
        """Whether an exhaustive search found no smaller total."""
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
    def worst(self) -> int:
        """The guesses that the longest game takes."""
        return max(map(len, self._lines.values()))

    @property
    def distribution(self) -> dict[int, int]:
        """For each number of guesses from 1 to the worst, how many games take it."""
        games = Counter(map(len, self._lines.values()))
        return {guesses: games[guesses] for guesses in range(1, self.worst + 1)}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that `verify` reads, whole or not at all: a line for each secret."""
        with replacing(Path(path)) as file:
            file.write("".join(",".join(line) + "\n" for line in self._lines.values()).encode())

    def __repr__(self) -> str:
        return f"<Strategy from {self.opener}: {self.total:,} guesses, at worst {self.worst}>"
