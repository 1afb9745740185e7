"""Grades and percentiles: how hard a word is, and where it ranks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from anadrome.runtime.errors import MalformedError, excerpt

Floats = NDArray[np.floating[Any]]

GRADES = "DCBAS"
"""From the easiest to the hardest."""


def assign_grades(sizes: NDArray[np.uint8], zipf: Floats, shares: Floats) -> NDArray[np.uint8]:
    """Orders the words from easy to hard, and cuts them into fifths of the sum of `shares`.

    The order is by SCOWL's `sizes`, which are all alike outside English. Within a size, the more
    frequent word is the easier.
    """
    order = np.lexsort((-shares, -zipf, sizes))
    weights = shares[order] if shares.any() else np.ones(len(order))
    middles = (np.cumsum(weights) - weights / 2) / weights.sum()
    grade = np.empty(len(order), np.uint8)
    grade[order] = np.minimum(middles * len(GRADES), len(GRADES) - 1)
    return grade


def percentiles(scores: Floats) -> NDArray[np.uint8]:
    """The percentage of words that score at least as much, rounded up: 1 is the top."""
    at_least = len(scores) - np.searchsorted(np.sort(scores), scores)
    return np.ceil(100 * at_least / len(scores)).astype(np.uint8)


def parse_grades(text: str) -> list[int]:
    """The indexes in `GRADES` of letters like "DC" or "a,s"."""
    letters = text.upper().replace(",", "").replace(" ", "")
    if not letters or not text.isascii() or set(letters) - set(GRADES):
        raise MalformedError(f"{excerpt(text)} is not a grade. Use any of D, C, B, A and S.")
    return [GRADES.index(letter) for letter in letters]
