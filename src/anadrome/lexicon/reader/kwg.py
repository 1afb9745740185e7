"""Kurnia Word Graphs, as written by wolges: `.kwg`, and `.kbwg` with its wider arcs.

A file is an array of 32-bit little-endian nodes. Node 0's arc leads to the words' first letters.
An arc points at a run of sibling nodes in tile order, and arc 0 leads nowhere. Tile 1 is A.
"""

from collections.abc import Callable, Iterator
from functools import cache
from string import ascii_uppercase

from anadrome.lexicon.reader.entries import ListEntry, check_count
from anadrome.lexicon.reader.list_file import ListFile
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.runtime.errors import MalformedError

Node = tuple[int, int, int, int]
"""Its tile, whether it ends a word, whether it is the last sibling, and its arc."""


def _kwg_node(bits: int) -> Node:
    return bits >> 24, bits >> 23 & 1, bits >> 22 & 1, bits & 0x3FFFFF


def _kbwg_node(bits: int) -> Node:
    return bits & 0x3F, bits >> 7 & 1, bits >> 6 & 1, bits >> 8


def parse_graph(file: ListFile) -> Iterator[ListEntry] | None:
    """A file does not say which of the two kinds it is, so each that finds a root is tried."""
    errors = []
    for unpack in (_kwg_node, _kbwg_node):
        *flags, arc = unpack(int.from_bytes(file.data[:4], "little"))
        first_tile = unpack(int.from_bytes(file.data[4 * arc : 4 * arc + 4], "little"))[0]
        # A text that starts with @ looks like the root of a .kbwg, but it has no zero byte.
        if flags == [0, 0, 1] and 0 < first_tile < 64 and b"\0" in file.data:
            try:
                return (ListEntry(None, word) for word in _words(file.data, unpack, arc))
            except MalformedError as error:
                errors.append(error)
    if errors:
        raise errors[0]
    return None


def _words(data: bytes, unpack: Callable[[int], Node], root: int) -> Iterator[str]:
    @cache
    def siblings(arc: int) -> list[tuple[str, int, int]]:
        nodes, previous = [], 0
        for start in range(4 * arc, len(data) - 3, 4):
            bits = int.from_bytes(data[start : start + 4], "little")
            tile, ends_word, is_last, child = unpack(bits)
            if tile <= previous or not (ends_word or child):
                raise _damaged("its letters are out of order, or a path in it spells no word")
            if tile > len(ascii_uppercase):
                raise MalformedError("it is a KWG file for an alphabet other than A to Z.")
            nodes.append((ascii_uppercase[tile - 1], ends_word, child))
            if is_last:
                return nodes
            previous = tile
        raise _damaged("it is cut short")

    @cache
    def count(arc: int, depth: int) -> int:
        if depth == LONGEST_WORD:
            raise _damaged(f"it loops, or has a word over the limit of {LONGEST_WORD} letters")
        return sum(ends + (child and count(child, depth + 1)) for _, ends, child in siblings(arc))

    def spell(arc: int, prefix: str) -> Iterator[str]:
        for letter, ends_word, child in siblings(arc):
            if ends_word:
                yield prefix + letter
            if child:
                yield from spell(child, prefix + letter)

    check_count(count(root, 0))  # before spelling any, as a tiny graph can hold trillions
    return spell(root, "")


def _damaged(cause: str) -> MalformedError:
    return MalformedError(f"it is a damaged KWG file: {cause}. Get a fresh copy.")
