"""Scanning a node: finding every guess's gain, 64 guesses at a time.

A guess's *gain* is the number of parts that it makes, plus 1 if it is a candidate. Its total over
n candidates is at least 3n - gain. Each candidate takes 3 guesses or more, except that one in each
part can take 2, and the guess itself takes 1.
"""

import numpy as np

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.counting import count_codes
from anadrome.guessing.search.kernels.state import BLOCK, NO_GUESS, Array, Node, Workspace
from anadrome.runtime.intrinsics import lowest_bit
from anadrome.runtime.jit import wide_inline, wide_step

_ALL_LANES = np.uint64(2**BLOCK - 1)


@wide_step
def scan(work: Workspace, node: Node, cutoff: int, top_only: bool) -> int:
    """Writes the gains of the node's legal guesses, and returns the greatest, or `cutoff` if more.

    To save time, a block may get zeros if none of its gains is over `cutoff`. With `top_only`,
    so may a block with none over the best so far.
    """
    table, gains, size = work.table, work.stack.gains, len(node.rows)
    last_own = (len(table.cells) - 1) // BLOCK
    top = cutoff
    for block in range(len(table.code_limits)):
        code_limit, column = table.code_limits[block], block * BLOCK
        parts = simd.filled(gains, 0)
        least = top if top_only else cutoff
        if block <= last_own and node.left > 2:
            least -= 1  # a candidate gains one more
        legal = _legal(table.traits, work.stack.demands[node.depth], column)
        if legal and min(code_limit, size) > least:
            parts = simd.only(count_codes(work, node.rows, column, least), legal)
            top = max(top, simd.largest(parts))
            work.steps[0] -= 8 + size * min(size, code_limit) // 5
        simd.store(gains, node.depth, column, parts)
        if block == last_own and node.left > 2:  # with 2 left, no part may hold a pair
            for row in node.rows:
                gains[node.depth, row] += 1
                top = max(top, gains[node.depth, row])
    return top


@wide_step
def find(gains: Array, depth: int, gain: int, start: int) -> int:
    """The first guess from `start` on that has this gain."""
    wanted = _ALL_LANES << np.uint64(start % BLOCK)
    for column in range(start - start % BLOCK, gains.shape[1], BLOCK):
        found = simd.where_equal(simd.load(gains, depth, column), simd.filled(gains, gain))
        if found & wanted:
            return column + int(lowest_bit(np.int64(found & wanted)))
        wanted = _ALL_LANES
    return NO_GUESS


@wide_inline
def _legal(traits: Array, demands: Array, column: int) -> np.uint64:
    """A mask of the block's guesses that have every trait that hard mode demands."""
    legal = _ALL_LANES
    for word in range(len(demands)):
        if demands[word]:
            held = simd.load(traits, word, column)
            wanted = simd.filled(traits, demands[word])
            legal &= simd.where_equal(simd.both(held, wanted), wanted)
    return legal
