"""A lexicon as the smallest graph that spells it, where words with like endings share nodes."""

from collections.abc import Iterable
from os.path import commonprefix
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
    """Each distinct node once, children before parents and the root last.

    This is Daciuk's method: as the words are sorted, a node that the next word does not pass
    through is final, and can be swapped for an equal one.
    """
    final: dict[Node, int] = {}
    masks: list[int] = [0]
    children: list[list[int]] = [[]]

    def finish_below(depth: int) -> None:
        while len(masks) > depth + 1:
            node = Node(masks.pop(), tuple(children.pop()))
            children[-1].append(final.setdefault(node, len(final)))

    previous = ""
    for word in words:
        shared = len(commonprefix([previous, word]))  # noqa: RUF071  (these are not paths)
        finish_below(shared)
        for letter in word[shared:]:
            masks[-1] |= 1 << ord(letter) - ord("A")
            masks.append(0)
            children.append([])
        masks[-1] |= ENDS_WORD
        previous = word
    finish_below(0)
    return [*final, Node(masks[0], tuple(children[0]))]
