"""A lexicon as the smallest graph that spells it, where words with like endings share nodes."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from anadrome.lexicon.words import Word

ENDS_WORD = 1 << 26
UNSEEN = 0
"""As a child, the next node not yet met. The root is node 0, and is nobody's child."""


class Node(NamedTuple):
    mask: int
    """A bit for each child's letter, with A lowest, and `ENDS_WORD`."""
    children: tuple[int, ...]
    """In the order of their letters."""


def graph_numbers(words: Iterable[Word]) -> list[int]:
    """The count of nodes, each node's mask, then each node's children. `words` are sorted.

    Nodes are numbered breadth first, so nearly half of all children are `UNSEEN`, and compress.
    """
    nodes = minimal_nodes(words)
    queue, numbers, children = [nodes[-1]], {len(nodes) - 1: 0}, []
    for node in queue:
        for child in node.children:
            children.append(numbers.get(child, UNSEEN))
            if child not in numbers:
                numbers[child] = len(queue)
                queue.append(nodes[child])
    return [len(queue), *(node.mask for node in queue), *children]


def minimal_nodes(words: Iterable[Word]) -> list[Node]:
    """Each distinct node once, children before parents and the root last."""
    numbers: dict[Node, int] = {}

    def number_of(alike: Iterable[Word], depth: int) -> int:
        """Numbers the node that words reach by their shared start. Equal nodes get one number."""
        mask, children = 0, []
        for letter, group in groupby(alike, itemgetter(slice(depth, depth + 1))):
            if letter:
                mask |= 1 << ord(letter) - ord("A")
                children.append(number_of(group, depth + 1))
            else:
                mask |= ENDS_WORD
        return numbers.setdefault(Node(mask, tuple(children)), len(numbers))

    number_of(words, 0)
    return list(numbers)
