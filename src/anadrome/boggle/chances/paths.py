"""The paths across a grid: how many there are of each length, and a fair sample of them."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import neighbour_sets
from anadrome.boggle.grid import Grid, neighbours

_POOL = 1 << 17
_COUNTABLE = 16  # cells; a larger grid has too many sets of them
_GOLDEN = (5**0.5 - 1) / 2


class Paths(NamedTuple):
    """The self-avoiding paths of one length."""

    pool: NDArray[np.uint8]
    """A row of cells for every path or, when there are too many, for an even spread of them."""
    total: float
    variance: float
    """The relative variance of `total`, which past 4x4 is scaled up from a pool."""


@cache
def paths_of(grid: Grid, length: int) -> Paths:
    """Extends each path that is one cell shorter in every way that it can go."""
    if length == 1:
        return Paths(np.arange(grid.cells, dtype=np.uint8)[:, None], grid.cells, 0.0)
    shorter = paths_of(grid, length - 1)
    bits = np.uint64(1) << np.arange(grid.cells, dtype=np.uint64)
    steps = neighbour_sets(grid)[shorter.pool[:, -1]] & ~bits[shorter.pool].sum(axis=1)
    parents, cells = np.divmod(_thin(np.flatnonzero(steps[:, None] & bits)), grid.cells)
    pool = np.column_stack([shorter.pool[parents], cells.astype(np.uint8)])
    if grid.cells <= _COUNTABLE:
        return Paths(pool, _exact_totals(grid)[length], 0.0)
    ways = np.bitwise_count(steps)
    thinned = len(shorter.pool) < shorter.total
    variance = shorter.variance + thinned * float(ways.var() / ways.mean() ** 2 / len(ways))
    return Paths(pool, shorter.total * int(ways.sum()) / len(ways), variance)


@cache
def _exact_totals(grid: Grid) -> list[int]:
    """The number of paths of each length, from the number that cover each set and end at a cell."""
    sets = np.arange(1 << grid.cells)
    ending = np.zeros((len(sets), grid.cells), np.int64)
    ending[1 << np.arange(grid.cells), np.arange(grid.cells)] = 1
    totals = [0]
    for length in range(1, grid.cells + 1):
        covered = sets[np.bitwise_count(sets) == length]
        totals.append(int(ending[covered].sum()))
        for cell, touching in enumerate(neighbours(grid)):
            without = covered[covered >> cell & 1 == 0]
            ending[without | 1 << cell, cell] = ending[np.ix_(without, touching)].sum(axis=1)
    return totals


def _thin(paths: NDArray[np.intp]) -> NDArray[np.intp]:
    """Keeps one path from each of `_POOL` equal stretches of the list.

    A fixed offset could line up with a pattern in the list, so it moves on by the golden ratio.
    """
    if len(paths) <= _POOL:
        return paths
    stretches = np.arange(_POOL)
    places = (stretches + stretches * _GOLDEN % 1) * len(paths) / _POOL
    kept: NDArray[np.intp] = paths[places.astype(np.intp)]
    return kept
