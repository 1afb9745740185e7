"""Scanning a node: finding every guess's gain, 64 guesses at a time.

A guess's *gain* is the number of parts that it makes, plus 1 if it is a candidate. Its total over
n candidates is at least 3n - gain. Each candidate takes 3 guesses or more, except that one in each
part can take 2, and the guess itself takes 1.

With weights, a part adds the weight of its heaviest candidate to the gain, instead of 1, and so
does a win. The total is then at least 3W - gain, where W is the node's weight.
"""

import numpy as np

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.counting import count_codes
from anadrome.guessing.search.kernels.state import BLOCK, NO_GUESS, Array, Node, Workspace
from anadrome.guessing.search.kernels.weights import is_weighted, weight_of
from anadrome.runtime.intrinsics import lowest_bit
from anadrome.runtime.jit import wide_inline, wide_step

_NARROW = 8  # guesses tried at a node
_ALL_LANES = np.uint64(2**BLOCK - 1)


@wide_step
def scan(work: Workspace, node: Node, cutoff: int, top_only: bool) -> int:
    """Writes the gains of the node's legal guesses, and returns the greatest, or `cutoff` if more.

    To save time, a block gets zeros if none of its gains can be over `cutoff`. With `top_only`,
    so does a block with none over the best so far.
    """
    table, gains, size = work.table, work.stack.gains, len(node.rows)
    last_candidates, weighted = (len(table.cells) - 1) // BLOCK, is_weighted(table)
    adds_win = weighted or node.left > 2  # otherwise no part may hold a pair, and only parts matter
    for at in range(size if weighted else 0):
        work.scratch.heaviest[at + 1] = work.scratch.heaviest[at] + table.weights[node.rows[at]]
    top = cutoff
    for block in range(len(table.code_limits)):
        code_limit, column = table.code_limits[block], block * BLOCK
        # A guess is skipped if it makes `least` parts or fewer, as it cannot gain enough.
        least = top if top_only else cutoff
        if weighted:
            least = _too_few_parts(work, node, least)
        elif block <= last_candidates and adds_win:
            least -= 1  # a candidate gains one more
        legal = legal_guesses(table.traits, work.stack.demands[node.depth], column)
        simd.store(gains, node.depth, column, simd.filled(gains, 0))
        if legal and min(code_limit, size) > least:
            parts = simd.only(count_codes(work, node.rows, column, least), legal)
            most = simd.largest(parts)
            if most > least:
                simd.store(gains, node.depth, column, parts)
                if weighted:
                    top = _weigh_block(work, node, column, least, top)
                elif most > top:
                    top = most
            work.steps[0] -= 8 + size * min(size, code_limit) // 5 + BLOCK * weighted
        if block == last_candidates and adds_win:
            for row in node.rows:
                gain = _weighted_gain(work, node, row, size) if weighted else gains[node.depth, row]
                gains[node.depth, row] = gain + weight_of(table, row)
                top = max(top, gains[node.depth, row])
    return top


@wide_step
def gain_below(work: Workspace, node: Node, gain: int) -> int:
    """The greatest of the node's gains that is less than this one, or 0."""
    gains, greatest = work.stack.gains, 0
    for column in range(0, gains.shape[1], BLOCK):
        lesser = simd.below(simd.load(gains, node.depth, column), simd.filled(gains, gain))
        greatest = max(greatest, simd.largest(lesser))
    work.steps[0] -= gains.shape[1] // 5
    return greatest


@wide_step
def find(gains: Array, depth: int, gain: int, start: int) -> int:
    """The first guess from `start` on that has this gain."""
    wanted = _ALL_LANES << np.uint64(start % BLOCK)
    for column in range(start - start % BLOCK, gains.shape[1], BLOCK):
        found = simd.where_equal(simd.load(gains, depth, column), simd.filled(gains, gain))
        if found & wanted:
            return column + int(lowest_bit(np.int64(found & wanted)))
        wanted = _ALL_LANES
    return NO_GUESS


@wide_inline
def legal_guesses(traits: Array, demands: Array, column: int) -> np.uint64:
    """A mask of the block's guesses that have every trait that hard mode demands."""
    legal = _ALL_LANES
    for group in range(len(demands)):
        if demands[group]:
            held = simd.load(traits, group, column)
            wanted = simd.filled(traits, demands[group])
            legal &= simd.where_equal(simd.both(held, wanted), wanted)
    return legal


@wide_step
def _too_few_parts(work: Workspace, node: Node, gain: int) -> int:
    """The most parts with which a guess cannot gain more than `gain`, or cannot finish in time."""
    size = len(node.rows)
    parts: int = max(1, (size - 1) // work.table.capacities[node.left - 1])
    while parts < size and work.scratch.heaviest[parts + 1] <= gain:
        parts += 1
    return parts


@wide_step
def _weigh_block(work: Workspace, node: Node, column: int, least: int, top: int) -> int:
    """Turns a block's counts of parts into gains, or 0 if not over `least`. Returns the new top.

    k parts gain at most the weight of the k heaviest candidates. That quick bound stands for the
    gain if a shortlist picks the guesses, or if a narrow search is unlikely to reach the guess.
    """
    gains, heaviest = work.stack.gains[node.depth], work.scratch.heaviest
    near_top = top - top // 8 if work.choice.width <= _NARROW else 0
    for guess in range(column, column + BLOCK):
        parts = gains[guess]
        gains[guess] = heaviest[parts] * (parts > least)
        if gains[guess] > near_top and len(work.choice.penalties) == 0:
            gains[guess] = _weighted_gain(work, node, guess, parts)
        top = max(top, gains[guess])
    return top


@wide_step
def _weighted_gain(work: Workspace, node: Node, guess: int, parts: int) -> int:
    """Adds up each part's heaviest candidate, which is its first. It stops after `parts` parts."""
    table, seen, codes = work.table, work.scratch.by_code, work.scratch.replies
    gain = found = at = 0
    while at < len(node.rows) and found < parts:
        codes[found] = code = table.cells[node.rows[at], guess]
        is_first = seen[code] == 0
        seen[code] = 1
        gain += table.weights[node.rows[at]] * is_first
        found += is_first
        at += 1
    for code in codes[:found]:
        seen[code] = 0
    work.steps[0] -= 10 + 2 * at
    return gain
