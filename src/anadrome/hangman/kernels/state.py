"""The arrays that a search works in, made once so that it needs no allocation."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from anadrome.runtime.jit import inline

LETTERS = 26
LANES = 32  # the letters, padded to a whole vector
LARGEST_MEMO = 1 << 18

# Numba's `int` keeps a number's type, and each new type or literal would compile a second copy.
signed = cast(Callable[[Any], int], np.int64)


class Search(NamedTuple):
    holds: NDArray[np.uint8]
    """By word and letter: 1 if the word holds the letter."""
    shapes: NDArray[np.uint32]
    """By letter and word: a number for the places where the letter falls; 0 for a miss."""
    keys: NDArray[np.uint64]
    """A random number for each word. Their sum stands for a set."""
    stack: NDArray[np.uint32]
    ends: NDArray[np.uint32]
    """Where each part ends, listed from the place where the parts begin."""
    tally: NDArray[np.uint32]
    """By shape. All zeros between uses."""
    ranks: NDArray[np.int32]
    """A row for each depth: a letter's count of words, with the letter in the low bits."""
    memo: NDArray[np.uint64]
    """Rows of a key and what is known of its losses. A new entry evicts the old."""
    stop: NDArray[np.uint8]


class Node(NamedTuple):
    """A set of candidates, as a span of `search.stack`."""

    start: int
    end: int
    top: int
    """Where the free part of the stack begins."""
    guessed: int
    """A bit for each letter."""


def empty_search(words: int, length: int, stop: NDArray[np.uint8]) -> Search:
    depths = LETTERS + 1
    stack = np.empty((depths + 1) * (words + 1), np.uint32)
    stack[:words] = np.arange(words)
    return Search(
        holds=np.zeros((words, LANES), np.uint8),
        shapes=np.zeros((LETTERS, words), np.uint32),
        keys=_keys(words.bit_length()),
        stack=stack,
        ends=np.empty_like(stack),
        tally=np.zeros(LETTERS + words * length, np.uint32),
        ranks=np.empty((depths, LANES), np.int32),
        memo=np.zeros((min(128 << words.bit_length(), LARGEST_MEMO), 2), np.uint64),
        stop=stop,
    )


@cache
def _keys(bits: int) -> NDArray[np.uint64]:
    return np.random.default_rng(0).integers(1 << 64, size=1 << bits, dtype=np.uint64)


@inline
def describe_words(search: Search, spellings: NDArray[np.uint8]) -> None:
    """Fills in `holds` and `shapes`. Each place of a letter turns its old shape into a new one."""
    renamed, fresh = search.tally, LETTERS
    for place in range(spellings.shape[1]):
        first_here = fresh
        for word in range(len(spellings)):
            letter = signed(spellings[word, place])
            old = signed(search.shapes[letter, word]) if search.holds[word, letter] else letter
            if renamed[old] < first_here:
                renamed[old] = fresh
                fresh += 1
            search.shapes[letter, word] = renamed[old]
            search.holds[word, letter] = 1
    for shape in range(fresh):
        renamed[shape] = 0
