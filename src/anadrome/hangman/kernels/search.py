"""The search for the letter that loses the least weight. Start reading at `best_letter`."""

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.kernels import sets
from anadrome.hangman.kernels.sets import (
    RADIX,
    Node,
    Search,
    letter_in,
    next_rank,
    signed,
    weight_in,
)
from anadrome.runtime.intrinsics import count_bits, is_raised
from anadrome.runtime.jit import borrowing_kernel, inline


@inline
def key_of(search: Search, node: Node, lives: int) -> np.uint64:
    key = np.uint64(lives) * np.uint64(0x9E3779B97F4A7C15)
    for word in search.stack[node.start : node.end]:
        key += search.keys[word]
    return key


@inline
def sure_losses(ranks: NDArray[np.int32], weight: int, lives: int) -> int:
    """A lower bound on the weight lost. A word is lost if it has none of the next `lives` letters
    guessed, and those letters cannot save more weight than the top-ranked letters do."""
    lost, rank = weight, sets.ABOVE_ALL
    for _ in range(lives):
        rank = next_rank(ranks, rank)
        lost -= weight_in(rank)
        if lost <= 0:
            return 0
    return lost


@inline
def width(words: int, lives: int) -> int:
    """How many letters to try. Near the end of a game, one more is cheap and saves words."""
    return 4 if words <= 200 and lives <= 6 else 3


@borrowing_kernel
def losses(search: Search, node: Node, lives: int, budget: int, forced: int) -> int:
    """The least weight that the set must lose. It stops early once that reaches `budget`.

    `forced` is the letter to guess first, or -1 to try the commonest few.
    """
    words = node.end - node.start
    key = key_of(search, node, lives + RADIX * (forced + 1))
    entry = search.memo[key & np.uint64(len(search.memo) - 1)]
    floor, is_exact = divmod(signed(entry[1]) if entry[0] == key else 0, 2)
    if is_exact or floor >= budget:
        return floor
    ranks = search.ranks[count_bits(node.guessed)]
    sets.rank_letters(search, node, ranks)
    weight = sets.weight_of(search, node)
    floor = max(floor, sure_losses(ranks, weight, lives))
    best, rank = budget, sets.ABOVE_ALL if forced < 0 else ranks[forced] + 1
    for _ in range(width(words, lives) if forced < 0 else 1):
        rank = next_rank(ranks, rank)
        letter, hits = letter_in(rank), weight_in(rank)
        if best <= floor or hits == 0 or is_raised(search.stop):
            break
        lost = 0
        for part in range(sets.split(search, node, letter)):
            rest, left = sets.child(search, node, letter, part), lives - (part == 0)
            if left == 0:
                lost += weight - hits
            elif rest.end - rest.start > left:  # a smaller set is won: a miss rules out a word
                lost += losses(search, rest, left, best - lost, signed(-1))
            if lost >= best:
                break
        best = min(best, lost)
        if hits == weight:  # a letter in every word costs nothing, so no other can do better
            break
    entry[0], entry[1] = key, 2 * max(best, floor) + (best < budget)
    return max(best, floor)


@borrowing_kernel
def misses(search: Search, node: Node, letter: int) -> int:
    """The weighted sum of the words' misses, if this letter is followed by greedy play."""
    total = 0
    for part in range(sets.split(search, node, letter)):
        rest = sets.child(search, node, letter, part)
        total += sets.weight_of(search, rest) if part == 0 else 0
        if rest.end - rest.start > 1 and not is_raised(search.stop):
            ranks = search.ranks[count_bits(rest.guessed)]
            sets.rank_letters(search, rest, ranks)
            total += misses(search, rest, letter_in(next_rank(ranks, sets.ABOVE_ALL)))
    return total


@inline
def order_options(search: Search, root: Node, options: NDArray[np.int64]) -> int:
    """Fills `options` with the commonest letters, sorted by `misses`, and returns their count.

    An option packs the misses, the letter's commonness and the letter into one sortable number.
    """
    ranks, rank = search.ranks[count_bits(root.guessed)], sets.ABOVE_ALL
    sets.rank_letters(search, root, ranks)
    for count in range(len(options)):
        rank = next_rank(ranks, rank)
        if weight_in(rank) == 0:
            return count
        option = (misses(search, root, letter_in(rank)) * RADIX + count) * RADIX + letter_in(rank)
        place = count
        while place and options[place - 1] > option:
            options[place] = options[place - 1]
            place -= 1
        options[place] = option
    return len(options)


@borrowing_kernel
def best_letter(
    search: Search,
    spellings: NDArray[np.uint8],
    guessed: int,
    lives: int,
    options: NDArray[np.int64],
) -> int:
    """The letter with the fewest losses, then the fewest misses at worst, then on average.

    It tries as many letters as `options` has room for. If stopped, it returns the best so far.
    """
    sets.describe_words(search, spellings)
    words = len(spellings)
    root = Node(0, words, words, guessed)
    options = options[: order_options(search, root, options)]
    weight = sets.weight_of(search, root)
    # Winning every game on fewer lives lowers the worst case. With unequal weights this step is
    # skipped, because the worst case is usually a very unlikely word.
    for fewer_lives in range(1, lives if weight == words else 1):
        for option in options:
            if losses(search, root, fewer_lives, signed(1), option % RADIX) == 0:
                return int(option % RADIX)
    best, fewest = options[0], weight
    for option in options:
        lost = losses(search, root, lives, fewest, option % RADIX)
        if lost < fewest:
            best, fewest = option, lost
    return int(best % RADIX)
