"""Adding up the words that a walk spells."""

import numpy as np

from anadrome.boggle.arrays import Counts, Tiles
from anadrome.boggle.kernels.walk import OVERFLOW, Walk, is_new, points_at, spell_words
from anadrome.runtime.jit import borrowing_kernel, inline


@inline
def points_and_words(walk: Walk, tiles: Tiles) -> tuple[int, int]:
    """A board's points and its number of words, or `OVERFLOW` for both."""
    spelled = spell_words(walk, tiles)
    if spelled == OVERFLOW:
        return OVERFLOW, OVERFLOW
    points = words = 0
    for place in range(spelled):
        index = walk.spelled[np.uint64(place)]["index"]
        fresh = is_new(walk, index)
        points += int(points_at(walk.nodes[index])) * fresh
        words += fresh
    return points, words


@borrowing_kernel
def score_boards(walk: Walk, boards: Tiles, totals: Counts) -> None:
    """Fills two rows of `totals`: each board's points, and its number of words."""
    for board in range(len(boards)):
        totals[0, board], totals[1, board] = points_and_words(walk, boards[board])
