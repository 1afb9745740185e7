"""Trying one guess: splitting a node into parts, and bounding them without recursion."""

from anadrome.guessing.search.kernels.bounds import quick_bound, scanned_bound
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
from anadrome.guessing.search.kernels.weights import total_weight
from anadrome.runtime.jit import wide_inline, wide_step

NO_PART = -1
LARGEST, SMALLEST = 1, -1


@wide_step
def play(work: Workspace, node: Node, guess: int) -> None:
    """Copies a guess's replies and traits to where `split` and `enter` read them."""
    for at in range(len(node.rows)):
        work.scratch.replies[at] = work.table.cells[node.rows[at], guess]
    for group in range(len(work.table.traits)):
        work.stack.played[node.depth, group] = work.table.traits[group, guess]


@wide_step
def split(work: Workspace, node: Node, winner: int) -> int:
    """Sorts the node's rows into parts by their replies, and returns the number of parts.

    This is a counting sort into the next depth's rows. `winner`, the row guessed, is left out.
    """
    replies, by_code = work.scratch.replies, work.scratch.by_code
    parts, below = work.stack.parts[node.depth], work.stack.rows[node.depth + 1]
    count = 0
    for at in range(len(node.rows)):
        parts[count].start = replies[at]  # until the sizes are known, it holds the part's code
        count += (by_code[replies[at]] == 0) & (node.rows[at] != winner)
        by_code[replies[at]] += node.rows[at] != winner
    start = 0
    for part in parts[:count]:
        code = part.start
        part.start, part.size = start, by_code[code]
        by_code[code] = start
        start += part.size
    for at in range(len(node.rows)):
        if node.rows[at] != winner:
            below[by_code[replies[at]]] = node.rows[at]
            by_code[replies[at]] += 1
    for at in range(len(node.rows)):
        by_code[replies[at]] = 0
    work.steps[0] -= 100 + 40 * len(node.rows)
    return count


@wide_inline
def enter(work: Workspace, node: Node, parts: Array, index: int) -> Node:
    """The node for one part. Hard mode now demands the traits that the guess shares with it."""
    stack, start, size = work.stack, parts[index].start, parts[index].size
    rows = stack.rows[node.depth + 1][start : start + size]
    for group in range(stack.demands.shape[1]):
        shared = stack.played[node.depth, group] & work.table.traits[group, rows[0]]
        stack.demands[node.depth + 1, group] = stack.demands[node.depth, group] | shared
    # n candidates never need more than n guesses. Capping `left` there lets the memo match more.
    return Node(rows, min(node.left - 1, size), node.depth + 1, total_weight(work.table, rows))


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
