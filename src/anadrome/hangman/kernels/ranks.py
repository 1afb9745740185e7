"""A set's letters, commonest first. A rank is a count of words, with the letter in the low bits."""

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.kernels.state import LANES, Node, Search, signed
from anadrome.runtime.jit import inline


@inline
def rank_letters(search: Search, node: Node, ranks: NDArray[np.int32]) -> None:
    for letter in range(LANES):
        ranks[letter] = 0
    for index in range(node.start, node.end):
        word = search.stack[np.uint64(index)]
        for letter in range(LANES):
            ranks[letter] += search.holds[word, letter]
    for letter in range(LANES):
        rank = ranks[letter] * LANES + LANES - 1 - letter
        ranks[letter] = 0 if node.guessed >> letter & 1 else rank


@inline
def next_rank(ranks: NDArray[np.int32], previous: int) -> int:
    """The highest rank below `previous`."""
    highest = np.int32(0)
    for letter in range(LANES):
        highest = max(highest, ranks[letter] if ranks[letter] < np.int32(previous) else np.int32(0))
    return signed(highest)


@inline
def above_all(node: Node) -> int:
    return (node.end - node.start + 1) * LANES


@inline
def words_in(rank: int) -> int:
    return rank // LANES


@inline
def letter_in(rank: int) -> int:
    return LANES - 1 - rank % LANES
