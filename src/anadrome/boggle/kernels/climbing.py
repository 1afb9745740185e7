"""Climbing to a rich board by simulated annealing."""

import numpy as np

from anadrome.boggle.arrays import Floats, Tiles
from anadrome.boggle.kernels.random import Stream, below, below_each, fraction, shake
from anadrome.boggle.kernels.scoring import points_and_words
from anadrome.boggle.kernels.walk import Walk
from anadrome.runtime.jit import inline, kernel


@kernel
def climb(
    walk: Walk,
    dice: Tiles,
    stream: Stream,
    by_words: bool,
    starts: Tiles,
    temperatures: Floats,
) -> tuple[int, Tiles]:
    """The best value met, with its board, in one nudge for each temperature.

    It begins at the richest of `starts`, which suits only dice that are all alike. With no starts
    it shakes the dice. A nudge that lowers the value stays with the chance
    (new / old) ** (1 / temperature).
    """
    order, tiles = np.arange(len(dice), dtype=np.uint8), np.zeros(len(dice), np.uint8)
    if len(starts):
        tiles = starts[_richest(walk, starts, by_words)].copy()
    else:
        shake(dice, stream, order, tiles)
    best = value = _value(walk, tiles, by_words)
    best_tiles = tiles.copy()
    for temperature in temperatures:
        new_order, new_tiles = order.copy(), tiles.copy()
        _nudge(dice, stream, new_order, new_tiles)
        new_value = value if _same(tiles, new_tiles) else _value(walk, new_tiles, by_words)
        if new_value + 1 >= (value + 1) * fraction(stream) ** temperature:
            order, tiles, value = new_order, new_tiles, new_value
        if value > best:
            best, best_tiles = value, tiles
    return best, best_tiles


@inline
def _nudge(dice: Tiles, stream: Stream, order: Tiles, tiles: Tiles) -> None:
    """Makes a small change: rolls one die again, or swaps two, or both."""
    one, other = below_each(stream, len(tiles), len(tiles))
    move = below(stream, 8)
    if move < 4:
        order[one], order[other] = order[other], order[one]
        tiles[one], tiles[other] = tiles[other], tiles[one]
    if move >= 3:
        tiles[one] = dice[order[one], below(stream, dice.shape[1])]


@inline
def _richest(walk: Walk, boards: Tiles, by_words: bool) -> int:
    richest, best = 0, 0
    for place in range(len(boards)):
        value = _value(walk, boards[place], by_words)
        if value > best:
            richest, best = place, value
    return richest


@inline
def _value(walk: Walk, tiles: Tiles, by_words: bool) -> int:
    points, words = points_and_words(walk, tiles)
    return words if by_words else points


@inline
def _same(tiles: Tiles, others: Tiles) -> bool:
    differences = 0
    for cell in range(len(tiles)):
        differences += tiles[cell] != others[cell]
    return differences == 0
