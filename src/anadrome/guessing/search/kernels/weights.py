"""Reading candidates' weights from a table, which may have none. Then every candidate weighs 1."""

from anadrome.guessing.search.kernels.state import Array, Node, Table, Workspace
from anadrome.runtime.jit import wide_inline, wide_step

_LONGEST_RUN = 255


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


@wide_step
def find_runs(work: Workspace, node: Node) -> int:
    """Cuts the rows into runs of equal weight, short enough to count in a byte, and counts them."""
    table, rows = work.table, node.rows
    runs = start = 0
    for end in range(1, len(rows) + 1):
        is_last = end == len(rows) or end == start + _LONGEST_RUN
        if is_last or weight_of(table, rows[end]) != weight_of(table, rows[start]):
            work.scratch.run_ends[runs] = start = end
            runs += 1
    return runs
