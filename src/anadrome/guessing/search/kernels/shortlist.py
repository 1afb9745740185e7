"""The few guesses that lookahead tries at a node: those whose parts have the least penalty."""

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.scan import find
from anadrome.guessing.search.kernels.state import (
    BLOCK,
    FEW_CODES,
    NO_GUESS,
    Array,
    Choice,
    Node,
    Workspace,
)
from anadrome.guessing.search.kernels.weights import find_runs, is_weighted, weight_of
from anadrome.runtime.intrinsics import prefetch
from anadrome.runtime.jit import wide_inline, wide_step

_WORST = 1 << 62


@wide_step
def shortlist(work: Workspace, node: Node, top: int) -> int:
    """Lists the best guesses, no two with the same partition, and returns how many there are.

    The node must have been scanned in full, and `top` is the greatest gain found.
    """
    picks = work.stack.shortlist[node.depth][: node.width]
    for pick in picks:
        pick.guess, pick.penalty = NO_GUESS, _WORST
    if len(work.scratch.by_code) <= FEW_CODES and len(node.rows) > 16:
        ends = work.scratch.run_ends[: find_runs(work, node)]
        for column in range(0, work.stack.gains.shape[1], BLOCK):
            _offer_block(work, node, picks, column, ends)
    else:
        _offer_by_gain(work, node, picks, top)
    count = len(picks)
    while picks[count - 1].guess == NO_GUESS:
        count -= 1
    return count


@wide_inline
def _offer_by_gain(work: Workspace, node: Node, picks: Array, top: int) -> None:
    """Tries the candidates, then other guesses until they have too few parts to make the list."""
    for row in node.rows:
        bonus = work.choice.win_bonus * weight_of(work.table, row)
        _offer(work, node, picks, row, _penalty(work, node, row) - bonus)
    weighted = is_weighted(work.table)
    for parts in range(min(len(node.rows), work.table.capacities[2]) if weighted else top, 1, -1):
        gain = work.scratch.heaviest[parts] if weighted else parts  # as the scan wrote it
        least = _least_penalty(work, node, parts)
        if least >= picks[-1].penalty:
            break
        guess = find(work.stack.gains, node.depth, gain, 0) if gain <= top else NO_GUESS
        while guess != NO_GUESS and least < picks[-1].penalty:
            _offer(work, node, picks, guess, _penalty(work, node, guess))
            guess = find(work.stack.gains, node.depth, gain, guess + 1)


@wide_inline
def _with_part(choice: Choice, penalty: int, weight: int) -> int:
    part: int = choice.penalties[weight]
    return max(penalty, part) if choice.minimax else penalty + part


@wide_step
def _least_penalty(work: Workspace, node: Node, parts: int) -> int:
    """The least penalty of so many parts. Penalties are convex, so the evenest parts do best.

    A candidate that weighs more than an even share gets a part to itself.
    """
    penalty, rest = 0, node.weight
    for row in node.rows[: parts - 1]:
        weight = weight_of(work.table, row)
        if weight * parts <= rest:
            break
        penalty, rest, parts = _with_part(work.choice, penalty, weight), rest - weight, parts - 1
    each, spare = divmod(rest, parts)
    for part in range(parts):
        penalty = _with_part(work.choice, penalty, each + (part < spare))
    return penalty


@wide_step
def _penalty(work: Workspace, node: Node, guess: int) -> int:
    cells, by_code, codes = work.table.cells, work.scratch.by_code, work.scratch.replies
    count = 0
    for row in node.rows:
        codes[count] = code = cells[row, guess]
        count += by_code[code] == 0
        by_code[code] += weight_of(work.table, row)
    penalty = 0
    for code in codes[:count]:
        penalty = _with_part(work.choice, penalty, by_code[code])
        by_code[code] = 0
    work.steps[0] -= 20 + 2 * len(node.rows)
    return penalty


@wide_step
def _offer_block(work: Workspace, node: Node, picks: Array, column: int, ends: Array) -> None:
    """Tries a whole block at once by counting each code in turn. It is quick if codes are few."""
    cells, tallies = work.table.cells, work.scratch.tallies
    codes = work.table.code_limits[column // BLOCK]
    for row in node.rows:
        prefetch(cells[row], column + BLOCK)
    for code in range(codes):
        weights, wanted, start = simd.filled(tallies, 0), simd.filled(cells, code), 0
        for end in ends:
            count = simd.filled(cells, 0)
            for row in node.rows[start:end]:
                count = simd.minus(count, simd.equal(simd.load(cells, row, column), wanted))
            each = simd.filled(tallies, weight_of(work.table, node.rows[start]))
            weights, start = simd.plus(weights, simd.times(each, count)), end
        simd.store(tallies, code, 0, weights)
    for lane in range(BLOCK):
        penalty = 0
        for code in range(codes):
            penalty = _with_part(work.choice, penalty, tallies[code, lane])
        penalty -= work.choice.win_bonus * tallies[codes - 1, lane]  # the last code is a win
        if penalty < picks[-1].penalty and work.stack.gains[node.depth, column + lane] > 1:
            _offer(work, node, picks, column + lane, penalty)
    work.steps[0] -= codes * (BLOCK + len(node.rows)) // 2


@wide_step
def _offer(work: Workspace, node: Node, picks: Array, guess: int, penalty: int) -> None:
    """Inserts a guess into the sorted list, if it is good enough and its partition is new."""
    if penalty >= picks[-1].penalty:
        return
    shape = _shape(work, node, guess)
    for pick in picks:
        if pick.guess != NO_GUESS and pick.shape == shape:
            return
    at = len(picks) - 1
    while at and picks[at - 1].penalty > penalty:
        picks[at] = picks[at - 1]
        at -= 1
    picks[at].guess, picks[at].penalty, picks[at].shape = guess, penalty, shape


@wide_inline
def _shape(work: Workspace, node: Node, guess: int) -> int:
    """A hash of how a guess splits the node. A collision would only cost lookahead one guess."""
    cells, by_code = work.table.cells, work.scratch.by_code
    shape = count = 0
    for row in node.rows:
        code = cells[row, guess]
        count += by_code[code] == 0
        by_code[code] = by_code[code] or count
        shape = shape * 1_000_003 + by_code[code] * (row != guess)
    for row in node.rows:
        by_code[cells[row, guess]] = 0
    return shape
