"""Bounding a guess's total by its parts, before any of them is solved."""

from anadrome.guessing.search.kernels.bounds import quick_bound, scanned_bound
from anadrome.guessing.search.kernels.families import has_doomed_family
from anadrome.guessing.search.kernels.partition import enter
from anadrome.guessing.search.kernels.state import (
    IMPOSSIBLE,
    NO_GUESS,
    QUICK,
    SCANNED,
    SOLVED,
    Array,
    Node,
    Result,
    Workspace,
)
from anadrome.runtime.jit import wide_inline, wide_step

NO_PART = -1
LARGEST, SMALLEST = 1, -1


@wide_step
def bound_parts(work: Workspace, node: Node, parts: Array, budget: int) -> int:
    """A lower bound on the guess's total. It stops tightening once that reaches the budget."""
    total = node.weight
    for index in range(len(parts)):
        parts[index].bound = 0
        result = quick_bound(work, enter(work, node, parts, index))
        total = revise(total, parts, index, result, QUICK)
        if total == IMPOSSIBLE:
            return total
    if total >= budget:
        return total
    for index in range(len(parts)):
        unsolved = parts[index].stage != SOLVED
        if unsolved and has_doomed_family(work, enter(work, node, parts, index)):
            return IMPOSSIBLE
    if budget == IMPOSSIBLE and node.left > 3:  # scans would rule nothing out
        return total
    for _ in range(len(parts)):
        index = next_part(parts, QUICK, LARGEST)  # its bound will rise the most
        if index == NO_PART or total >= budget:
            break
        share = share_of(budget, total, parts, index)
        result = scanned_bound(work, enter(work, node, parts, index), share)
        total = revise(total, parts, index, result, SCANNED)
    return total


@wide_inline
def share_of(budget: int, total: int, parts: Array, index: int) -> int:
    """A part's budget: the guess's budget, less the lower bounds of everything else."""
    bound: int = parts[index].bound
    return IMPOSSIBLE if budget == IMPOSSIBLE else budget - total + bound


@wide_inline
def revise(total: int, parts: Array, index: int, result: Result, stage: int) -> int:
    """Records a result for one part, and returns the new bound on the guess's total."""
    rise: int = max(0, result.total - parts[index].bound)
    parts[index].bound += rise
    parts[index].stage = stage if result.guess == NO_GUESS else SOLVED
    return min(total + rise, IMPOSSIBLE)


@wide_inline
def next_part(parts: Array, stage: int, order: int) -> int:
    """The `LARGEST` or `SMALLEST` part that is at this stage or an earlier one."""
    best, size = NO_PART, -IMPOSSIBLE
    for index in range(len(parts)):
        if parts[index].stage <= stage and order * parts[index].size > size:
            best, size = index, order * parts[index].size
    return best
