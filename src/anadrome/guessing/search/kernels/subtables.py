"""Making a subtable: a smaller table for some of the candidates, which is quicker to scan."""

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.state import BLOCK, Array
from anadrome.runtime.jit import borrowing_kernel, wide_inline

_MIXER = 0x1E3779B97F4A7C15  # a key is multiplied by this, to spread its bits


@borrowing_kernel
def drop_redundant(
    columns: Array,
    own: int,
    pieces: Array,
    letters: Array,
    bits: int,
    blanking: bool,
    covered: Array,
) -> int:
    """Moves the columns worth keeping to the front, and counts them. The first `own` always stay.

    A guess's key is its spelling, with a blank for each letter that tells nothing. If no candidate
    has a Z or a J, then ZESTY and JESTY are both _ESTY, and make the same parts. With `blanking`,
    keeping TESTY drops _ESTY too, as it tells at least as much. `covered` caches the keys to drop.
    A key that falls out of it only means that a redundant guess is kept. Each letter takes so many
    `bits` of a key, and a blank is zeros.
    """
    kept, length, ones = 0, pieces.shape[1], (1 << bits) - 1
    for at in range(len(columns)):
        key = 0
        for piece in pieces[columns[at]]:
            key = key << bits | letters[piece]
        if at >= own and covered[_slot(key, len(covered))] == key:
            continue
        columns[kept] = columns[at]
        kept += 1
        covered[_slot(key, len(covered))] = key
        for first in range(length if blanking else 0):
            for second in range(first + 1):
                lesser = key & ~(ones << bits * first | ones << bits * second)
                covered[_slot(lesser, len(covered))] = lesser
    return kept


@borrowing_kernel
def gather(source: Array, rows: Array, columns: Array, cells: Array) -> None:
    for at in range(len(rows)):
        old, new = source[rows[at]], cells[at]
        for column in range(len(columns)):
            new[column] = old[columns[column]]


@borrowing_kernel
def renumber(cells: Array, tallies: Array, numbers: Array) -> None:
    """Renumbers each column's codes from 0, commonest first, so that a scan needs fewer passes.

    Sorting would be slow, so it only takes first those that occur 128 times or more, then 64...
    """
    for column in range(0, cells.shape[1], BLOCK):
        for code in range(len(tallies)):
            simd.store(tallies, code, 0, simd.filled(tallies, 0))
            simd.store(numbers, code, 0, simd.filled(numbers, 0))
        for row in range(len(cells)):
            block = cells[row, column:]
            for lane in range(BLOCK):
                tallies[block[lane], lane] += 1
        number = simd.filled(numbers, 0)
        for power in range(7, -1, -1):
            for code in range(len(tallies)):
                tally = simd.load(tallies, code, 0)
                taken = simd.where_over(tally, (1 << power) - 1)
                simd.store(tallies, code, 0, simd.only(tally, ~taken))
                given = simd.either(simd.load(numbers, code, 0), simd.only(number, taken))
                simd.store(numbers, code, 0, given)
                number = simd.plus(number, simd.only(simd.filled(numbers, 1), taken))
        for row in range(len(cells)):
            block = cells[row, column:]
            for lane in range(BLOCK):
                block[lane] = numbers[block[lane], lane]


@wide_inline
def _slot(key: int, size: int) -> int:
    return key * _MIXER >> 40 & (size - 1)
