"""Branch and bound over the guesses, for the least total."""

from anadrome.guessing.kernels.memo import at_least, remember
from anadrome.guessing.kernels.parts import (
    NO_PART,
    SMALLEST,
    bound_parts,
    enter,
    next_part,
    play,
    revise,
    share_of,
    split,
)
from anadrome.guessing.kernels.queue import advance, bound_on_rest, open_node, settles
from anadrome.guessing.kernels.state import IMPOSSIBLE, NO_GUESS, SURVEYED, Node, Search, Verdict
from anadrome.runtime.intrinsics import is_raised
from anadrome.runtime.jit import wide_inline, wide_step


@wide_step
def solve(search: Search, node: Node, budget: int) -> Verdict:
    """The node's least total if that is under the budget, and else perhaps only a lower bound.

    Lookahead goes past its width until some guess may finish in time. So at any width,
    `IMPOSSIBLE` is proven.
    """
    known, queue = open_node(search, node, budget)
    if settles(known, budget):
        return known
    best, least = NO_GUESS, IMPOSSIBLE
    while known.total < budget and (queue.taken < search.style.width or least == IMPOSSIBLE):
        queue = advance(search, node, queue, budget)
        if queue.guess == NO_GUESS:
            least = min(least, bound_on_rest(search, node, budget))
            break
        search.patience[0] -= len(node.rows) * (queue.taken > search.style.width)
        play(search, node, queue.guess)
        parts = search.stack.parts[node.depth][: split(search, node, queue.guess)]
        total = bound_parts(search, node, parts, budget)
        for _ in range(len(parts)):
            index = next_part(parts, SURVEYED, SMALLEST)  # the cheapest way to fail
            if index == NO_PART or total >= budget:
                break
            share = share_of(budget, total, parts, index)
            verdict = solve(search, enter(search, node, parts, index), share)
            total = revise(total, parts, index, verdict, SURVEYED)
        if halted(search):
            return at_least(IMPOSSIBLE)
        if total < budget:
            best, budget = queue.guess, total
        least = min(least, total)
    verdict = Verdict(max(least, known.total), best)
    remember(search.memo, node, search.stack.demands[node.depth], verdict)
    return verdict


@wide_inline
def halted(search: Search) -> bool:
    """Whether the search must end. Its result is then void, and none of it is remembered."""
    return search.fuel[0] < 0 or search.patience[0] < 0 or is_raised(search.stop)
