"""Choosing the move: the fewest losses decide, and then the fewest misses."""

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.kernels.losses import losses
from anadrome.hangman.kernels.parts import child, split
from anadrome.hangman.kernels.ranks import above_all, letter_in, next_rank, rank_letters, words_in
from anadrome.hangman.kernels.state import LANES, Node, Search, describe_words, signed
from anadrome.runtime.intrinsics import count_bits, is_raised
from anadrome.runtime.jit import borrowing_kernel, inline


@borrowing_kernel
def misses(search: Search, node: Node, letter: int) -> int:
    """The misses over all the words, if this letter is followed by the commonest each time."""
    total = 0
    for part in range(split(search, node, letter)):
        rest = child(search, node, letter, part)
        words = rest.end - rest.start
        total += words if part == 0 else 0
        if words > 1 and not is_raised(search.stop):
            ranks = search.ranks[count_bits(rest.guessed)]
            rank_letters(search, rest, ranks)
            total += misses(search, rest, letter_in(next_rank(ranks, above_all(rest))))
    return total


@inline
def order_options(search: Search, root: Node, options: NDArray[np.int64]) -> int:
    """Lists the commonest letters that hit, those with the fewest `misses` first.

    An option is one number that sorts by misses, then by commonness, and ends in the letter.
    """
    ranks, rank = search.ranks[count_bits(root.guessed)], above_all(root)
    rank_letters(search, root, ranks)
    for count in range(len(options)):
        rank = next_rank(ranks, rank)
        if words_in(rank) == 0:
            return count
        option = (misses(search, root, letter_in(rank)) * LANES + count) * LANES + letter_in(rank)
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
    describe_words(search, spellings)
    words = len(spellings)
    root = Node(0, words, words, guessed)
    options = options[: order_options(search, root, options)]
    for fewer_lives in range(1, lives):  # to lose nothing with fewer lives is a better worst case
        for option in options:
            if losses(search, root, fewer_lives, signed(1), option % LANES) == 0:
                return int(option % LANES)
    best, fewest = options[0], words
    for option in options:
        lost = losses(search, root, lives, fewest, option % LANES)
        if lost < fewest:
            best, fewest = option, lost
    return int(best % LANES)
