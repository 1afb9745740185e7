"""A word's chance of being on a board, by planting it there (Karp and Luby's estimator).

The expected number of paths that spell the word counts a board with k of them k times. So draw
boards in that same proportion, by planting the word on a random path, and scale by the mean of 1/k.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import Spellings, Tiles
from anadrome.boggle.kernels.dealing import Deals, deals_for, draw_spare_dice, spelling_chance
from anadrome.boggle.kernels.random import Stream, below, below_each
from anadrome.runtime.intrinsics import count_bits, lowest_bit
from anadrome.runtime.jit import inline, kernel

_BOARDS_A_DRAW = 8
_DRAWS_A_CHECK = 16
_MOST_PATHS = 20_000_000  # a long run of one letter would otherwise go on for hours
_ONE = uint64(1)


class Garden(NamedTuple):
    """Where words of one length are planted."""

    dice: Tiles
    neighbours: NDArray[uint64]
    paths: Tiles


class _Plot(NamedTuple):
    """Working space for one board."""

    cells_showing: NDArray[uint64]
    needed: NDArray[np.int64]
    spares: Tiles
    forks: NDArray[uint64]
    """A stack of the steps not yet tried, each with its depth and the cells free there."""


@kernel
def plant_words(
    garden: Garden, words: Spellings, seeds: Stream, error: float
) -> NDArray[np.float64]:
    """For each word, its chance for each path on the grid, and the relative variance of that."""
    length = garden.paths.shape[1]
    plot = _Plot(
        np.zeros(26, uint64),
        np.zeros(26, np.int64),
        np.zeros(len(garden.dice) - length, np.uint8),
        np.zeros((length, 3), uint64),
    )
    results = np.zeros((2, len(seeds)))
    for index in range(len(seeds)):
        word = words.tiles[words.starts[index] : words.starts[index + 1]]
        deals = deals_for(garden.dice, word)
        chance = spelling_chance(deals, garden.dice, word)
        if chance > 0:
            share, variance = _sample(garden, plot, word, deals, seeds[index:], error)
            results[0, index], results[1, index] = chance * share, variance
    return results


@inline
def _sample(
    garden: Garden, plot: _Plot, word: Tiles, deals: Deals, stream: Stream, error: float
) -> tuple[float, float]:
    """The mean of 1/k and its relative variance, once its relative error is down to `error`.

    Drawing the spare dice is slow and sways k little, so a few boards share each draw. Such boards
    are not independent, so the variance is that of the draws.
    """
    draws, paths, total, squares = 0, 0, 0.0, 0.0
    while True:
        draw_spare_dice(deals, garden.dice, stream, plot.needed, plot.spares)
        mean = 0.0
        for _ in range(_BOARDS_A_DRAW):
            _plant(garden, plot, word, stream)
            k = _count_paths(garden, plot, word)
            paths, mean = paths + k, mean + 1 / (k * _BOARDS_A_DRAW)
        draws, total, squares = draws + 1, total + mean, squares + mean**2
        if draws % _DRAWS_A_CHECK == 0:
            variance = max(0.0, draws * squares / total**2 - 1) / (draws - 1)
            if variance <= error**2 or paths > _MOST_PATHS:
                return total / draws, variance


@inline
def _plant(garden: Garden, plot: _Plot, word: Tiles, stream: Stream) -> None:
    """Lays the word on a random path, and rolls the spare dice into the other cells."""
    showing, spares = plot.cells_showing, plot.spares
    for letter in range(26):
        showing[letter] = 0
    path = below(stream, len(garden.paths))
    empty = ~uint64(0)
    for place in range(len(word)):
        cell = _ONE << garden.paths[path, place]
        showing[word[place]] |= cell
        empty ^= cell
    for place in range(len(spares)):
        pick, face = below_each(stream, len(spares) - place, garden.dice.shape[1])
        pick += uint64(place)
        spares[place], spares[pick] = spares[pick], spares[place]
        showing[garden.dice[spares[place], face]] |= _ONE << lowest_bit(empty)
        empty &= empty - _ONE


@inline
def _count_paths(garden: Garden, plot: _Plot, word: Tiles) -> int:
    """The number of paths that spell the word, found depth first."""
    last, top, paths = uint64(len(word) - 1), uint64(0), uint64(0)
    depth, free, steps = uint64(0), ~uint64(0), plot.cells_showing[word[0]]
    while True:
        while steps and depth < last:
            cell, others = lowest_bit(steps), steps & (steps - _ONE)
            plot.forks[top, 0], plot.forks[top, 1], plot.forks[top, 2] = depth, free, others
            top += uint64(others != 0)
            depth, free = depth + _ONE, free ^ steps ^ others
            steps = plot.cells_showing[word[depth]] & free & garden.neighbours[cell]
        paths += uint64(count_bits(steps))
        if top == 0:
            return np.int64(paths)  # type: ignore[return-value]
        top -= _ONE
        depth, free, steps = plot.forks[top, 0], plot.forks[top, 1], plot.forks[top, 2]
