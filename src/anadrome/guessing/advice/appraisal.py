"""What a guess is worth at a position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from anadrome.guessing.rules.position import Position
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


class Playout(NamedTuple):
    """How play goes in one of the parts that a guess leaves."""

    lengths: list[int]
    """The further guesses that each of its candidates takes."""
    in_time: int
    """How many of them are found within the limit."""


def appraisal_of(
    position: Position, word: Word, parts: Sequence[Playout], *, exhaustive: bool = False
) -> Appraisal:
    candidate, size = word in position.candidates, len(position.candidates)
    lengths = [1] * candidate + [1 + length for part in parts for length in part.lengths]
    in_time = (candidate and position.left != 0) + sum(part.in_time for part in parts)
    return Appraisal(
        word=word,
        bits=bits_of([1] * candidate + [len(part.lengths) for part in parts]),
        expected=sum(lengths) / size,
        worst=max(lengths),
        chance=in_time / size,
        candidate=candidate,
        proven=exhaustive and in_time == size,
    )


def merit(guess: Appraisal) -> tuple[float, float, int, bool]:
    """A key that sorts the best first."""
    return -guess.chance, guess.expected, guess.worst, not guess.candidate


def best_first(guesses: Iterable[Appraisal]) -> list[Appraisal]:
    """Equals in merit go by their bits, and then by the alphabet."""
    return sorted(guesses, key=lambda each: (merit(each), -round(each.bits, 9), each.word))


def bits_of(sizes: ArrayLike) -> float:
    """The information in learning which of some parts, of these sizes, holds the secret."""
    counts = np.asarray(sizes)
    shares = counts[counts > 0] / counts.sum()
    return float(shares @ np.log2(1 / shares))
