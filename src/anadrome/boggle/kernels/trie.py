"""A lexicon as a trie of tiles, in one array of 64 bits a node.

bits 0-35    a bit for each tile that leads to a child
bits 36-39   the points of the word that ends here, or 0
bits 40-63   the index of the first child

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
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import LimitError

POINTS_SHIFT = 36
CHILD_SHIFT = 40
MOST_NODES = 1 << 64 - CHILD_SHIFT


class Trie(NamedTuple):
    nodes: NDArray[np.uint64]
    words: list[Word]
    ends: NDArray[np.int64]
    """The node at which each of `words` ends."""
    letters: int
    """The size of the alphabet."""


@lru_cache(maxsize=3)
def trie_of(lexicon: Lexicon, min_length: int) -> Trie:
    """The trie of the words that tiles can spell and that are long enough."""
    language = lexicon.language
    spellings = [t for w in lexicon if len(w) >= min_length and (t := tiles_of(w, language))]
    words = [letters_of(tiles, language) for tiles in spellings]
    nodes, ends = _link(spellings, language)
    if len(nodes) > MOST_NODES:
        raise LimitError(f"{lexicon.name} is over the limit of {MOST_NODES:,} different prefixes.")
    nodes[ends] |= np.array([word_points(word) << POINTS_SHIFT for word in words], np.uint64)
    return Trie(nodes, words, ends, len(language.letters))


def _link(spellings: list[str], language: Language) -> tuple[NDArray[np.uint64], NDArray[np.int64]]:
    """Grows the trie a level at a time. The words are sorted, so equal prefixes are adjacent."""
    tiles, starts = encode("".join(spellings), language), np.cumsum([0, *map(len, spellings)])
    nodes, letters = np.zeros(len(tiles) + 1, np.int64), len(language.letters)
    reached = np.zeros(len(spellings), np.int64)
    lengths, growing, size = np.diff(starts), np.arange(len(spellings)), 1
    for depth in range(lengths.max(initial=0)):
        growing = growing[lengths[growing] > depth]
        parent, tile = reached[growing], tiles[starts[growing] + depth].astype(np.int64)
        is_child = np.diff(parent * letters + tile, prepend=-1) > 0
        is_first_child = np.diff(parent, prepend=-1) > 0
        child = size - 1 + np.cumsum(is_child)
        np.add.at(nodes, parent[is_child], 1 << tile[is_child])
        nodes[parent[is_first_child]] |= child[is_first_child] << CHILD_SHIFT
        reached[growing], size = child, int(child[-1]) + 1
    return nodes[:size].astype(np.uint64), reached
