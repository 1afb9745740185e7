"""The order in which a node tries its guesses: the shortlist, then the rest by falling gain."""

from typing import NamedTuple

from anadrome.guessing.kernels.bounds import dull_gain, glance, judge_gains
from anadrome.guessing.kernels.memo import remember
from anadrome.guessing.kernels.scan import find, scan
from anadrome.guessing.kernels.shortlist import shortlist
from anadrome.guessing.kernels.state import IMPOSSIBLE, NO_GUESS, Node, Search, Verdict
from anadrome.runtime.jit import wide_inline


class Queue(NamedTuple):
    guess: int
    """The latest to be taken; `NO_GUESS` before the first and after the last."""
    taken: int
    listed: int
    gain: int
    column: int


@wide_inline
def open_node(search: Search, node: Node, budget: int) -> tuple[Verdict, Queue]:
    """What can be known without trying a guess. Unless that settles it, the queue is ready."""
    known, top, listed = glance(search, node), 0, 0
    if not settles(known, budget):
        # The shortlist must not depend on the budget, or a node's total would.
        weighing = len(search.style.weights) > 0
        top = scan(search, node, dull_gain(search, node, IMPOSSIBLE if weighing else budget), False)
        judged = judge_gains(search, node, top)
        known = Verdict(max(known.total, judged.total), judged.guess)
        if settles(known, budget):
            remember(search.memo, node, search.stack.demands[node.depth], known)
        elif weighing:
            listed = shortlist(search, node, top)
    return known, Queue(NO_GUESS, 0, listed, top, NO_GUESS)


@wide_inline
def settles(verdict: Verdict, budget: int) -> bool:
    return verdict.guess != NO_GUESS or verdict.total >= budget


@wide_inline
def advance(search: Search, node: Node, queue: Queue, budget: int) -> Queue:
    """Takes the next guess that might beat the budget."""
    _, taken, listed, gain, column = queue
    if taken < listed:
        pick = search.stack.shortlist[node.depth, taken]
        return Queue(pick.guess, taken + 1, listed, gain, column)
    while gain > dull_gain(search, node, budget):
        column = find(search.stack.gains, node.depth, gain, column + 1)
        if column != NO_GUESS:
            return Queue(column, taken + 1, listed, gain, column)
        gain -= 1
    return Queue(NO_GUESS, taken, listed, gain, NO_GUESS)


@wide_inline
def bound_on_rest(search: Search, node: Node, budget: int) -> int:
    """A bound on the guesses that a spent queue passed over: for the budget, or as hopeless."""
    hopeless = dull_gain(search, node, budget) == dull_gain(search, node, IMPOSSIBLE)
    return IMPOSSIBLE if hopeless else budget
