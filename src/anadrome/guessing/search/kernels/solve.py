"""The branch and bound that finds a node's least total, and the kernel that Python calls."""

from anadrome.guessing.search.kernels.bounds import quick_bound, scanned_bound
from anadrome.guessing.search.kernels.coarser import can_drop_coarser, drop_coarser
from anadrome.guessing.search.kernels.families import has_doomed_family
from anadrome.guessing.search.kernels.memo import at_least, remember
from anadrome.guessing.search.kernels.partition import enter, play, split
from anadrome.guessing.search.kernels.queue import advance, bound_on_rest, open_node, settles
from anadrome.guessing.search.kernels.scan import scan
from anadrome.guessing.search.kernels.shortlist import shortlist
from anadrome.guessing.search.kernels.state import (
    IMPOSSIBLE,
    LIST,
    NO_GUESS,
    QUICK,
    SCANNED,
    SOLVED,
    SPLIT,
    UNFOLD,
    Array,
    Node,
    Result,
    Workspace,
)
from anadrome.runtime.by_address import pass_by_address
from anadrome.runtime.intrinsics import is_raised
from anadrome.runtime.jit import borrowing_kernel, wide_inline, wide_step

NO_PART = -1

pass_by_address(Workspace)


@wide_step
def solve(work: Workspace, node: Node, budget: int) -> Result:
    """The node's least total if that is under the budget. If not, it may be only a lower bound.

    Each guess that is tried splits the node. Its parts get cheap bounds first, and are solved only
    while the guess can still beat the budget. A guess that does beat it sets the new budget.

    Lookahead finds only the least total within its width, but goes past that width until some guess
    can finish in time. So `IMPOSSIBLE` is a proof at any width, unless the search was `halted`.
    """
    known, queue = open_node(work, node, budget)
    if settles(known, budget):
        return known
    best, least = NO_GUESS, IMPOSSIBLE
    while known.total < budget and (queue.taken < node.width or least == IMPOSSIBLE):
        queue = advance(work, node, queue, budget)
        if queue.guess == NO_GUESS:
            least = min(least, bound_on_rest(work, node, budget))
            break
        work.retries[0] -= len(node.rows) * (queue.taken > node.width)
        play(work, node, queue.guess)
        parts = work.stack.parts[node.depth][: split(work, node, queue.guess)]
        if can_drop_coarser(work):
            drop_coarser(work, node, parts)
        total = bound_parts(work, node, parts, budget)
        for _ in range(len(parts)):
            index = next_part(parts, SCANNED, 1)  # if the guess fails, fail cheaply
            if index == NO_PART or total >= budget:
                break
            share = share_of(budget, total, parts, index)
            result = solve(work, enter(work, node, parts, index), share)
            total = revise(total, parts, index, result, SCANNED)
        if halted(work):
            return at_least(IMPOSSIBLE)
        if total < budget:
            best, budget = queue.guess, total
        least = min(least, total)
    result = Result(max(least, known.total), best)
    remember(work.memo, node, work.stack.demands[node.depth], result)
    return result


@wide_step
def bound_parts(work: Workspace, node: Node, parts: Array, budget: int) -> int:
    """A lower bound on the guess's total, from its parts, before any of them is solved.

    It stops tightening once that reaches the budget.
    """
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
        # A scan adds most for its cost in a part with as many candidates as a guess has replies.
        index = next_part(parts, QUICK, work.table.capacities[2])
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
def next_part(parts: Array, stage: int, size: int) -> int:
    """Of the parts at this stage or an earlier one, the nearest to this size, by their ratio."""
    best, nearest = NO_PART, 0.0
    for index in range(len(parts)):
        if parts[index].stage <= stage:
            ratio = min(parts[index].size, size) / max(parts[index].size, size)
            if ratio > nearest:
                best, nearest = index, ratio
    return best


@wide_inline
def halted(work: Workspace) -> bool:
    """Whether the search must end now. Its result is then meaningless, and is not remembered."""
    return work.steps[0] < 0 or work.retries[0] < 0 or is_raised(work.stop)


@wide_step
def unfold(work: Workspace, node: Node, budget: int, paths: Array) -> tuple[int, int]:
    """Solves the node. Unless `paths` is empty, it writes each candidate's guesses in its row.

    Only the nodes of the final strategy come through here, so they can afford a greater width.
    Their parts are searched at the usual one, until each is unfolded in its turn.
    """
    node = Node(node.rows, node.left, node.depth, node.weight, max(node.width, work.choice.refine))
    total, guess = solve(work, node, budget)
    if len(paths) == 0 or guess == NO_GUESS or halted(work):
        return total, guess
    for row in node.rows:
        paths[row, node.depth] = guess
    play(work, node, guess)
    parts = work.stack.parts[node.depth][: split(work, node, guess)]
    for index in range(len(parts)):
        unfold(work, enter(work, node, parts, index), budget, paths)
    return total, guess


@borrowing_kernel
def run(
    work: Workspace, task: int, node: Node, budget: int, winner: int, paths: Array
) -> tuple[int, int]:
    """Does one of the tasks in `state.py`.

    They share a kernel, as Numba would compile another copy of the steps for each.
    """
    if task == UNFOLD:
        return unfold(work, node, budget, paths)
    if task == SPLIT:
        parts = work.stack.parts[0][: split(work, node, winner)]
        return bound_parts(work, node, parts, budget), len(parts)
    top = scan(work, node, 0, False)
    return top, shortlist(work, node, top) if task == LIST else 0
