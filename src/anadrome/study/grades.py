"""Grades and percentiles: how hard a word is, and where it ranks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from anadrome.runtime.errors import MalformedError, excerpt

Floats = NDArray[np.floating[Any]]

GRADES = "DCBAS"
"""From the easiest to the hardest."""

_EVERYDAY = 3.5  # Zipf. Such words hold a third of all points, so they fit in D and C
_LIFT = 1.5  # Zipf, for the most valuable word of all
_DECADES = 3  # a word with a thousandth of that value gets no lift


def assign_grades(
    zipf: Floats, points: Floats, group_points: Floats, shares: Floats
) -> NDArray[np.uint8]:
    """Orders the words from easy to hard, and cuts them into fifths of the sum of `shares`.

    Everyday words come first. Beyond that, a word is as easy as it is frequent, with a lift if
    it and its anagrams score often: a player meets TAE long before a reader does.
    """
    worth = np.sqrt(points * group_points)
    order = np.lexsort((-worth, -(zipf + _lift(worth)), zipf < _EVERYDAY))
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


def _lift(worth: Floats) -> Floats:
    relative = worth / (worth.max(initial=0) or 1)
    lift: Floats = _LIFT * (1 + np.log10(np.maximum(relative, 10.0**-_DECADES)) / _DECADES)
    return lift
