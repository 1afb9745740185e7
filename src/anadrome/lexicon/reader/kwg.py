"""Kurnia Word Graphs, as written by wolges: `.kwg`, and `.kbwg` with its wider arcs.

A file is an array of 32-bit little-endian nodes. Node 0's arc leads to the words' first letters.
An arc points at a run of sibling nodes in tile order, and arc 0 leads nowhere. Tile 1 is A.
"""

from collections.abc import Callable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from anadrome.lexicon.reader.entries import Entry, check_count
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.runtime.errors import MalformedError


class Node(NamedTuple):
    tile: int
    ends_word: bool
    is_last: bool
    arc: int


def _narrow(bits: int) -> Node:
    return Node(bits >> 24, bool(bits & 1 << 23), bool(bits & 1 << 22), bits & (1 << 22) - 1)


def _wide(bits: int) -> Node:
    return Node(bits & 63, bool(bits & 1 << 7), bool(bits & 1 << 6), bits >> 8)


def kwg_entries(data: bytes) -> Iterator[Entry] | None:
    """The words of a word graph, or None if the data does not start like one."""
    for unpack in (_narrow, _wide):
        graph = _Graph(data, unpack)
        if graph.has_root():
            graph.count(graph.node(0).arc)
            return (Entry(None, word) for word in graph.words(graph.node(0).arc))
    return None


class _Graph:
    def __init__(self, data: bytes, unpack: Callable[[int], Node]) -> None:
        self._data, self._unpack = data, unpack
        self._siblings: dict[int, list[Node]] = {0: []}
        self._counts: dict[int, int] = {0: 0}

    def node(self, index: int) -> Node:
        if 4 * index + 4 > len(self._data):
            raise _damaged("it is cut short")
        return self._unpack(int.from_bytes(self._data[4 * index : 4 * index + 4], "little"))

    def has_root(self) -> bool:
        if len(self._data) < 8 or b"\0" not in self._data[:4]:
            return False
        tile, ends_word, is_last, arc = self.node(0)
        is_root = tile == 0 and is_last and not ends_word and 0 < arc < len(self._data) // 4
        return is_root and 0 < self.node(arc).tile < 64

    def siblings(self, arc: int) -> list[Node]:
        if arc not in self._siblings:
            nodes = [self.node(arc)]
            while not nodes[-1].is_last:
                nodes.append(self.node(arc + len(nodes)))
                if nodes[-1].tile <= nodes[-2].tile:
                    raise _damaged("its letters are out of order")
            if not all(node.tile and (node.ends_word or node.arc) for node in nodes):
                raise _damaged("a path in it spells no word")
            if nodes[-1].tile > len(ascii_uppercase):
                raise MalformedError("it is a KWG file for an alphabet other than A to Z.")
            self._siblings[arc] = nodes
        return self._siblings[arc]

    def count(self, arc: int, depth: int = 0) -> int:
        """The words below an arc. Counting comes first, as a tiny graph can hold trillions."""
        if arc not in self._counts:
            _check_depth(depth)
            self._counts[arc] = sum(
                node.ends_word + self.count(node.arc, depth + 1) for node in self.siblings(arc)
            )
            check_count(self._counts[arc])
        return self._counts[arc]

    def words(self, arc: int, prefix: str = "") -> Iterator[str]:
        for node in self.siblings(arc):
            _check_depth(len(prefix))
            word = prefix + ascii_uppercase[node.tile - 1]
            if node.ends_word:
                yield word
            yield from self.words(node.arc, word)


def _check_depth(letters: int) -> None:
    if letters >= LONGEST_WORD:
        raise _damaged(f"it loops, or has a word over the limit of {LONGEST_WORD} letters")


def _damaged(cause: str) -> MalformedError:
    return MalformedError(f"it is a damaged KWG file: {cause}. Get a fresh copy.")
