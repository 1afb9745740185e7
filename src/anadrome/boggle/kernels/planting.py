"""Estimates a word's chance of being on a board, with Karp and Luby's method.

The expected number of paths that spell the word is easy to compute, but it counts a board with k
such paths k times. So we "plant" the word: we lay it on a random path and roll the other dice,
which also picks that board k times as often. The chance is that expectation times the mean of 1/k.

A draw is a choice of the spare dice, which lie off the path, and a few boards rolled with them.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint32, uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import MOST_LETTERS, Counts, Floats, Tiles
from anadrome.boggle.kernels.dealing import Deals, deals_for, draw_spare_dice, spelling_chance
from anadrome.boggle.kernels.random import Stream, fill_pairs
from anadrome.runtime.intrinsics import count_bits, lowest_bit, prefetch
from anadrome.runtime.jit import kernel, wide_inline

DRAWS = 16  # in a batch, whose paths are counted together
_BOARDS_A_DRAW = 8
_BOARDS = DRAWS * _BOARDS_A_DRAW
_STACK = 32  # forks for each board, which has at most 25 cells
_MOST_PATHS = 20_000_000  # a long run of one letter would otherwise go on for hours
_ONE = uint64(1)


class Layout(NamedTuple):
    """The dice, the cells that touch, and a sample of paths as long as the words to plant."""

    dice: Tiles
    neighbours: NDArray[uint64]
    paths: Tiles


class Scratch(NamedTuple):
    """Working space for a batch of boards."""

    needed: Counts
    spares: Tiles
    """For each draw, its spare dice."""
    limits: NDArray[uint32]
    """For each board of a draw: the number of paths, and then of spare dice left at each pick."""
    rolls: NDArray[uint32]
    """Two rows for each draw: a random number under each limit, and a random face."""
    cells_showing: NDArray[uint32]
    """By letter and board."""
    leads: NDArray[uint32]
    """By place in the word and board: the cells from which the rest of the word may follow."""
    forks: NDArray[uint32]
    """Each board's stack: the cells that a path has used, and the steps from it not yet tried."""
    tops: NDArray[uint64]
    paths: NDArray[uint64]


@kernel
def new_scratch(layout: Layout) -> Scratch:
    spares = len(layout.neighbours) - layout.paths.shape[1]
    limits = np.empty(_BOARDS_A_DRAW * (spares + 1), uint32)
    for index in range(len(limits)):
        place = index % (spares + 1)
        limits[index] = spares + 1 - place if place else len(layout.paths)
    return Scratch(
        np.zeros(MOST_LETTERS, np.int64),
        np.zeros((DRAWS, spares), np.uint8),
        limits,
        np.zeros((DRAWS, 2, len(limits)), uint32),
        np.zeros((MOST_LETTERS, _BOARDS), uint32),
        np.zeros((layout.paths.shape[1], _BOARDS), uint32),
        np.empty((2, _BOARDS * _STACK), uint32),
        np.zeros(_BOARDS, uint64),
        np.zeros(_BOARDS, uint64),
    )


@kernel
def plant_words(layout: Layout, words: Tiles, seeds: Stream, error: float) -> Floats:
    """Two rows: each word's chance divided by the number of paths, and its relative variance."""
    scratch, results = new_scratch(layout), np.zeros((2, len(seeds)))
    for index in range(len(seeds)):
        word = words[index]
        deals = deals_for(layout.dice, word)
        chance = spelling_chance(deals, layout.dice, word)
        if chance > 0:
            mean, variance = _sample(layout, scratch, word, deals, seeds[index:], error)
            results[0, index], results[1, index] = chance * mean, variance
    return results


@wide_inline
def _sample(
    layout: Layout, scratch: Scratch, word: Tiles, deals: Deals, stream: Stream, error: float
) -> tuple[float, float]:
    """The mean of 1/k and its relative variance, once its relative error is down to `error`.

    Drawing the spare dice is slow and hardly affects k, so a few boards share each draw. Such
    boards are not independent, so the variance is that of the draws.
    """
    draws, paths, total, squares = 0, 0, 0.0, 0.0
    while True:
        for draw in range(DRAWS):
            draw_spare_dice(deals, layout.dice, stream, scratch.needed, scratch.spares[draw])
            roll(layout, scratch, stream, draw)
        count_paths(layout, scratch, word, DRAWS)
        for draw in range(DRAWS):
            mean = share(scratch, draw)
            draws, total, squares = draws + 1, total + mean, squares + mean**2
        paths += int(scratch.paths.sum())
        variance = max(0.0, draws * squares / total**2 - 1) / (draws - 1)
        if variance <= error**2 or paths > _MOST_PATHS:
            return total / draws, variance


@wide_inline
def share(scratch: Scratch, draw: int) -> float:
    """The mean of 1/k over a draw's boards, once their paths are counted."""
    mean = 0.0
    for k in scratch.paths[draw * _BOARDS_A_DRAW : (draw + 1) * _BOARDS_A_DRAW]:
        mean += 1 / (int(k) * _BOARDS_A_DRAW)
    return mean


@wide_inline
def roll(layout: Layout, scratch: Scratch, stream: Stream, draw: int) -> None:
    """Makes a draw's random numbers, and starts to fetch its paths from memory."""
    rolls, (_, length) = scratch.rolls[draw], layout.paths.shape
    fill_pairs(stream, scratch.limits, layout.dice.shape[1], rolls)
    for first in range(0, len(scratch.limits), scratch.spares.shape[1] + 1):
        prefetch(layout.paths, rolls[0, first] * length)


@wide_inline
def _plant(layout: Layout, scratch: Scratch, word: Tiles, draw: int) -> None:
    """On each of a draw's boards, lays the word on a path and the spare dice around it."""
    spares, picks, faces = scratch.spares[draw], scratch.rolls[draw, 0], scratch.rolls[draw, 1]
    showing, first, index = scratch.cells_showing, uint64(draw * _BOARDS_A_DRAW), uint64(0)
    for board in range(first, first + uint64(_BOARDS_A_DRAW)):
        path, empty = layout.paths[picks[index]], ~uint64(0)
        for place in range(len(word)):
            cell = _ONE << path[place]
            showing[word[place], board] |= cell
            empty ^= cell
        index += _ONE
        for place in range(len(spares)):
            pick = uint64(place) + picks[index]
            die = spares[pick]
            spares[pick], spares[place] = spares[place], die
            showing[layout.dice[die, faces[index]], board] |= empty & -empty
            empty, index = empty & (empty - _ONE), index + _ONE


@wide_inline
def _find_leads(scratch: Scratch, word: Tiles, cells: int) -> None:
    """Works back from the word's end, keeping the cells that touch a lead for the next letter.

    That spares the search most dead ends. It shifts whole boards, so it runs on many at once.
    """
    side, first_column = uint32(np.sqrt(cells)) & 7, uint32(0)  # the mask keeps shifts 32 bits wide
    for cell in range(0, cells, side):
        first_column |= uint32(1 << cell)
    for board in range(_BOARDS):
        scratch.leads[-1, board] = scratch.cells_showing[word[-1], board]
    for place in range(len(word) - 2, -1, -1):
        showing = scratch.cells_showing[word[place]]
        leads, after = scratch.leads[place], scratch.leads[place + 1]
        for board in range(_BOARDS):
            bits = after[board]
            beside = uint32((bits & ~first_column) >> 1 | bits << 1 & ~first_column)
            row = uint32(beside | bits)
            leads[board] = showing[board] & (beside | row << side | row >> side)


@wide_inline
def count_paths(layout: Layout, scratch: Scratch, word: Tiles, draws: int) -> None:
    """Plants the boards of the first `draws`, and counts the paths that spell the word on each.

    The search is depth first. One at a time would stall on branches that cannot be predicted, so
    the boards take turns to make one step each, with no branch. `tops` points to the top of each
    stack that is not empty.
    """
    scratch.cells_showing.fill(0)
    for draw in range(draws):
        _plant(layout, scratch, word, draw)
    _find_leads(scratch, word, len(layout.neighbours))
    used_at, steps_at = scratch.forks[0], scratch.forks[1]
    tops, last = scratch.tops, uint64(len(word) - 1)
    for board in range(_BOARDS):
        tops[board] = top = uint64(board * _STACK + 1)
        used_at[top], steps_at[top] = 0, scratch.leads[0, board]
        scratch.paths[board] = 0 if last else count_bits(steps_at[top])
    searches = uint64(draws * _BOARDS_A_DRAW if last else 0)
    while searches:
        kept = uint64(0)
        for search in range(searches):
            top = tops[search]
            board, used, steps = top // uint64(_STACK), uint64(used_at[top]), uint64(steps_at[top])
            steps_at[top] = others = steps & (steps - _ONE)
            top += uint64(others != 0)
            used |= steps ^ others
            depth = uint64(count_bits(used))
            steps = scratch.leads[depth, board] & layout.neighbours[lowest_bit(steps)] & ~used
            ends = steps & -uint64(depth == last)
            scratch.paths[board] += uint64(count_bits(ends))
            used_at[top], steps_at[top] = used, steps
            tops[kept] = top = top - uint64(steps == ends)
            kept += uint64(top % uint64(_STACK) != 0)
        searches = kept
