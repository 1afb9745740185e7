"""Shaking the dice into a board."""

import numpy as np

from anadrome.boggle.arrays import Tiles
from anadrome.boggle.kernels.random import Stream, below, below_each
from anadrome.runtime.jit import inline


@inline
def shake(dice: Tiles, stream: Stream, order: Tiles, tiles: Tiles) -> None:
    """Shuffles `order`, which has the die in each cell, and rolls each die into `tiles`."""
    for cell in range(len(tiles)):
        ahead, face = below_each(stream, len(tiles) - cell, dice.shape[1])
        other = cell + np.int64(ahead)
        order[cell], order[other] = order[other], order[cell]
        tiles[cell] = dice[order[cell], face]


@inline
def nudge(dice: Tiles, stream: Stream, order: Tiles, tiles: Tiles) -> None:
    """Makes a small change: rolls one die again, or swaps two, or both."""
    one, other = below_each(stream, len(tiles), len(tiles))
    move = below(stream, 8)
    if move < 4:
        order[one], order[other] = order[other], order[one]
        tiles[one], tiles[other] = tiles[other], tiles[one]
    if move >= 3:
        tiles[one] = dice[order[one], below(stream, dice.shape[1])]
