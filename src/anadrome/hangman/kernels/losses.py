"""The search for the fewest words that a set must lose."""

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.kernels.parts import child, split
from anadrome.hangman.kernels.ranks import above_all, letter_in, next_rank, rank_letters, words_in
from anadrome.hangman.kernels.state import LANES, Node, Search, signed
from anadrome.runtime.intrinsics import count_bits, is_raised
from anadrome.runtime.jit import borrowing_kernel, inline


@inline
def key_of(search: Search, node: Node, lives: int) -> np.uint64:
    key = np.uint64(lives) * np.uint64(0x9E3779B97F4A7C15)
    for word in search.stack[node.start : node.end]:
        key += search.keys[word]
    return key


@inline
def sure_losses(ranks: NDArray[np.int32], node: Node, lives: int) -> int:
    """A lower bound. Some `lives` letters end the game if all miss, which loses every word that
    holds none of them, and no letters are held by more words than the commonest."""
    lost, rank = node.end - node.start, above_all(node)
    for _ in range(lives):
        rank = next_rank(ranks, rank)
        lost -= words_in(rank)
        if lost <= 0:
            return 0
    return lost


@inline
def width(words: int, lives: int) -> int:
    """How many letters to try. A wider search pays best, and costs least, near a game's end."""
    return 4 if words <= 200 and lives <= 6 else 3


@borrowing_kernel
def losses(search: Search, node: Node, lives: int, budget: int, forced: int) -> int:
    """The fewest words lost, if that is under the budget; else a lower bound, at least the budget.

    `forced` is the letter to guess first, or -1 to try the commonest few.
    """
    words = node.end - node.start
    key = key_of(search, node, lives + LANES * (forced + 1))
    entry = search.memo[key & np.uint64(len(search.memo) - 1)]
    floor, is_exact = divmod(signed(entry[1]) if entry[0] == key else 0, 2)
    if is_exact or floor >= budget:
        return floor
    ranks = search.ranks[count_bits(node.guessed)]
    rank_letters(search, node, ranks)
    floor = max(floor, sure_losses(ranks, node, lives))
    best, rank = budget, above_all(node) if forced < 0 else ranks[forced] + 1
    for _ in range(width(words, lives) if forced < 0 else 1):
        rank = next_rank(ranks, rank)
        letter, hits = letter_in(rank), words_in(rank)
        if best <= floor or hits == 0 or is_raised(search.stop):
            break
        lost = 0
        for part in range(split(search, node, letter)):
            rest, left = child(search, node, letter, part), lives - (part == 0)
            if left == 0:
                lost += rest.end - rest.start
            elif rest.end - rest.start > left:  # else each miss rules out a word, so none is lost
                lost += losses(search, rest, left, best - lost, signed(-1))
            if lost >= best:
                break
        best = min(best, lost)
        if hits == words:  # a letter in every word costs nothing, so no other can do better
            break
    entry[0], entry[1] = key, 2 * max(best, floor) + (best < budget)
    return max(best, floor)
