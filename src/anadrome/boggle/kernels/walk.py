"""Walking every path on a board that starts a word.

The walk takes a level at a time over flat arrays, rather than going depth first. That way no
branch depends on the board, and the processor fetches many trie nodes at once. Each list grows by
writing a record and then adding the condition for keeping it to the count.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint32, uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import Tiles, neighbour_sets
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.nodes import CHILD_SHIFT, POINTS_SHIFT, Trie
from anadrome.runtime.intrinsics import count_bits, lowest_bit
from anadrome.runtime.jit import borrowing_kernel, inline

OVERFLOW = -1
"""The result for a board with more paths than the lists hold."""

_CAPACITY = 1 << 20  # memory is committed only as far as a list is used
_CHUNK = 9  # letters a look-up; three chunks cover the alphabet
_ONE = uint64(1)

# A path is known by its trie node, and by the cells that it has not used.
_PATH = np.dtype([("free", uint64), ("index", uint32), ("cell", uint32)])
_FORK = np.dtype([("free", uint64), ("node", uint64), ("steps", uint64)])


class Walk(NamedTuple):
    """One thread's trie, grid and working space."""

    nodes: NDArray[uint64]
    neighbours: NDArray[uint64]
    cells_showing: NDArray[uint64]
    """For each chunk of the alphabet and each set of its letters, the cells that show one."""
    letters_before: NDArray[uint64]
    """For each cell, a bit for each letter that comes before the one it shows."""
    paths: NDArray[Any]
    forks: NDArray[Any]
    """The paths that can go on, each with the cells that it can step to."""
    spelled: NDArray[Any]
    """The paths that spell a word."""
    last_seen: NDArray[uint32]
    """For each node, the number of the last board that had its word; at the root, this board's."""


def new_walk(trie: Trie, grid: Grid) -> Walk:
    return Walk(
        trie.nodes,
        neighbour_sets(grid),
        np.zeros(3 << _CHUNK, uint64),
        np.zeros(grid.cells, uint64),
        np.empty(_CAPACITY, _PATH),
        np.empty(_CAPACITY, _FORK),
        np.empty(_CAPACITY, _PATH),
        np.zeros(len(trie.nodes), uint32),
    )


@borrowing_kernel
def spell_words(walk: Walk, tiles: Tiles) -> int:
    """Fills `walk.spelled` for a board, and returns how many paths it holds, or `OVERFLOW`."""
    _lay_out(walk, tiles)
    everywhere = ~uint64(0) >> uint64(64 - len(tiles))
    _fork(walk, uint64(0), everywhere, walk.nodes[0], _cells_for(walk, walk.nodes[0]))
    forks, spelled = uint64(walk.forks[0]["steps"] != 0), uint64(0)
    while forks:
        if spelled + uint64(8) * forks >= _CAPACITY:  # a cell has at most 8 neighbours
            return OVERFLOW
        forks, spelled = _look_ahead(walk, _take_steps(walk, forks), spelled)
    return np.int64(spelled)  # type: ignore[return-value]


@inline
def points_at(node: uint64) -> uint32:
    return uint32(uint32(node) >> uint32(POINTS_SHIFT))


@inline
def is_new(walk: Walk, index: uint32) -> bool:
    """Whether this is the first time that the word is asked about on this board."""
    fresh: bool = walk.last_seen[index] != walk.last_seen[0]
    walk.last_seen[index] = walk.last_seen[0]
    return fresh


@inline
def _lay_out(walk: Walk, tiles: Tiles) -> None:
    """Builds the board's tables. Each letter doubles the part of its chunk that is filled."""
    walk.last_seen[0] += 1
    table = walk.cells_showing
    for letter in range(26):
        table[_entry_for(letter)] = 0
    for cell in range(len(tiles)):
        table[_entry_for(tiles[cell])] |= _ONE << uint64(cell)
        walk.letters_before[cell] = (_ONE << tiles[cell]) - _ONE
    for letter in range(26):
        entry, size = _entry_for(letter), _ONE << uint64(letter % _CHUNK)
        cells, without, with_letter = table[entry], table[entry - size : entry], table[entry:]
        for others in range(size):
            with_letter[others] = without[others] | cells


@inline
def _entry_for(letter: int) -> uint64:
    return uint64((letter // _CHUNK << _CHUNK) + (1 << letter % _CHUNK))


@inline
def _cells_for(walk: Walk, node: uint64) -> uint64:
    """The cells that show a letter which leads on from a node."""
    table = walk.cells_showing
    cells: uint64 = (
        table[node & uint64(511)]
        | table[uint64(512) + (node >> uint64(9) & uint64(511))]
        | table[uint64(1024) + (node >> uint64(18) & uint64(255))]
    )
    return cells


@inline
def _fork(walk: Walk, place: uint64, free: uint64, node: uint64, steps: uint64) -> None:
    fork = walk.forks[place]
    fork["free"], fork["node"], fork["steps"] = free, node, steps


@inline
def _take_steps(walk: Walk, forks: uint64) -> uint64:
    """Turns every step of every fork into a path. A fork with steps left rejoins the queue."""
    paths = uint64(0)
    while paths < forks:
        fork = walk.forks[paths]
        free, node, steps = fork["free"], fork["node"], fork["steps"]
        cell, others = uint64(lowest_bit(steps)), steps & (steps - _ONE)
        path = walk.paths[paths]
        path["free"], path["cell"] = free ^ steps ^ others, cell
        path["index"] = (node >> uint64(CHILD_SHIFT)) + count_bits(node & walk.letters_before[cell])
        _fork(walk, forks, free, node, others)
        forks += uint64(others != 0)
        paths += _ONE
    return paths


@inline
def _look_ahead(walk: Walk, paths: uint64, spelled: uint64) -> tuple[uint64, uint64]:
    """Notes the paths that spell a word, and makes a fork of each that can go on."""
    forks = uint64(0)
    for place in range(paths):
        path = walk.paths[place]
        free, index = path["free"], path["index"]
        node = walk.nodes[index]
        steps = _cells_for(walk, node) & walk.neighbours[path["cell"]] & free
        _fork(walk, forks, free, node, steps)
        forks += uint64(steps != 0)
        word = walk.spelled[spelled]
        word["free"], word["index"] = free, index
        spelled += uint64(points_at(node) != 0)
    return forks, spelled
