"""Counting the parts that 64 guesses make: the distinct codes in each column of a block."""

from typing import Any

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.state import BLOCK, FEW_CODES, Array, Workspace
from anadrome.runtime.intrinsics import prefetch
from anadrome.runtime.jit import wide_inline


@wide_inline
def count_codes(work: Workspace, rows: Array, column: int, least: int) -> Any:
    """A vector of the counts, by the quickest method. It may be zeros if none is over `least`."""
    cells, code_limit = work.table.cells, work.table.code_limits[column // BLOCK]
    passes = 1 + (code_limit - 1) // FEW_CODES
    if len(rows) <= max(16 * min(passes, 12), least + 2):
        return _by_pairs(cells, rows, column, least)
    if passes > 12:
        return by_labels(cells, rows, column, work.scratch.labels[:code_limit])
    counts = simd.filled(cells, 0)
    for first in range(0, code_limit, FEW_CODES):
        counts = simd.plus(counts, _by_bits(cells, rows, column, first))
    return counts


@wide_inline
def _by_pairs(cells: Array, rows: Array, column: int, least: int) -> Any:
    """For few rows: starts from their number, and takes off 1 for each that repeats a code."""
    counts = simd.filled(cells, len(rows))
    for at in range(1, len(rows)):
        codes, repeats = simd.load(cells, rows[at], column), simd.filled(cells, 0)
        prefetch(cells[rows[at]], column + BLOCK)
        for earlier in range(at):
            same = simd.equal(codes, simd.load(cells, rows[earlier], column))
            repeats = simd.either(repeats, same)
        counts = simd.plus(counts, repeats)  # true is -1
        if at % 4 == 3 and simd.largest(counts) <= least:
            return simd.filled(cells, 0)
    return counts


@wide_inline
def _by_bits(cells: Array, rows: Array, column: int, first: int) -> Any:
    """For many rows: sets one of 32 bits for each code from `first` on, then counts the bits."""
    a = b = c = d = simd.filled(cells, 0)
    for at in range(len(rows)):
        codes = simd.minus(simd.load(cells, rows[at], column), simd.filled(cells, first))
        prefetch(cells[rows[at]], column + BLOCK)
        bit, byte = simd.one_hot(codes), simd.both(codes, simd.filled(cells, -8))
        a = simd.either(a, simd.both(bit, simd.equal(byte, simd.filled(cells, 0))))
        b = simd.either(b, simd.both(bit, simd.equal(byte, simd.filled(cells, 8))))
        c = simd.either(c, simd.both(bit, simd.equal(byte, simd.filled(cells, 16))))
        d = simd.either(d, simd.both(bit, simd.equal(byte, simd.filled(cells, 24))))
    a, b, c, d = simd.bits_set(a), simd.bits_set(b), simd.bits_set(c), simd.bits_set(d)
    return simd.plus(simd.plus(a, b), simd.plus(c, d))


@wide_inline
def by_labels(cells: Array, rows: Array, column: int, labels: Array) -> Any:
    """For many codes: marks each code that occurs, then counts the marks.

    Afterwards `labels[code, lane]` is how many lower codes occur in that column.
    """
    lesser = simd.filled(labels, 0)
    for code in range(len(labels)):
        simd.store(labels, code, 0, lesser)
    for row in rows:
        prefetch(cells[row], column + BLOCK)
        block = cells[row, column:]
        for lane in range(BLOCK):
            labels[block[lane], lane] = 1
    for code in range(len(labels)):
        marks = simd.load(labels, code, 0)
        simd.store(labels, code, 0, lesser)
        lesser = simd.plus(lesser, marks)
    return lesser
