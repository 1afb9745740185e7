"""Adding up the heaviest candidate of each part, for the 64 guesses of a block at once.

Each candidate is a row of the table, and its reply to a guess is a code (see `state.py`). Rows
come heaviest first, so a row counts if no earlier row has its code. The weights are given as
`sums`, where `sums[k]` is that of the first k rows. With 0, 1, 2... this counts the parts.

Two of the methods start from the rows' whole weight, and take off each row that repeats a code.
So they can stop as soon as no guess is left with more than `least`, which is usually early.
"""

from typing import Any

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.state import BLOCK, FEW_CODES, Array, Workspace
from anadrome.runtime.intrinsics import prefetch
from anadrome.runtime.jit import wide_inline, wide_step

_AHEAD = 2 * BLOCK  # how many columns ahead each row is prefetched


@wide_inline
def weigh_parts(
    work: Workspace, rows: Array, sums: Array, ends: Array, column: int, least: int
) -> Any:
    """A vector of the totals, by the quickest method. If none is over `least`, they may be wrong.

    `ends` say where each run of rows of equal weight ends.
    """
    passes = 1 + (work.table.code_limits[column // BLOCK] - 1) // FEW_CODES
    if len(rows) <= 16 * min(passes, 1 + len(ends), 12):  # set by trial
        return by_pairs(work, rows, sums, column, least)
    if passes > 12:  # only with six letters or more
        return _by_marks(work, rows, sums, column)
    return _by_bits(work, rows, sums, ends, column, least)


@wide_inline
def by_pairs(work: Workspace, rows: Array, sums: Array, column: int, least: int) -> Any:
    """For few rows: compares each with all the earlier ones, two rows at a time."""
    cells, gains = work.table.cells, work.stack.gains
    totals = simd.filled(gains, sums[len(rows)])
    for at in range(len(rows) % 2, len(rows), 2):
        first, second = simd.load(cells, rows[at], column), simd.load(cells, rows[at + 1], column)
        prefetch(cells[rows[at]], column + _AHEAD)
        prefetch(cells[rows[at + 1]], column + _AHEAD)
        # A code's least difference from the earlier ones is 0 if it repeats one.
        first_gap, second_gap = simd.filled(cells, 1), simd.minus(second, first)
        for before in range(at):
            earlier = simd.load(cells, rows[before], column)
            first_gap = simd.lesser(first_gap, simd.minus(first, earlier))
            second_gap = simd.lesser(second_gap, simd.minus(second, earlier))
        weight = simd.filled(gains, sums[at + 1] - sums[at])
        totals = simd.minus(totals, simd.only(weight, ~simd.where_over(first_gap, 0)))
        weight = simd.filled(gains, sums[at + 2] - sums[at + 1])
        totals = simd.minus(totals, simd.only(weight, ~simd.where_over(second_gap, 0)))
        if not simd.where_over(totals, least):
            break
    return totals


@wide_step
def _by_bits(
    work: Workspace, rows: Array, sums: Array, ends: Array, column: int, least: int
) -> Any:
    """For many rows: sets a bit for each code, 32 codes to a pass. Rows that set no new bit repeat.

    `subtables.py` gives the commonest replies the lowest codes, so the first pass does most.
    """
    cells, wide, zeros = work.table.cells, work.scratch.tallies, simd.filled(work.stack.gains, 0)
    totals = simd.filled(wide, sums[len(rows)])
    for first in range(0, work.table.code_limits[column // BLOCK], FEW_CODES):
        a = b = c = d = bits_before = simd.filled(cells, 0)
        start = 0
        for end in ends:
            repeats = bits_before
            for row in rows[start:end]:
                codes = simd.minus(simd.load(cells, row, column), simd.filled(cells, first))
                prefetch(cells[row], column + _AHEAD)
                bit, byte = simd.one_hot(codes), simd.both(codes, simd.filled(cells, -8))
                a = simd.either(a, simd.both(bit, simd.equal(byte, simd.filled(cells, 0))))
                b = simd.either(b, simd.both(bit, simd.equal(byte, simd.filled(cells, 8))))
                c = simd.either(c, simd.both(bit, simd.equal(byte, simd.filled(cells, 16))))
                d = simd.either(d, simd.both(bit, simd.equal(byte, simd.filled(cells, 24))))
                in_pass = ~simd.where_over(codes, FEW_CODES - 1)
                repeats = simd.plus(repeats, simd.only(simd.filled(cells, 1), in_pass))
            bits = simd.plus(simd.bits_set(a), simd.bits_set(b))
            bits_before = simd.plus(bits, simd.plus(simd.bits_set(c), simd.bits_set(d)))
            weight = simd.filled(wide, sums[start + 1] - sums[start])
            totals = simd.minus(totals, simd.times(weight, simd.minus(repeats, bits_before)))
            if not simd.where_over(totals, least):
                return zeros
            start = end
    return simd.plus(zeros, totals)


@wide_step
def _by_marks(work: Workspace, rows: Array, sums: Array, column: int) -> Any:
    """For many codes: marks each code with the weight of its first row, then adds up the marks."""
    cells, marks = work.table.cells, work.scratch.tallies[: work.table.code_limits[column // BLOCK]]
    for code in range(len(marks)):
        simd.store(marks, code, 0, simd.filled(marks, 0))
    for at in range(len(rows) - 1, -1, -1):
        prefetch(cells[rows[at]], column + BLOCK)
        block, weight = cells[rows[at], column:], sums[at + 1] - sums[at]
        for lane in range(BLOCK):
            marks[block[lane], lane] = weight
    totals = simd.filled(work.stack.gains, 0)
    for code in range(len(marks)):
        totals = simd.plus(totals, simd.load(marks, code, 0))
    return totals
