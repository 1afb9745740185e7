"""The layout of a trie node, in 64 bits. It is here because kernels are compiled with it.

bits 0-25    a bit for each tile that leads to a child
bits 28-31   the points of the word that ends here, or 0
bits 32-63   the index of the first child
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.lexicon.words import Word

POINTS_SHIFT = 28
CHILD_SHIFT = 32


class Trie(NamedTuple):
    nodes: NDArray[np.uint64]
    words: list[Word]
    ends: NDArray[np.int64]
    """The node at which each of `words` ends."""
