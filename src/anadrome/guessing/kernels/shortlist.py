"""The few guesses that lookahead tries: those whose parts weigh least."""

from anadrome.guessing.kernels import lanes
from anadrome.guessing.kernels.scan import find
from anadrome.guessing.kernels.state import FEW_CODES, LANES, NO_GUESS, Array, Node, Search, Style
from anadrome.runtime.jit import wide_inline, wide_step

_EDGE = 1 << 12  # a candidate's: it outweighs rounding in the weights, and nothing else
_HEAVIEST = 1 << 62
_BYTE = 255


@wide_step
def shortlist(search: Search, node: Node, top: int) -> int:
    """Lists the lightest guesses, no two alike, and counts them. Needs a whole scan and its top."""
    picks = search.stack.shortlist[node.depth]
    for pick in picks:
        pick.guess, pick.weight = NO_GUESS, _HEAVIEST
    if len(search.scratch.by_code) <= FEW_CODES and len(node.rows) > 16:
        for column in range(0, search.stack.gains.shape[1], LANES):
            _offer_block(search, node, picks, column)
    else:
        _offer_by_gain(search, node, picks, top)
    count = len(picks)
    while picks[count - 1].guess == NO_GUESS:
        count -= 1
    return count


@wide_inline
def _offer_by_gain(search: Search, node: Node, picks: Array, top: int) -> None:
    """Weighs the candidates, then other guesses while their parts are enough to be lighter."""
    for row in node.rows:
        _offer(search, node, picks, row, _weigh(search, node, row) - _EDGE)
    for gain in range(top, 1, -1):
        lightest = _even_weight(search.style, len(node.rows), gain)
        guess = find(search.stack.gains, node.depth, gain, 0)
        while guess != NO_GUESS and lightest < picks[-1].weight:
            _offer(search, node, picks, guess, _weigh(search, node, guess))
            guess = find(search.stack.gains, node.depth, gain, guess + 1)


@wide_inline
def _with_part(style: Style, weight: int, size: int) -> int:
    part: int = style.weights[size]
    return max(weight, part) if style.minimax else weight + part


@wide_inline
def _even_weight(style: Style, size: int, count: int) -> int:
    """The least that so many parts can weigh: weights are convex, so even parts are lightest."""
    each, spare = divmod(size, count)
    lighter: int = style.weights[each]
    heavier: int = style.weights[each + (spare > 0)]
    return heavier if style.minimax else spare * heavier + (count - spare) * lighter


@wide_step
def _weigh(search: Search, node: Node, guess: int) -> int:
    cells, by_code, codes = search.table.cells, search.scratch.by_code, search.scratch.replies
    count = 0
    for row in node.rows:
        codes[count] = code = cells[row, guess]
        count += by_code[code] == 0
        by_code[code] += 1
    weight = 0
    for code in codes[:count]:
        weight = _with_part(search.style, weight, by_code[code])
        by_code[code] = 0
    search.fuel[0] -= 20 + 2 * len(node.rows)
    return weight


@wide_step
def _offer_block(search: Search, node: Node, picks: Array, column: int) -> None:
    """Weighs a whole block by counting each code in turn, which pays when codes are few."""
    cells, tallies = search.table.cells, search.scratch.tallies
    codes = search.table.ceilings[column // LANES]
    for row in node.rows:
        lanes.prefetch(cells, row, column + LANES)
    for code in range(codes):
        sizes, wanted = lanes.filled(tallies, 0), lanes.filled(cells, code)
        for start in range(0, len(node.rows), _BYTE):
            some = lanes.filled(cells, 0)
            for row in node.rows[start : start + _BYTE]:
                some = lanes.minus(some, lanes.equal(lanes.load(cells, row, column), wanted))
            sizes = lanes.plus(sizes, some)
        lanes.store(tallies, code, 0, sizes)
    for lane in range(LANES):
        weight = 0
        for code in range(codes):
            weight = _with_part(search.style, weight, tallies[code, lane])
        weight -= _EDGE * tallies[codes - 1, lane]  # the last code is a win
        if weight < picks[-1].weight and search.stack.gains[node.depth, column + lane] > 1:
            _offer(search, node, picks, column + lane, weight)
    search.fuel[0] -= codes * (LANES + len(node.rows)) // 2


@wide_step
def _offer(search: Search, node: Node, picks: Array, guess: int, weight: int) -> None:
    if weight >= picks[-1].weight:
        return
    shape = _shape(search, node, guess)
    for pick in picks:
        if pick.guess != NO_GUESS and pick.shape == shape:
            return
    at = len(picks) - 1
    while at and picks[at - 1].weight > weight:
        picks[at] = picks[at - 1]
        at -= 1
    picks[at].guess, picks[at].weight, picks[at].shape = guess, weight, shape


@wide_inline
def _shape(search: Search, node: Node, guess: int) -> int:
    """A hash of how a guess splits the node. A collision would only cost lookahead one guess."""
    cells, by_code = search.table.cells, search.scratch.by_code
    shape = count = 0
    for row in node.rows:
        code = cells[row, guess]
        count += by_code[code] == 0
        by_code[code] = by_code[code] or count
        shape = shape * 1_000_003 + by_code[code] * (row != guess)
    for row in node.rows:
        by_code[cells[row, guess]] = 0
    return shape
