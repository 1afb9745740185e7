"""Estimates a word's chance of being on a board, with Karp and Luby's method.

The expected number of paths that spell the word is easy to compute, but it counts a board with k
such paths k times. So we "plant" the word: we lay it on a random path and roll the other dice,
which also picks that board k times as often. The chance is that expectation times the mean of 1/k.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import MOST_LETTERS, Tiles
from anadrome.boggle.kernels.dealing import Deals, deals_for, draw_spare_dice, spelling_chance
from anadrome.boggle.kernels.random import Stream, below, below_each
from anadrome.runtime.intrinsics import count_bits, lowest_bit
from anadrome.runtime.jit import inline, kernel

_BOARDS_A_DRAW = 8
_DRAWS_A_CHECK = 16
_MOST_PATHS = 20_000_000  # a long run of one letter would otherwise go on for hours
_ONE = uint64(1)


class Layout(NamedTuple):
    """The dice, the cells that touch, and a sample of paths as long as the words to plant."""

    dice: Tiles
    neighbours: NDArray[uint64]
    paths: Tiles


class _Scratch(NamedTuple):
    """Working space for one board."""

    cells_showing: NDArray[uint64]
    needed: NDArray[np.int64]
    spares: Tiles
    forks: NDArray[uint64]
    """A stack of the steps not yet tried, each with its depth and the cells free there."""


@kernel
def plant_words(layout: Layout, words: Tiles, seeds: Stream, error: float) -> NDArray[np.float64]:
    """Two rows: each word's chance divided by the number of paths, and its relative variance."""
    length = layout.paths.shape[1]
    scratch = _Scratch(
        np.zeros(MOST_LETTERS, uint64),
        np.zeros(MOST_LETTERS, np.int64),
        np.zeros(len(layout.dice) - length, np.uint8),
        np.zeros((length, 3), uint64),
    )
    results = np.zeros((2, len(seeds)))
    for index in range(len(seeds)):
        word = words[index]
        deals = deals_for(layout.dice, word)
        chance = spelling_chance(deals, layout.dice, word)
        if chance > 0:
            share, variance = _sample(layout, scratch, word, deals, seeds[index:], error)
            results[0, index], results[1, index] = chance * share, variance
    return results


@inline
def _sample(
    layout: Layout, scratch: _Scratch, word: Tiles, deals: Deals, stream: Stream, error: float
) -> tuple[float, float]:
    """The mean of 1/k and its relative variance, once its relative error is down to `error`.

    Drawing the spare dice is slow and hardly affects k, so a few boards share each draw. Such
    boards are not independent, so the variance is that of the draws.
    """
    draws, paths, total, squares = 0, 0, 0.0, 0.0
    while True:
        draw_spare_dice(deals, layout.dice, stream, scratch.needed, scratch.spares)
        mean = 0.0
        for _ in range(_BOARDS_A_DRAW):
            _plant(layout, scratch, word, stream)
            k = _count_paths(layout, scratch, word)
            paths, mean = paths + k, mean + 1 / (k * _BOARDS_A_DRAW)
        draws, total, squares = draws + 1, total + mean, squares + mean**2
        if draws % _DRAWS_A_CHECK == 0:
            variance = max(0.0, draws * squares / total**2 - 1) / (draws - 1)
            if variance <= error**2 or paths > _MOST_PATHS:
                return total / draws, variance


@inline
def _plant(layout: Layout, scratch: _Scratch, word: Tiles, stream: Stream) -> None:
    """Lays the word on a random path, and rolls the spare dice into the other cells."""
    showing, spares = scratch.cells_showing, scratch.spares
    for letter in range(MOST_LETTERS):
        showing[letter] = 0
    path = below(stream, len(layout.paths))
    empty = ~uint64(0)
    for place in range(len(word)):
        cell = _ONE << layout.paths[path, place]
        showing[word[place]] |= cell
        empty ^= cell
    for place in range(len(spares)):
        pick, face = below_each(stream, len(spares) - place, layout.dice.shape[1])
        pick += uint64(place)
        spares[place], spares[pick] = spares[pick], spares[place]
        showing[layout.dice[spares[place], face]] |= _ONE << lowest_bit(empty)
        empty &= empty - _ONE


@inline
def _count_paths(layout: Layout, scratch: _Scratch, word: Tiles) -> int:
    """The number of paths that spell the word, found depth first."""
    last, top, paths = uint64(len(word) - 1), uint64(0), uint64(0)
    depth, free, steps = uint64(0), ~uint64(0), scratch.cells_showing[word[0]]
    while True:
        while steps and depth < last:
            cell, others = lowest_bit(steps), steps & (steps - _ONE)
            scratch.forks[top, 0], scratch.forks[top, 1], scratch.forks[top, 2] = (
                depth,
                free,
                others,
            )
            top += uint64(others != 0)
            depth, free = depth + _ONE, free ^ steps ^ others
            steps = scratch.cells_showing[word[depth]] & free & layout.neighbours[cell]
        paths += uint64(count_bits(steps))
        if top == 0:
            return np.int64(paths)  # type: ignore[return-value]
        top -= _ONE
        depth, free, steps = scratch.forks[top, 0], scratch.forks[top, 1], scratch.forks[top, 2]
