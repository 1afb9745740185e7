"""The paths that a word can take on a grid: how many there are, and a pool to draw from.

A path steps from cell to touching cell, and uses no cell twice. A 4x4 grid has 408 paths of three
cells, and 436,984 of nine. We list them a length at a time, by adding every possible step to each
shorter path. When the list grows too long we keep only an evenly spread sample, the pool.

On 4x4 the totals are exact. On 5x5 those over 7 cells are scaled up from the pool, and that adds
a little to each word's error.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import neighbour_sets
from anadrome.boggle.grid import Grid, neighbours

_POOL = 1 << 17
_COUNTABLE = 16  # cells; an exact count keeps a row for each set of cells, so 5x5 is too large
_GOLDEN = (5**0.5 - 1) / 2


class Paths(NamedTuple):
    """The paths of one length."""

    pool: NDArray[np.uint8]
    """Each row is a path's cells, in order."""
    total: float
    """How many paths there are, in the pool or not."""
    variance: float
    """The square of the relative error in `total`, or 0 if it is exact."""


@cache
def paths_of(grid: Grid, length: int) -> Paths:
    if length == 1:
        return Paths(np.arange(grid.cells, dtype=np.uint8)[:, None], grid.cells, 0.0)
    shorter = paths_of(grid, length - 1)
    bits = np.uint64(1) << np.arange(grid.cells, dtype=np.uint64)
    # Each shorter path can step to the cells that touch its end, less those that it has used.
    steps = neighbour_sets(grid)[shorter.pool[:, -1]] & ~bits[shorter.pool].sum(axis=1)
    longer = np.flatnonzero(steps[:, None] & bits)  # each is row * cells + the next cell
    rows, cells = np.divmod(_spread_sample(longer), grid.cells)
    pool = np.column_stack([shorter.pool[rows], cells.astype(np.uint8)])
    if grid.cells <= _COUNTABLE:
        return Paths(pool, _exact_totals(grid)[length], 0.0)
    # The total grows by the mean number of steps, which is an estimate if the pool is a sample.
    ways = np.bitwise_count(steps)
    is_sample = len(shorter.pool) < shorter.total
    variance = float(ways.var() / ways.mean() ** 2 / len(ways)) if is_sample else 0.0
    return Paths(pool, shorter.total * int(ways.sum()) / len(ways), shorter.variance + variance)


@cache
def _exact_totals(grid: Grid) -> list[int]:
    """The number of paths of each length.

    `ending[used, cell]` counts the paths that use just that set of cells, and end at that cell.
    Each such path comes from one that lacks the cell, and ends at one of its neighbours.
    """
    sets = np.arange(1 << grid.cells)
    ending = np.zeros((len(sets), grid.cells), np.int64)
    ending[1 << np.arange(grid.cells), np.arange(grid.cells)] = 1
    totals = [0]
    for length in range(1, grid.cells + 1):
        used = sets[np.bitwise_count(sets) == length]
        totals.append(int(ending[used].sum()))
        for cell, touching in enumerate(neighbours(grid)):
            without = used[used >> cell & 1 == 0]
            ending[without | 1 << cell, cell] = ending[np.ix_(without, touching)].sum(axis=1)
    return totals


def _spread_sample(paths: NDArray[np.intp]) -> NDArray[np.intp]:
    """Cuts the list into `_POOL` equal stretches, and keeps one path from each.

    Always keeping a stretch's first path might favour, say, steps to the left. So the place within
    the stretch moves on each time by the golden ratio, which never falls into a cycle.
    """
    if len(paths) <= _POOL:
        return paths
    stretches = np.arange(_POOL)
    places = (stretches + stretches * _GOLDEN % 1) * len(paths) / _POOL
    kept: NDArray[np.intp] = paths[places.astype(np.intp)]
    return kept
