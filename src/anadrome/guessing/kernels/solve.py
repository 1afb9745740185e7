"""Branch and bound over the guesses, for the least total."""

from anadrome.guessing.kernels.bounds import dull_gain, glance, judge_gains
from anadrome.guessing.kernels.memo import at_least, remember
from anadrome.guessing.kernels.parts import (
    NO_PART,
    bound_parts,
    enter,
    largest,
    play,
    revise,
    share_of,
    split,
)
from anadrome.guessing.kernels.scan import find, scan
from anadrome.guessing.kernels.shortlist import shortlist
from anadrome.guessing.kernels.state import (
    IMPOSSIBLE,
    NO_GUESS,
    SURVEYED,
    Array,
    Node,
    Search,
    Verdict,
)
from anadrome.guessing.kernels.step import inline, step
from anadrome.runtime.intrinsics import is_raised


@step
def solve(search: Search, node: Node, budget: int) -> Verdict:
    """The node's least total if that is under the budget, and else perhaps only a lower bound.

    It tries the shortlist, then guesses by falling gain. Lookahead stops at its width, unless no
    guess so far finishes in time: so at any width, `IMPOSSIBLE` is proven.
    """
    known = glance(search, node)
    if known.guess != NO_GUESS or known.total >= budget:
        return known
    size, weighing = len(node.rows), len(search.style.weights) > 0
    # The shortlist must not depend on the budget, or a node's total would.
    gain = scan(search, node, dull_gain(search, node, IMPOSSIBLE if weighing else budget), False)
    best = judge_gains(search, node, gain)
    floor = max(known.total, best.total)
    if best.guess == NO_GUESS and floor < budget:
        listed = shortlist(search, node, gain) if weighing else 0
        best, least, tried, column = at_least(IMPOSSIBLE), IMPOSSIBLE, 0, NO_GUESS
        while floor < budget and (tried < search.style.width or least == IMPOSSIBLE):
            if tried < listed:
                guess = search.stack.shortlist[node.depth, tried].guess
            else:
                dull = dull_gain(search, node, budget)
                gain, column = _next_guess(search.stack.gains, node.depth, gain, column, dull)
                guess = column
                if guess == NO_GUESS:
                    if dull > dull_gain(search, node, IMPOSSIBLE):
                        least = min(least, 3 * size - dull)  # a bound on all that were not tried
                    break
            play(search, node, guess)
            parts = search.stack.parts[node.depth][: split(search, node, guess)]
            total = bound_parts(search, node, parts, budget)
            for _ in range(len(parts)):
                index = largest(parts, SURVEYED)
                if index == NO_PART or total >= budget:
                    break
                share = share_of(budget, total, parts, index)
                verdict = solve(search, enter(search, node, parts, index), share)
                total = revise(total, parts, index, verdict, SURVEYED)
            if halted(search):
                return at_least(IMPOSSIBLE)
            if total < budget:
                best, budget = Verdict(total, guess), total
            least, tried = min(least, total), tried + 1
        if best.guess == NO_GUESS:
            best = at_least(max(least, floor))
    remember(search.memo, node, search.stack.demands[node.depth], best)
    return best


@step
def unfold(search: Search, node: Node, paths: Array) -> None:
    """Writes the best guesses for each candidate along its row of `paths`. The node is solvable."""
    guess = solve(search, node, IMPOSSIBLE).guess
    if halted(search):
        return
    for row in node.rows:
        paths[row, node.depth] = guess
    play(search, node, guess)
    parts = search.stack.parts[node.depth][: split(search, node, guess)]
    for index in range(len(parts)):
        unfold(search, enter(search, node, parts, index), paths)


@inline
def halted(search: Search) -> bool:
    """Whether the search must end. Its result is then void, and none of it is remembered."""
    return search.fuel[0] < 0 or is_raised(search.stop)


@inline
def _next_guess(gains: Array, depth: int, gain: int, column: int, dull: int) -> tuple[int, int]:
    """The gain and column that follow these, by falling gain, as long as that is not dull."""
    while gain > dull:
        column = find(gains, depth, gain, column + 1)
        if column != NO_GUESS:
            return gain, column
        gain -= 1
    return gain, NO_GUESS
