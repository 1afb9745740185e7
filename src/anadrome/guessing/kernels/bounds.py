"""Lower bounds that need no recursion. They hold in hard mode too, and for play of any width."""

from anadrome.guessing.kernels.memo import at_least, attained, recall, remember
from anadrome.guessing.kernels.scan import find, scan
from anadrome.guessing.kernels.state import IMPOSSIBLE, NO_GUESS, Array, Node, Search, Verdict
from anadrome.runtime.jit import wide_inline, wide_step


@wide_step
def glance(search: Search, node: Node) -> Verdict:
    """What the node's size, the memo and the node's own candidates say."""
    table, size = search.table, len(node.rows)
    if size > table.capacities[node.left]:
        return at_least(IMPOSSIBLE)
    if size <= 2:
        return attained(2 * size - 1, node.rows[0])
    known = at_least(0)
    if size > 3:
        known = recall(search.memo, node, search.stack.demands[node.depth])
    if known.total or size > table.capacities[2]:
        return Verdict(max(known.total, table.floors[size]), known.guess)
    # Only a candidate that tells all the others apart attains 2n - 1. The next best is 2n, which
    # one that confuses a single pair attains, given a third guess. Greedy play may pass it by.
    runner_up = NO_GUESS
    for row in node.rows:
        clashes = _clashes(table.cells, node.rows, row)
        if clashes == 0:
            return attained(2 * size - 1, row)
        if clashes == 1 and node.left > 2 and search.style.width > 1:
            runner_up = row
    return Verdict(2 * size, runner_up)


@wide_step
def survey(search: Search, node: Node, budget: int) -> Verdict:
    """The bound that the greatest gain sets, for a node that a glance left open."""
    demands = search.stack.demands[node.depth]
    verdict = recall(search.memo, node, demands)
    # Far more candidates than any guess has parts are better bounded by the floor.
    if verdict.total == 0 and len(node.rows) < 8 * search.table.capacities[2]:
        top = scan(search, node, dull_gain(search, node, budget), True)
        verdict = judge_gains(search, node, top)
        remember(search.memo, node, demands, verdict)
    return verdict


@wide_inline
def dull_gain(search: Search, node: Node, budget: int) -> int:
    """The greatest gain that cannot beat the budget, splits nothing or leaves too large a part."""
    size = len(node.rows)
    fewest_parts: int = -(-size // search.table.capacities[node.left - 1])
    return max(3 * size - budget, 1, fewest_parts - 1)


@wide_step
def judge_gains(search: Search, node: Node, top: int) -> Verdict:
    """The verdict of a scan that found no gain over `top`, on a node that a glance left open."""
    size = len(node.rows)
    if top <= dull_gain(search, node, IMPOSSIBLE):
        return at_least(IMPOSSIBLE)
    # A gain of n attains 2n, and the glance ruled out less.
    if top == size and search.style.width > 1:
        return Verdict(2 * size, find(search.stack.gains, node.depth, size, 0))
    return at_least(max(3 * size - top, search.table.floors[size]))


@wide_inline
def _clashes(cells: Array, rows: Array, guess: int) -> int:
    """The pairs of candidates that give a guess the same reply: 0, 1, or some greater number."""
    clashes = 0
    for at in range(1, len(rows)):
        code = cells[rows[at], guess]
        for earlier in range(at):
            clashes += code == cells[rows[earlier], guess]
        if clashes > 1:
            break
    return clashes
