"""What a guess is worth at a position."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from anadrome.lexicon.words import Word


@dataclass(frozen=True)
class Appraisal:
    """A guess, and how the game goes after it under the best play found."""

    word: Word
    bits: float
    """The information that its reply carries, on average."""
    expected: float
    """The mean number of guesses still to make, this one included."""
    worst: int
    """The most guesses still to make under that play, this one included."""
    chance: float
    """The share of the candidates that are found within the limit."""
    candidate: bool
    """Whether it may be the secret."""
    proven: bool
    """Whether it always wins in time, and an exhaustive search found no better play after it."""

    def order(self) -> tuple[float, float, int, bool, float, Word]:
        """A key that sorts the best first."""
        bits = round(self.bits, 9)
        return -self.chance, self.expected, self.worst, not self.candidate, -bits, self.word


def appraisal_of(word: Word, candidate: bool, parts: Sequence[Sequence[int]]) -> Appraisal:
    """A guess's merits under no limit, from the further guesses that each part's words take."""
    lengths = [1] * candidate + [1 + length for part in parts for length in part]
    return Appraisal(
        word=word,
        bits=bits_of([1] * candidate + [len(part) for part in parts]),
        expected=sum(lengths) / len(lengths),
        worst=max(lengths),
        chance=1.0,
        candidate=candidate,
        proven=False,
    )


def bits_of(sizes: ArrayLike) -> float:
    """The information in learning which of some parts, of these sizes, holds the secret."""
    counts = np.asarray(sizes)
    shares = counts[counts > 0] / counts.sum()
    return float(shares @ np.log2(1 / shares))
