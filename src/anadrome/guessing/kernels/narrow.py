"""Making a smaller, quicker table for some of the candidates."""

import numpy as np

from anadrome.guessing.kernels.codes import by_labels
from anadrome.guessing.kernels.state import LANES, Array
from anadrome.runtime.jit import borrowing_kernel, wide_inline

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_LETTER = 31  # a key has five bits for each letter, and zeros for a blank


@borrowing_kernel
def drop_redundant(
    columns: Array, own: int, pieces: Array, letters: Array, blanking: bool, covered: Array
) -> int:
    """Packs the columns that are worth keeping at the front, and counts them. The first `own` stay.

    A guess's key is its spelling with each idle letter blank, so equal keys split alike. With
    `blanking`, a key with further blanks splits no finer, and so that guess is never better.
    `covered` is a cache of the keys to drop. What it forgets is merely kept.
    """
    kept, length = 0, pieces.shape[1]
    for at in range(len(columns)):
        key = 0
        for piece in pieces[columns[at]]:
            key = key << 5 | letters[piece]
        if at >= own and covered[_slot(key, len(covered))] == key:
            continue
        columns[kept] = columns[at]
        kept += 1
        covered[_slot(key, len(covered))] = key
        for first in range(length if blanking else 0):
            for second in range(first + 1):
                lesser = key & ~(_LETTER << 5 * first | _LETTER << 5 * second)
                covered[_slot(lesser, len(covered))] = lesser
    return kept


@borrowing_kernel
def gather(source: Array, rows: Array, columns: Array, cells: Array) -> None:
    for at in range(len(rows)):
        old, new = source[rows[at]], cells[at]
        for column in range(len(columns)):
            new[column] = old[columns[column]]


@borrowing_kernel
def renumber(cells: Array, every_row: Array, labels: Array) -> None:
    """Gives a guess of k parts only codes under k, so that a scan needs fewer passes over it."""
    for column in range(0, cells.shape[1], LANES):
        by_labels(cells, every_row, column, labels)
        for row in every_row:
            block = cells[row, column:]
            for lane in range(LANES):
                block[lane] = labels[block[lane], lane]


@wide_inline
def _slot(key: int, size: int) -> np.uint64:
    return np.uint64(key) * _MIXER >> np.uint64(40) & np.uint64(size - 1)
