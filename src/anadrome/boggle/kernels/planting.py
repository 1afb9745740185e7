"""Estimates a word's chance of being on a board, with Karp and Luby's method.

The expected number of paths that spell the word is easy to compute, but it counts a board with k
such paths k times. So we "plant" the word: we lay it on a random path and roll the other dice,
which also picks that board k times as often. The chance is that expectation times the mean of 1/k.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint32, uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import MOST_LETTERS, Tiles
from anadrome.boggle.kernels.dealing import Deals, deals_for, draw_spare_dice, spelling_chance
from anadrome.boggle.kernels.random import Stream, fill_pairs
from anadrome.runtime.intrinsics import count_bits, lowest_bit
from anadrome.runtime.jit import inline, kernel

_BOARDS_A_DRAW = 8
_BOARDS = 16 * _BOARDS_A_DRAW  # between two checks of the error
_STACK = 32  # forks for each board, which has at most 25 cells
_MOST_PATHS = 20_000_000  # a long run of one letter would otherwise go on for hours
_ONE = uint64(1)


class Layout(NamedTuple):
    """The dice, the cells that touch, and a sample of paths as long as the words to plant."""

    dice: Tiles
    neighbours: NDArray[uint64]
    paths: Tiles


class _Scratch(NamedTuple):
    """Working space for the boards between two checks of the error."""

    needed: NDArray[np.int64]
    spares: Tiles
    limits: NDArray[uint32]
    """For each board of a draw: the number of paths, and then of spare dice left at each pick."""
    rolls: NDArray[uint32]
    """Two rows: a random number under each limit, and a random face."""
    cells_showing: NDArray[uint32]
    """By board and letter."""
    forks: NDArray[uint32]
    """Each board's stack: the cells that a path has used, and the steps from it not yet tried."""
    tops: NDArray[uint64]
    paths: NDArray[uint64]


@kernel
def plant_words(layout: Layout, words: Tiles, seeds: Stream, error: float) -> NDArray[np.float64]:
    """Two rows: each word's chance divided by the number of paths, and its relative variance."""
    spares = len(layout.dice) - layout.paths.shape[1]
    limits = np.empty(_BOARDS_A_DRAW * (spares + 1), uint32)
    for index in range(len(limits)):
        place = index % (spares + 1)
        limits[index] = spares + 1 - place if place else len(layout.paths)
    scratch = _Scratch(
        np.zeros(MOST_LETTERS, np.int64),
        np.zeros(spares, np.uint8),
        limits,
        np.zeros((2, len(limits)), uint32),
        np.zeros((_BOARDS, MOST_LETTERS), uint32),
        np.zeros((2, _BOARDS * _STACK), uint32),
        np.zeros(_BOARDS, uint64),
        np.zeros(_BOARDS, uint64),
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
        for first in range(0, _BOARDS, _BOARDS_A_DRAW):
            draw_spare_dice(deals, layout.dice, stream, scratch.needed, scratch.spares)
            fill_pairs(stream, scratch.limits, layout.dice.shape[1], scratch.rolls)
            _plant(layout, scratch, word, uint64(first))
        _count_paths(layout, scratch, word)
        for first in range(0, _BOARDS, _BOARDS_A_DRAW):
            mean = 0.0
            for k in scratch.paths[first : first + _BOARDS_A_DRAW]:
                paths, mean = paths + int(k), mean + 1 / (int(k) * _BOARDS_A_DRAW)
            draws, total, squares = draws + 1, total + mean, squares + mean**2
        variance = max(0.0, draws * squares / total**2 - 1) / (draws - 1)
        if variance <= error**2 or paths > _MOST_PATHS:
            return total / draws, variance


@inline
def _plant(layout: Layout, scratch: _Scratch, word: Tiles, first: uint64) -> None:
    """On each of a draw's boards, lays the word on a path and rolls the spare dice around it."""
    spares, picks, faces, roll = scratch.spares, scratch.rolls[0], scratch.rolls[1], uint64(0)
    for board in range(first, first + uint64(_BOARDS_A_DRAW)):
        showing, path = scratch.cells_showing[board], layout.paths[picks[roll]]
        for letter in range(MOST_LETTERS):
            showing[letter] = 0
        empty = ~uint64(0)
        for place in range(len(word)):
            cell = _ONE << path[place]
            showing[word[place]] |= cell
            empty ^= cell
        roll += _ONE
        for place in range(len(spares)):
            pick = uint64(place) + picks[roll]
            die = spares[pick]
            spares[pick], spares[place] = spares[place], die
            showing[layout.dice[die, faces[roll]]] |= empty & -empty
            empty, roll = empty & (empty - _ONE), roll + _ONE


@inline
def _count_paths(layout: Layout, scratch: _Scratch, word: Tiles) -> None:
    """Counts the paths that spell the word on each board, depth first.

    One search at a time would stall on branches that cannot be predicted. So the boards take turns
    to make one step each, with no branch. `tops` points to the top of each stack that is not empty.
    """
    used_at, steps_at, tops, last = (
        scratch.forks[0],
        scratch.forks[1],
        scratch.tops,
        uint64(len(word) - 1),
    )
    for board in range(_BOARDS):
        tops[board] = top = uint64(board * _STACK + 1)
        used_at[top], steps_at[top] = 0, scratch.cells_showing[board, word[0]]
        scratch.paths[board] = 0 if last else count_bits(steps_at[top])
    searches = uint64(_BOARDS if last else 0)
    while searches:
        kept = uint64(0)
        for search in range(searches):
            top = tops[search]
            board, used, steps = top // uint64(_STACK), uint64(used_at[top]), uint64(steps_at[top])
            steps_at[top] = others = steps & (steps - _ONE)
            top += uint64(others != 0)
            used |= steps ^ others
            depth = uint64(count_bits(used))
            steps = (
                scratch.cells_showing[board, word[depth]]
                & layout.neighbours[lowest_bit(steps)]
                & ~used
            )
            ends = steps & -uint64(depth == last)
            scratch.paths[board] += uint64(count_bits(ends))
            used_at[top], steps_at[top] = used, steps
            tops[kept] = top = top - uint64(steps == ends)
            kept += uint64(top % uint64(_STACK) != 0)
        searches = kept
