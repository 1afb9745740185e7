"""A lexicon as the smallest graph that spells it, where words with like endings share nodes."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Word

UNSEEN = 0
"""As a child, the next node not yet met. The root is node 0, and is nobody's child."""


class Node(NamedTuple):
    mask: int
    """A bit for each child's letter, with the first lowest, and then one for a word's end."""
    children: tuple[int, ...]
    """In the order of their letters."""


def graph_numbers(words: Iterable[Word], language: Language) -> list[int]:
    """The count of nodes, each node's mask, then each node's children. `words` are sorted.

    Nodes are numbered breadth first, so nearly half of all children are `UNSEEN`, and compress.
    Where masks take over 32 bits, all their low numbers come first, and then all their high ones.
    """
    nodes = minimal_nodes(words, language)
    queue, numbers, children = [nodes[-1]], {len(nodes) - 1: 0}, []
    for node in queue:
        for child in node.children:
            children.append(numbers.get(child, UNSEEN))
            if child not in numbers:
                numbers[child] = len(queue)
                queue.append(nodes[child])
    shifts = range(0, len(language.letters) + 1, 32)
    masks = [node.mask >> shift & 0xFFFFFFFF for shift in shifts for node in queue]
    return [len(queue), *masks, *children]


def minimal_nodes(words: Iterable[Word], language: Language) -> list[Node]:
    """Each distinct node once, children before parents and the root last."""
    numbers: dict[Node, int] = {}
    bits = {letter: 1 << number for number, letter in enumerate([*language.letters, ""])}

    def number_of(alike: Iterable[Word], depth: int) -> int:
        """Numbers the node that words reach by their shared start. Equal nodes get one number."""
        mask, children = 0, []
        for letter, group in groupby(alike, itemgetter(slice(depth, depth + 1))):
            mask |= bits[letter]
            if letter:
                children.append(number_of(group, depth + 1))
        return numbers.setdefault(Node(mask, tuple(children)), len(numbers))

    number_of(words, 0)
    return list(numbers)
