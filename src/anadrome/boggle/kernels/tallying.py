"""Rolling boards and counting what is on them."""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import Counts, Tiles
from anadrome.boggle.kernels.random import Stream, shake
from anadrome.boggle.kernels.walk import OVERFLOW, Walk, is_new, points_at, spell_words
from anadrome.runtime.jit import inline, kernel


class Tally(NamedTuple):
    points: Counts
    """For each board; `OVERFLOW` for one with too many paths."""
    words: Counts
    """For each board."""
    boards_with: NDArray[np.int32]
    """For each trie node, the number of boards that have its word."""
    set_points: Counts
    """By group of eight cells and subset of that group: the points of words that used the subset.

    One addition here credits up to eight cells, and `cell_points` shares them out at the end.
    """


def new_tally(walk: Walk, boards: int) -> Tally:
    return Tally(
        np.zeros(boards, np.int64),
        np.zeros(boards, np.int64),
        np.zeros(len(walk.nodes), np.int32),
        np.zeros((-(-len(walk.neighbours) // 8), 256), np.int64),
    )


def cell_points(tally: Tally, cells: int) -> Counts:
    """For each cell, the points of every word that has a path through it."""
    members = np.arange(256)[:, None] >> np.arange(8) & 1
    return np.asarray(tally.set_points @ members, np.int64).ravel()[:cells]


@kernel
def tally_boards(walk: Walk, dice: Tiles, stream: Stream, tally: Tally) -> None:
    order, tiles = np.arange(len(dice), dtype=np.uint8), np.zeros(len(dice), np.uint8)
    credited = np.zeros(len(walk.nodes), uint64)
    for board in range(len(tally.points)):
        shake(dice, stream, order, tiles)
        tally.points[board], tally.words[board] = _tally_board(walk, tiles, tally, credited)


@inline
def _tally_board(
    walk: Walk, tiles: Tiles, tally: Tally, credited: NDArray[uint64]
) -> tuple[int, int]:
    """`credited` has, for each word, the cells that have had its points on this board."""
    spelled = spell_words(walk, tiles)
    if spelled == OVERFLOW:
        return OVERFLOW, OVERFLOW
    points = words = 0
    for path in walk.spelled[:spelled]:
        index, used = path["index"], ~path["free"]
        fresh, worth = is_new(walk, index), points_at(walk.nodes[index])
        points, words = points + int(worth) * fresh, words + fresh
        tally.boards_with[index] += fresh
        before = credited[index] * uint64(not fresh)
        credited[index] = before | used
        _credit(tally.set_points, used & ~before, worth)
    return points, words


@inline
def _credit(set_points: Counts, cells: uint64, points: np.uint32) -> None:
    for eight in range(len(set_points)):
        set_points[eight, cells >> uint64(8 * eight) & uint64(255)] += points
