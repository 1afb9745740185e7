"""Walking every path on a board that starts a word.

A plain solver goes depth first, and spends its time on mispredicted branches and on waiting for
trie nodes to arrive from memory. This walk keeps a stack of forks: paths that can go on, each with
the set of cells that it can step to. A round takes many forks off the stack, and runs two loops:

1. `_take_steps` extends each fork by one of its steps, and asks for the trie node that it reaches.
2. `_look_ahead` reads those nodes, which have arrived by now, and stacks the new forks.

Neither loop has a branch that depends on the board. A list grows by writing a record at its end,
and then adding 1 to its length if the record should stay, or else 0.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint32, uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import Tiles, neighbour_sets
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.trie import CHILD_SHIFT, POINTS_SHIFT, Trie
from anadrome.runtime.intrinsics import count_bits, lowest_bit, prefetch
from anadrome.runtime.jit import borrowing_kernel, inline

OVERFLOW = -1
"""The result for a board with too many paths to walk."""

_CAPACITY = 1 << 20  # memory is committed only as far as a list is used
_MOST_PATHS = 1 << 24  # a long run of one letter would otherwise go on for hours
_ROUND = 128  # forks a round: enough to hide the wait for memory, and few enough to stay in cache
_HALF = 13  # letters in the alphabet's first half; as a constant, it makes the walk a tenth quicker
_ONE = uint64(1)

# A path is known by its trie node, its last cell, and the cells that it has not used.
_PATH = np.dtype([("free", uint64), ("index", uint32), ("cell", uint32)])
_FORK = np.dtype([("free", uint64), ("node", uint64), ("steps", uint64)])


class Walk(NamedTuple):
    """One thread's trie, grid and working space."""

    nodes: NDArray[uint64]
    neighbours: NDArray[uint64]
    cells_showing: NDArray[uint64]
    """For each half of the alphabet and each set of its letters, the cells that show one.

    Only the sets of letters that are on this board are filled in.
    """
    letters_before: NDArray[uint64]
    """For each cell, a bit for each letter that comes before the one it shows."""
    forks: NDArray[Any]
    paths: NDArray[Any]
    """The paths that this round made."""
    spelled: NDArray[Any]
    """The paths that spell a word."""
    last_seen: NDArray[np.uint8]
    """For each node, the number of the last board that had its word; at the root, this board's."""


def new_walk(trie: Trie, grid: Grid) -> Walk:
    return Walk(
        trie.nodes,
        neighbour_sets(grid),
        np.zeros((1 << _HALF) + (1 << trie.letters - _HALF), uint64),
        np.zeros(grid.cells, uint64),
        np.empty(_CAPACITY, _FORK),
        np.empty(_ROUND, _PATH),
        np.empty(_CAPACITY, _PATH),
        np.zeros(len(trie.nodes), np.uint8),
    )


@borrowing_kernel
def spell_words(walk: Walk, tiles: Tiles) -> int:
    """Fills `walk.spelled` for a board, and returns how many paths it holds, or `OVERFLOW`."""
    _number_board(walk.last_seen)
    letters = _lay_out(walk, tiles)
    root = walk.nodes[0]
    forks = spelled = walked = uint64(0)
    for cell in range(len(tiles)):
        first_step = (root >> tiles[cell] & _ONE) << uint64(cell)
        forks = _stack(walk, forks, ~uint64(0), root, first_step)
    while forks:
        paths = min(forks, uint64(_ROUND))
        walked += paths
        if walked > _MOST_PATHS or max(forks, spelled) + paths >= _CAPACITY:
            return OVERFLOW
        forks = _take_steps(walk, forks - paths, paths)
        forks, spelled = _look_ahead(walk, letters, paths, forks, spelled)
    return np.int64(spelled)  # type: ignore[return-value]


@inline
def points_at(node: uint64) -> uint32:
    return uint32(node >> uint64(POINTS_SHIFT) & uint64(15))


@inline
def is_new(walk: Walk, index: uint32) -> bool:
    """Whether this is the first time that the word is asked about on this board."""
    fresh: bool = walk.last_seen[index] != walk.last_seen[0]
    walk.last_seen[index] = walk.last_seen[0]
    return fresh


@inline
def _number_board(last_seen: NDArray[np.uint8]) -> None:
    """A board's number is one byte, to keep the array in cache. So it starts again after 255."""
    if last_seen[0] == 255:
        for index in range(len(last_seen)):
            last_seen[index] = 0
    last_seen[0] += 1


@inline
def _lay_out(walk: Walk, tiles: Tiles) -> uint64:
    """Builds the board's tables, and returns the set of its letters."""
    letters = uint64(0)
    for cell in range(len(tiles)):
        letters |= _ONE << tiles[cell]
        walk.letters_before[cell] = (_ONE << tiles[cell]) - _ONE
        walk.cells_showing[_entry_for(tiles[cell])] = 0
    for cell in range(len(tiles)):
        walk.cells_showing[_entry_for(tiles[cell])] |= _ONE << uint64(cell)
    first, second = _halves(letters)
    _fill_sets(walk.cells_showing, first)
    _fill_sets(walk.cells_showing[1 << _HALF :], second)
    return letters


@inline
def _entry_for(tile: np.uint8) -> uint64:
    """Where `cells_showing` has the set that holds only this letter."""
    return uint64(1 << tile if tile < _HALF else (1 << _HALF) + (1 << tile >> _HALF))


@inline
def _halves(letters: uint64) -> tuple[uint64, uint64]:
    return letters & uint64((1 << _HALF) - 1), letters >> uint64(_HALF)


@inline
def _fill_sets(table: NDArray[uint64], letters: uint64) -> None:
    """Fills the entry for each subset of `letters`, given the entries for single letters."""
    subset = uint64(0)
    while subset != letters:
        subset = (subset - letters) & letters  # the next larger subset
        rest = subset & (subset - _ONE)
        table[subset] = table[rest] | table[subset ^ rest]


@inline
def _stack(walk: Walk, forks: uint64, free: uint64, node: uint64, steps: uint64) -> uint64:
    """Stacks a fork if it has any step, and returns the new number of forks."""
    fork = walk.forks[forks]
    fork["free"], fork["node"], fork["steps"] = free, node, steps
    return forks + uint64(steps != 0)


@inline
def _take_steps(walk: Walk, first: uint64, paths: uint64) -> uint64:
    """Makes one path from each fork from `first` on. A fork with steps left is stacked again."""
    forks = first
    for place in range(paths):
        fork = walk.forks[first + place]
        free, node, steps = fork["free"], fork["node"], fork["steps"]
        cell, others = uint64(lowest_bit(steps)), steps & (steps - _ONE)
        forks = _stack(walk, forks, free, node, others)
        index = (node >> uint64(CHILD_SHIFT)) + count_bits(node & walk.letters_before[cell])
        prefetch(walk.nodes, index)
        path = walk.paths[place]
        path["free"], path["index"], path["cell"] = free ^ steps ^ others, index, cell
    return forks


@inline
def _look_ahead(
    walk: Walk, letters: uint64, paths: uint64, forks: uint64, spelled: uint64
) -> tuple[uint64, uint64]:
    """Lists the paths that spell a word, and makes a fork of each that can go on."""
    for place in range(paths):
        path = walk.paths[place]
        free, index = path["free"], path["index"]
        node = walk.nodes[index]
        prefetch(walk.nodes, node >> uint64(CHILD_SHIFT))  # a later round may need its children
        first, second = _halves(node & letters)
        cells = walk.cells_showing[first] | walk.cells_showing[uint64(1 << _HALF) + second]
        forks = _stack(walk, forks, free, node, cells & walk.neighbours[path["cell"]] & free)
        word = walk.spelled[spelled]
        word["free"], word["index"] = free, index
        spelled += uint64(points_at(node) != 0)
    return forks, spelled
