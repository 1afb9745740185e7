"""Three ways to count the distinct codes in each column of a block, over some rows."""

from typing import Any

from anadrome.guessing.kernels import lanes
from anadrome.guessing.kernels.state import FEW_CODES, LANES, Array, Search
from anadrome.runtime.jit import wide_inline


@wide_inline
def count_codes(search: Search, rows: Array, column: int, least: int) -> Any:
    """Takes the quickest way. If no count is over `least`, zeros may stand for them all."""
    cells, ceiling = search.table.cells, search.table.ceilings[column // LANES]
    passes = 1 + (ceiling - 1) // FEW_CODES
    if len(rows) <= max(16 * min(passes, 12), least + 2):
        return _by_pairs(cells, rows, column, least)
    if passes > 12:
        return by_labels(cells, rows, column, search.scratch.labels[:ceiling])
    counts = lanes.filled(cells, 0)
    for first in range(0, ceiling, FEW_CODES):
        counts = lanes.plus(counts, _by_bits(cells, rows, column, first))
    return counts


@wide_inline
def _by_pairs(cells: Array, rows: Array, column: int, least: int) -> Any:
    """For few rows: counts those that are unlike every earlier one."""
    counts = lanes.filled(cells, len(rows))
    for at in range(1, len(rows)):
        codes, repeats = lanes.load(cells, rows[at], column), lanes.filled(cells, 0)
        lanes.prefetch(cells, rows[at], column + LANES)
        for earlier in range(at):
            same = lanes.equal(codes, lanes.load(cells, rows[earlier], column))
            repeats = lanes.either(repeats, same)
        counts = lanes.plus(counts, repeats)
        if at % 4 == 3 and lanes.largest(counts) <= least:
            return lanes.filled(cells, 0)
    return counts


@wide_inline
def _by_bits(cells: Array, rows: Array, column: int, first: int) -> Any:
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


@wide_inline
def by_labels(cells: Array, rows: Array, column: int, labels: Array) -> Any:
    """For many codes: marks them one by one, then labels each with the number of lesser ones."""
    lesser = lanes.filled(labels, 0)
    for code in range(len(labels)):
        lanes.store(labels, code, 0, lesser)
    for row in rows:
        lanes.prefetch(cells, row, column + LANES)
        block = cells[row, column:]
        for lane in range(LANES):
            labels[block[lane], lane] = 1
    for code in range(len(labels)):
        marks = lanes.load(labels, code, 0)
        lanes.store(labels, code, 0, lesser)
        lesser = lanes.plus(lesser, marks)
    return lesser
