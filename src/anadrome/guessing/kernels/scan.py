"""Counting the parts that every guess makes of a node, a block of guesses at a time.

A guess's *gain* is its number of parts, plus 1 if it is a candidate. Over n candidates it costs at
least 3n - gain: n for itself, then at least 2m - 1 for a part of m, but nothing if it has won.
"""

import numpy as np

from anadrome.guessing.kernels import lanes
from anadrome.guessing.kernels.codes import count_codes
from anadrome.guessing.kernels.state import LANES, NO_GUESS, Array, Node, Search
from anadrome.runtime.intrinsics import lowest_bit
from anadrome.runtime.jit import wide_inline, wide_step

_ALL_LANES = np.uint64(2**LANES - 1)


@wide_step
def scan(search: Search, node: Node, dull: int, top_only: bool) -> int:
    """Writes the gains of the node's legal guesses, and returns the greatest, or `dull` if more.

    A block with no gain over `dull` (or, with `top_only`, the best so far) may be left at no parts.
    """
    table, gains, size = search.table, search.stack.gains, len(node.rows)
    last_own = (len(table.cells) - 1) // LANES
    top = dull
    for block in range(len(table.ceilings)):
        ceiling, column = table.ceilings[block], block * LANES
        parts = lanes.filled(gains, 0)
        least = top if top_only else dull
        if block <= last_own and node.left > 2:
            least -= 1  # a candidate gains one more
        legal = _legal(table.traits, search.stack.demands[node.depth], column)
        if legal and min(ceiling, size) > least:
            parts = lanes.only(count_codes(search, node.rows, column, least), legal)
            top = max(top, lanes.largest(parts))
            search.fuel[0] -= 8 + size * min(size, ceiling) // 5
        lanes.store(gains, node.depth, column, parts)
        if block == last_own and node.left > 2:  # with two left, only the parts matter
            for row in node.rows:
                gains[node.depth, row] += 1
                top = max(top, gains[node.depth, row])
    return top


@wide_step
def find(gains: Array, depth: int, gain: int, start: int) -> int:
    """The first guess from `start` on that has this gain."""
    wanted = _ALL_LANES << np.uint64(start % LANES)
    for column in range(start - start % LANES, gains.shape[1], LANES):
        found = lanes.where_equal(lanes.load(gains, depth, column), lanes.filled(gains, gain))
        if found & wanted:
            return column + int(lowest_bit(np.int64(found & wanted)))
        wanted = _ALL_LANES
    return NO_GUESS


@wide_inline
def _legal(traits: Array, demands: Array, column: int) -> np.uint64:
    """A bit for each guess of the block that has every trait demanded."""
    legal = _ALL_LANES
    for word in range(len(demands)):
        if demands[word]:
            held = lanes.load(traits, word, column)
            wanted = lanes.filled(traits, demands[word])
            legal &= lanes.where_equal(lanes.both(held, wanted), wanted)
    return legal
