"""The order in which a node tries its guesses: the shortlist, then the rest by falling gain."""

from typing import NamedTuple

from anadrome.guessing.search.kernels.bounds import bound_by_gain, cutoff_gain, quick_bound
from anadrome.guessing.search.kernels.memo import remember
from anadrome.guessing.search.kernels.scan import find, gain_below, scan
from anadrome.guessing.search.kernels.shortlist import shortlist
from anadrome.guessing.search.kernels.state import IMPOSSIBLE, NO_GUESS, Node, Result, Workspace
from anadrome.guessing.search.kernels.weights import is_weighted
from anadrome.runtime.jit import wide_inline


class Queue(NamedTuple):
    guess: int
    """The guess to try now. It is `NO_GUESS` before the first and after the last."""
    taken: int
    listed: int
    """The length of the shortlist. After it, `gain` and `column` say where the queue has got to."""
    gain: int
    column: int


@wide_inline
def open_node(work: Workspace, node: Node, budget: int) -> tuple[Result, Queue]:
    """The node's bound before any guess is tried, and its queue, unless the bound settles it."""
    known, top, listed = quick_bound(work, node), 0, 0
    if not settles(known, budget):
        # A shortlist ignores the budget, or lookahead's result would change with the budget.
        listing = len(work.choice.penalties) > 0
        top = scan(work, node, cutoff_gain(work, node, IMPOSSIBLE if listing else budget), False)
        judged = bound_by_gain(work, node, top)
        known = Result(max(known.total, judged.total), judged.guess)
        if settles(known, budget):
            remember(work.memo, node, work.stack.demands[node.depth], known)
        elif listing:
            listed = shortlist(work, node, top)
    return known, Queue(NO_GUESS, 0, listed, top, NO_GUESS)


@wide_inline
def settles(result: Result, budget: int) -> bool:
    return result.guess != NO_GUESS or result.total >= budget


@wide_inline
def advance(work: Workspace, node: Node, queue: Queue, budget: int) -> Queue:
    """Takes the next guess that might beat the budget."""
    _, taken, listed, gain, column = queue
    if taken < listed:
        pick = work.stack.shortlist[node.depth, taken]
        return Queue(pick.guess, taken + 1, listed, gain, column)
    while gain > cutoff_gain(work, node, budget):
        column = find(work.stack.gains, node.depth, gain, column + 1)
        if column != NO_GUESS:
            return Queue(column, taken + 1, listed, gain, column)
        gain = gain_below(work, node, gain) if is_weighted(work.table) else gain - 1
    return Queue(NO_GUESS, taken, listed, gain, NO_GUESS)


@wide_inline
def bound_on_rest(work: Workspace, node: Node, budget: int) -> int:
    """A bound on the guesses that the queue skipped. They missed the budget, or else the limit."""
    only_the_limit = cutoff_gain(work, node, budget) == cutoff_gain(work, node, IMPOSSIBLE)
    return IMPOSSIBLE if only_the_limit else budget
