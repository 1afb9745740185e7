"""Splitting a set by a letter. Its parts go just above it on the stack, the misses first."""

import numpy as np

from anadrome.hangman.kernels.state import Node, Search, signed
from anadrome.runtime.jit import inline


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
