"""Counting the parts that every guess makes of a node, a block of guesses at a time.

A guess's *gain* is its number of parts, plus 1 if it is a candidate. Over n candidates it costs at
least 3n - gain: n for itself, then at least 2m - 1 for a part of m, but nothing if it has won.
"""

from typing import Any

import numpy as np

from anadrome.guessing.kernels import lanes
from anadrome.guessing.kernels.state import FEW_CODES, LANES, NO_GUESS, Array, Node, Search
from anadrome.guessing.kernels.step import inline, step
from anadrome.runtime.intrinsics import lowest_bit

_ALL_LANES = np.uint64(2**LANES - 1)


@step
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
            parts = lanes.only(_parts(table.cells, node.rows, column, ceiling, least), legal)
            top = max(top, lanes.largest(parts))
            search.fuel[0] -= 8 + size * min(size, ceiling) // 5
        lanes.store(gains, node.depth, column, parts)
        if block == last_own and node.left > 2:  # with two left, only the parts matter
            for row in node.rows:
                gains[node.depth, row] += 1
                top = max(top, gains[node.depth, row])
    return top


@step
def find(gains: Array, depth: int, gain: int, start: int) -> int:
    """The first guess from `start` on that has this gain."""
    wanted = _ALL_LANES << np.uint64(start % LANES)
    for column in range(start - start % LANES, gains.shape[1], LANES):
        found = lanes.where_equal(lanes.load(gains, depth, column), lanes.filled(gains, gain))
        if found & wanted:
            return column + int(lowest_bit(np.int64(found & wanted)))
        wanted = _ALL_LANES
    return NO_GUESS


@inline
def _legal(traits: Array, demands: Array, column: int) -> np.uint64:
    """A bit for each guess of the block that has every trait demanded."""
    legal = _ALL_LANES
    for word in range(len(demands)):
        if demands[word]:
            held = lanes.load(traits, word, column)
            legal &= lanes.where_equal(
                lanes.either(held, lanes.filled(traits, demands[word])), held
            )
    return legal


@inline
def _parts(cells: Array, rows: Array, column: int, ceiling: int, least: int) -> Any:
    """Counts the distinct codes in each column of a block. Zeros do if none is over `least`."""
    if len(rows) <= max(16 * (1 + (ceiling - 1) // FEW_CODES), least + 2):
        return _parts_by_pairs(cells, rows, column, least)
    parts = lanes.filled(cells, 0)
    for first in range(0, ceiling, FEW_CODES):
        parts = lanes.plus(parts, _codes_seen(cells, rows, column, first))
    return parts


@inline
def _parts_by_pairs(cells: Array, rows: Array, column: int, least: int) -> Any:
    """For few rows: counts those that are unlike every earlier one."""
    parts = lanes.filled(cells, len(rows))
    for at in range(1, len(rows)):
        codes, repeats = lanes.load(cells, rows[at], column), lanes.filled(cells, 0)
        lanes.prefetch(cells, rows[at], column + LANES)
        for earlier in range(at):
            same = lanes.equal(codes, lanes.load(cells, rows[earlier], column))
            repeats = lanes.either(repeats, same)
        parts = lanes.plus(parts, repeats)
        if at % 4 == 3 and lanes.largest(parts) <= least:
            return lanes.filled(cells, 0)
    return parts


@inline
def _codes_seen(cells: Array, rows: Array, column: int, first: int) -> Any:
    """For many rows: counts the codes from `first` to `first + 31`, as the bits of four bytes."""
    a = b = c = d = lanes.filled(cells, 0)
    for at in range(len(rows)):
        codes = lanes.minus(lanes.load(cells, rows[at], column), lanes.filled(cells, first))
        lanes.prefetch(cells, rows[at], column + LANES)
        bit, byte = lanes.one_hot(codes), lanes.both(codes, lanes.filled(cells, -8))
        a = lanes.either(a, lanes.both(bit, lanes.equal(byte, lanes.filled(cells, 0))))
        b = lanes.either(b, lanes.both(bit, lanes.equal(byte, lanes.filled(cells, 8))))
        c = lanes.either(c, lanes.both(bit, lanes.equal(byte, lanes.filled(cells, 16))))
        d = lanes.either(d, lanes.both(bit, lanes.equal(byte, lanes.filled(cells, 24))))
    a, b, c, d = lanes.bits_set(a), lanes.bits_set(b), lanes.bits_set(c), lanes.bits_set(d)
    return lanes.plus(lanes.plus(a, b), lanes.plus(c, d))
