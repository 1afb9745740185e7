"""Lower bounds on a node's total that need no recursion. They hold in hard mode too."""

from anadrome.guessing.search.kernels.memo import at_least, attained, recall, remember
from anadrome.guessing.search.kernels.scan import fewest_parts, find, scan
from anadrome.guessing.search.kernels.state import (
    IMPOSSIBLE,
    NO_GUESS,
    Array,
    Node,
    Result,
    Workspace,
)
from anadrome.guessing.search.kernels.weights import floor_of, is_weighted, total_weight, weight_of
from anadrome.runtime.jit import wide_inline, wide_step

_FEW = 16  # candidates


@wide_step
def quick_bound(work: Workspace, node: Node) -> Result:
    """A bound from the node's size, the memo, and trying only its own candidates as guesses."""
    table, size = work.table, len(node.rows)
    if size > table.capacities[node.left]:
        return at_least(IMPOSSIBLE)
    if size <= 2:
        return attained(2 * node.weight - weight_of(table, node.rows[0]), node.rows[0])
    if _are_anagrams(table.anagrams, node.rows):
        return _one_by_one(work, node)
    known = at_least(0)
    if size > 3:
        known = recall(work.memo, node, work.stack.demands[node.depth])
    # A candidate seldom tells many others apart, and with time to spare a scan would find one.
    if known.total or size > table.capacities[2] or (size > _FEW and node.left > 2):
        return Result(max(known.total, floor_of(table, node.rows)), known.guess)
    if is_weighted(table):
        return _weighted_quick_bound(work, node)
    # The least possible total is 2n - 1: guess a candidate that tells all the others apart. Next is
    # 2n: a candidate that confuses one pair. Greedy play skips that, to pick by its measure.
    runner_up = NO_GUESS
    for row in node.rows:
        clashes = _clashes(table.cells, node.rows, row)
        if clashes == 0:
            return attained(2 * size - 1, row)
        if clashes == 1 and node.left > 2 and work.choice.width > 1:
            runner_up = row
    return Result(2 * size, runner_up)


@wide_step
def scanned_bound(work: Workspace, node: Node, budget: int) -> Result:
    """A better bound for a node that `quick_bound` did not solve, from a scan of every guess."""
    demands = work.stack.demands[node.depth]
    result = recall(work.memo, node, demands)
    # When candidates far outnumber any guess's parts, the floor is higher than a scan's bound.
    if result.total == 0 and len(node.rows) < 8 * work.table.capacities[2]:
        top = scan(work, node, cutoff_gain(work, node, budget), True)
        result = bound_by_gain(work, node, top)
        remember(work.memo, node, demands, result)
    return result


@wide_inline
def cutoff_gain(work: Workspace, node: Node, budget: int) -> int:
    """A guess whose gain is this or less is not worth trying.

    It cannot beat the budget, or it has too few parts. A guess with k parts gains at least the
    heaviest candidate and the k - 1 lightest.
    """
    lightest = total_weight(work.table, node.rows[1 - fewest_parts(work, node) :])
    return max(3 * node.weight - budget, weight_of(work.table, node.rows[0]) + lightest - 1)


@wide_step
def bound_by_gain(work: Workspace, node: Node, top: int) -> Result:
    """The bound for a node that `quick_bound` did not solve, if no guess gains over `top`."""
    size = len(node.rows)
    if top <= cutoff_gain(work, node, IMPOSSIBLE):
        return at_least(IMPOSSIBLE)
    # A gain of n gives a total of exactly 2n, and `quick_bound` ruled out 2n - 1.
    if top == size and not is_weighted(work.table) and work.choice.width > 1:
        return Result(2 * size, find(work.stack.gains, node.depth, size, 0))
    return at_least(max(3 * node.weight - top, floor_of(work.table, node.rows)))


@wide_step
def _weighted_quick_bound(work: Workspace, node: Node) -> Result:
    """Any guess but a candidate costs at least twice the node's weight. Can a candidate beat that?

    It saves its own weight, but adds that of each word which it confuses with a heavier one. That
    bound is its exact total if it confuses only pairs, and there is time to try both words.
    """
    cells, weights, rows = work.table.cells, work.table.weights, node.rows
    heavier, codes = work.scratch.by_code, work.scratch.replies  # rows come heaviest first
    least, best, most_alike = 2 * node.weight, NO_GUESS, 2 if node.left > 2 else 1
    for guess in rows:
        bound, exact, seen = 2 * node.weight - weights[guess], True, 0
        for row in rows:
            codes[seen] = code = cells[row][guess]
            seen, alike = seen + 1, heavier[code]
            heavier[code] = alike + 1
            if alike:
                bound, exact = bound + weights[row], exact and alike < most_alike
                if bound > least:
                    break
        for code in codes[:seen]:
            heavier[code] = 0
        if bound < least or (bound == least and exact and best == NO_GUESS):
            least, best = bound, int(guess) if exact else NO_GUESS
    return Result(least, best)


@wide_inline
def _are_anagrams(anagrams: Array, rows: Array) -> bool:
    at = 1
    while len(anagrams) and at < len(rows) and anagrams[rows[at]] == anagrams[rows[0]]:
        at += 1
    return at == len(rows)


@wide_inline
def _one_by_one(work: Workspace, node: Node) -> Result:
    """The total of candidates that no guess tells apart. It is best to try the heaviest first."""
    if len(node.rows) > node.left:
        return at_least(IMPOSSIBLE)
    total = 0
    for at in range(len(node.rows)):
        total += (at + 1) * weight_of(work.table, node.rows[at])
    return attained(total, node.rows[0])


@wide_inline
def _clashes(cells: Array, rows: Array, guess: int) -> int:
    """How many pairs of candidates give the guess the same reply. It stops counting after 1."""
    clashes = 0
    for at in range(1, len(rows)):
        code = cells[rows[at], guess]
        for earlier in range(at):
            clashes += code == cells[rows[earlier], guess]
        if clashes > 1:
            break
    return clashes
