"""Reading candidates' weights from a table, which may have none. Then every candidate weighs 1."""

from anadrome.guessing.search.kernels.state import Array, Table
from anadrome.runtime.jit import wide_inline


@wide_inline
def is_weighted(table: Table) -> bool:
    return len(table.weights) > 0


@wide_inline
def weight_of(table: Table, row: int) -> int:
    return int(table.weights[row]) if is_weighted(table) else 1


@wide_inline
def total_weight(table: Table, rows: Array) -> int:
    if not is_weighted(table):
        return len(rows)
    total = 0
    for row in rows:
        total += table.weights[row]
    return total


@wide_inline
def floor_of(table: Table, rows: Array) -> int:
    """A lower bound on the rows' total, from finding the heaviest as early as any could be."""
    if not is_weighted(table):
        return int(table.floors[len(rows)])
    floor = 0
    for at in range(len(rows)):
        floor += table.weights[rows[at]] * (table.floors[at + 1] - table.floors[at])
    return floor
