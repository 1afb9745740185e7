"""Scanning a node: finding every guess's gain, 64 guesses at a time.

A guess's *gain* is the number of parts that it makes, plus 1 if it is a candidate. Its total over
n candidates is at least 3n - gain. Each candidate takes 3 guesses or more, except that one in each
part can take 2, and the guess itself takes 1.

With weights, a part adds the weight of its heaviest candidate to the gain, instead of 1, and so
does a win. The total is then at least 3W - gain, where W is the node's weight.
"""

import numpy as np

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.counting import weigh_parts
from anadrome.guessing.search.kernels.state import BLOCK, NO_GUESS, Array, Node, Workspace
from anadrome.guessing.search.kernels.weights import find_runs, is_weighted, weight_of
from anadrome.runtime.intrinsics import lowest_bit
from anadrome.runtime.jit import wide_inline, wide_step

_ALL_LANES = np.uint64(2**BLOCK - 1)


@wide_step
def scan(work: Workspace, node: Node, cutoff: int, top_only: bool) -> int:
    """Writes the gains of the node's legal guesses, and returns the greatest of them and `cutoff`.

    To save time, a guess may get 0 if its gain is not over `cutoff`. With `top_only`, so may one
    whose gain is not over the best so far.
    """
    table, gains, size = work.table, work.stack.gains, len(node.rows)
    weighted, heaviest = is_weighted(table), work.scratch.heaviest
    for at in range(size):
        heaviest[at + 1] = heaviest[at] + weight_of(table, node.rows[at])
    ends = work.scratch.run_ends[: find_runs(work, node)]
    # A shortlist goes by numbers of parts. So for one we count each guess's parts, and write the
    # most that so many parts could gain.
    counted = weighted and len(work.choice.penalties) > 0 and not top_only
    sums = work.scratch.counts if counted else heaviest
    last_candidates = (len(table.cells) - 1) // BLOCK
    # With two guesses left, a guess must tell all the candidates apart. Without weights that is a
    # gain of n, which a bonus for winning would let a worse guess reach.
    adds_win = weighted or node.left > 2
    top = cutoff
    for block in range(len(table.code_limits)):
        code_limit, column = table.code_limits[block], block * BLOCK
        least = top if top_only else cutoff  # a guess whose parts add up to no more is skipped
        if block <= last_candidates and adds_win:
            least = max(0, least - heaviest[1])  # a candidate also gains its own weight
        if weighted:  # a guess that splits nothing still has one part
            least = fewest_parts(work, node) - 1 if counted else max(least, heaviest[1])
        legal = legal_guesses(table.traits, work.stack.demands[node.depth], column)
        simd.store(gains, node.depth, column, simd.filled(gains, 0))
        if legal and sums[min(code_limit, size)] > least:
            totals = weigh_parts(work, node.rows, sums, ends, column, least)
            kept = legal & simd.where_over(totals, least)
            if kept:
                simd.store(gains, node.depth, column, simd.only(totals, kept))
                for guess in range(column, column + BLOCK if counted else 0):
                    gains[node.depth, guess] = heaviest[gains[node.depth, guess]]
                top = max(top, simd.largest(simd.load(gains, node.depth, column)))
            work.steps[0] -= 8 + size * min(size, code_limit) // 5 + BLOCK * counted  # see `Effort`
        if block == last_candidates and adds_win:
            for row in node.rows:
                gains[node.depth, row] += weight_of(table, row)
                top = max(top, gains[node.depth, row])
    return top


@wide_inline
def fewest_parts(work: Workspace, node: Node) -> int:
    """A guess with fewer parts splits nothing, or leaves a part too large to finish in time."""
    parts: int = -(-len(node.rows) // work.table.capacities[node.left - 1])
    return max(2, parts)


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
