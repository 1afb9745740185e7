"""Sets of candidates in preallocated arrays: splitting one by a letter, and ranking its letters.

Each word has a whole-number weight. A rank packs a letter and the total weight of the words that
have it into one integer, so ranks sort by weight.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from anadrome.runtime.jit import inline

BLOCK = 32  # a row of letters is padded to whole blocks, so that loops over it vectorise
RADIX = 64  # more than any letter's number, for packing one into an integer with something else
LARGEST_MEMO = 1 << 18
ABOVE_ALL = (1 << 31) - 1  # higher than any rank

# Numba's `int` keeps a number's type, and each new type or literal would compile a second copy.
signed = cast(Callable[[Any], int], np.int64)


class Search(NamedTuple):
    weights: NDArray[np.int32]
    """By word. Each is at least 1, and their sum is under `ABOVE_ALL // RADIX`."""
    holds: NDArray[np.int32]
    """By word and letter: the word's weight if it has the letter, and otherwise 0."""
    shapes: NDArray[np.uint32]
    """By letter and word: equal numbers mean the letter is in the same places. 0 is a miss."""
    keys: NDArray[np.uint64]
    """A random number for each word. A set's key in the memo is the sum over its words."""
    stack: NDArray[np.uint32]
    """Word numbers. Splitting a set writes its parts above it, the words that miss first."""
    ends: NDArray[np.uint32]
    """Where each part ends in `stack`. A set's entries start at its `top`."""
    tally: NDArray[np.uint32]
    """Scratch counts for each shape, which are all zero between uses."""
    ranks: NDArray[np.int32]
    """Each letter's rank, with a row for each depth of the search."""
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


def empty_search(
    weights: NDArray[np.int32], length: int, letters: int, stop: NDArray[np.uint8]
) -> Search:
    words, depths, row = len(weights), letters + 1, BLOCK * math.ceil(letters / BLOCK)
    stack = np.empty((depths + 1) * (words + 1), np.uint32)
    stack[:words] = np.arange(words)
    return Search(
        weights=weights,
        holds=np.zeros((words, row), np.int32),
        shapes=np.zeros((letters, words), np.uint32),
        keys=_keys(words.bit_length()),
        stack=stack,
        ends=np.empty_like(stack),
        tally=np.zeros(letters + words * length, np.uint32),
        ranks=np.empty((depths, row), np.int32),
        memo=np.zeros((min(128 << words.bit_length(), LARGEST_MEMO), 2), np.uint64),
        stop=stop,
    )


@cache
def _keys(bits: int) -> NDArray[np.uint64]:
    return np.random.default_rng(0).integers(1 << 64, size=1 << bits, dtype=np.uint64)


@inline
def describe_words(search: Search, spellings: NDArray[np.uint8]) -> None:
    """Fills in `holds` and `shapes`. Words keep sharing a shape while a letter's places agree."""
    renamed, fresh = search.tally, len(search.shapes)
    for place in range(spellings.shape[1]):
        first_here = fresh
        for word in range(len(spellings)):
            letter = signed(spellings[word, place])
            old = signed(search.shapes[letter, word]) if search.holds[word, letter] else letter
            if renamed[old] < first_here:
                renamed[old] = fresh
                fresh += 1
            search.shapes[letter, word] = renamed[old]
            search.holds[word, letter] = search.weights[word]
    for shape in range(fresh):
        renamed[shape] = 0


@inline
def split(search: Search, node: Node, letter: int) -> int:
    """Sorts the set into parts by the letter's shape, and returns how many there are."""
    shapes, tally, ends = search.shapes[letter], search.tally, search.ends[node.top :]
    ends[0], parts = 0, 1  # until the end, `ends` lists each part's shape
    for word in search.stack[node.start : node.end]:
        shape = shapes[word]
        ends[np.uint64(parts)] = shape
        parts += (tally[shape] == 0) & (shape != 0)
        tally[shape] += 1
    start = node.top
    for shape in ends[:parts]:
        tally[shape], start = start, start + tally[shape]
    for word in search.stack[node.start : node.end]:
        search.stack[tally[shapes[word]]] = word
        tally[shapes[word]] += 1
    for part in range(parts):
        shape = ends[part]
        ends[part], tally[shape] = tally[shape], 0
    return parts


@inline
def child(search: Search, node: Node, letter: int, part: int) -> Node:
    start = signed(search.ends[node.top + part - 1]) if part else node.top
    end = signed(search.ends[node.top + part])
    top = node.top + node.end - node.start + 1
    return Node(start, end, top, node.guessed | 1 << letter)


@inline
def rank_letters(search: Search, node: Node, ranks: NDArray[np.int32]) -> None:
    for letter in range(len(ranks)):
        ranks[letter] = 0
    for index in range(node.start, node.end):
        word = search.stack[np.uint64(index)]
        for letter in range(len(ranks)):
            ranks[letter] += search.holds[word, letter]
    for letter in range(len(ranks)):
        rank = ranks[letter] * RADIX + RADIX - 1 - letter
        ranks[letter] = 0 if node.guessed >> letter & 1 else rank


@inline
def next_rank(ranks: NDArray[np.int32], previous: int) -> int:
    """The highest rank below `previous`."""
    highest = np.int32(0)
    for letter in range(len(ranks)):
        highest = max(highest, ranks[letter] if ranks[letter] < np.int32(previous) else np.int32(0))
    return signed(highest)


@inline
def weight_of(search: Search, node: Node) -> int:
    total = 0
    for index in range(node.start, node.end):
        total += search.weights[search.stack[np.uint64(index)]]
    return total


@inline
def weight_in(rank: int) -> int:
    return rank // RADIX


@inline
def letter_in(rank: int) -> int:
    return RADIX - 1 - rank % RADIX
