"""A lexicon as a trie of tiles, in one array of 64 bits a node.

bits 0-25    a bit for each tile that leads to a child
bits 28-31   the points of the word that ends here, or 0
bits 32-63   the index of the first child

The root is node 0, and the order is breadth first. So a node's children lie side by side in
alphabetical order, and the short prefixes, which every board visits, share a few cache lines.
This module is here because kernels are compiled with that layout.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import encode
from anadrome.boggle.rules import letters_of, tiles_of, word_points
from anadrome.lexicon.words import Lexicon, Word

POINTS_SHIFT = 28
CHILD_SHIFT = 32


class Trie(NamedTuple):
    nodes: NDArray[np.uint64]
    words: list[Word]
    ends: NDArray[np.int64]
    """The node at which each of `words` ends."""


@lru_cache(maxsize=3)
def trie_of(lexicon: Lexicon, min_length: int) -> Trie:
    """The trie of the words that tiles can spell and that are long enough."""
    spellings = [tiles for w in lexicon if len(w) >= min_length and (tiles := tiles_of(w))]
    words = [letters_of(tiles) for tiles in spellings]
    nodes, ends = _link(spellings)
    nodes[ends] |= np.array([word_points(word) << POINTS_SHIFT for word in words], np.uint64)
    return Trie(nodes, words, ends)


def _link(spellings: list[str]) -> tuple[NDArray[np.uint64], NDArray[np.int64]]:
    """Grows the trie a level at a time. The words are sorted, so equal prefixes are adjacent."""
    tiles, starts = encode("".join(spellings)), np.cumsum([0, *map(len, spellings)])
    nodes = np.zeros(len(tiles) + 1, np.int64)
    reached = np.zeros(len(spellings), np.int64)
    lengths, growing, size = np.diff(starts), np.arange(len(spellings)), 1
    for depth in range(lengths.max(initial=0)):
        growing = growing[lengths[growing] > depth]
        parent, tile = reached[growing], tiles[starts[growing] + depth].astype(np.int64)
        is_child = np.diff(parent * 26 + tile, prepend=-1) > 0
        is_first_child = np.diff(parent, prepend=-1) > 0
        child = size - 1 + np.cumsum(is_child)
        np.add.at(nodes, parent[is_child], 1 << tile[is_child])
        nodes[parent[is_first_child]] |= child[is_first_child] << CHILD_SHIFT
        reached[growing], size = child, int(child[-1]) + 1
    return nodes[:size].astype(np.uint64), reached
