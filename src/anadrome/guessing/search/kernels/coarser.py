"""Ruling out the guesses that tell no more than one that was tried.

A guess is *coarser* than another if it gives one reply throughout each of the other's parts. Its
total can be no less, unless it may win or hard mode is on. With few replies, most guesses are
coarser than one of the first few tried. With many, looking for them costs more than it saves.
"""

import numpy as np

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.state import BLOCK, FEW_CODES, Array, Node, Workspace
from anadrome.runtime.jit import wide_inline, wide_step


@wide_inline
def can_drop_coarser(work: Workspace) -> bool:
    """Whether the search is exact, with few replies and no hard mode.

    A finer guess is at least as good only under perfect play. Lookahead's play is not perfect, so
    it may get a lower total from the coarser guess, and must still try it.
    """
    is_exact = work.choice.width > work.stack.gains.shape[1] and len(work.choice.penalties) == 0
    return is_exact and len(work.scratch.by_code) <= FEW_CODES and len(work.table.traits) == 0


@wide_step
def drop_coarser(work: Workspace, node: Node, parts: Array) -> None:
    """Zeroes the gain of each guess that is coarser than the one that has just made these parts."""
    cells, gains, rows = work.table.cells, work.stack.gains, work.stack.rows[node.depth + 1]
    for column in range(0, gains.shape[1], BLOCK):
        coarser = ~np.uint64(0)
        for part in parts:
            first = simd.load(cells, rows[part.start], column)
            for row in rows[part.start + 1 : part.start + part.size]:
                coarser &= simd.where_equal(first, simd.load(cells, row, column))
        for row in node.rows[: len(node.rows) * (column < len(cells))]:
            if column <= row < column + BLOCK:  # a candidate may win
                coarser &= ~(np.uint64(1) << np.uint64(row - column))
        kept = simd.only(simd.load(gains, node.depth, column), ~coarser)
        simd.store(gains, node.depth, column, kept)
    work.steps[0] -= gains.shape[1] // BLOCK * (8 + len(node.rows))
