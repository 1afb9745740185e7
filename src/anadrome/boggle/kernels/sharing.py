"""A quicker estimate for a short word that needs a small error, from boards that many words share.

Read `planting.py` first. It plants a word on a board, counts the k paths that spell it there, and
needs the mean of 1/k over many such draws.

The dice land in a random order. So once we know how many cells show each of a word's letters, the
mean of 1/k depends only on the word's pattern: TEST and SEAS are both ABCA. Call those counts a
mix. We work out the exact chance of each mix, give each its share of the draws, and keep each
draw's result for the next word that has the same pattern.

A draw is seeded by its pattern, its mix and its number, so a word gets the same estimate whatever
the cache holds. Words that share draws tend to err in the same direction.
"""

from math import perm
from typing import NamedTuple

import numpy as np
from numpy import float32, uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import Counts, Floats, Tiles
from anadrome.boggle.kernels.planting import DRAWS, Layout, count_paths, new_scratch, roll, share
from anadrome.boggle.kernels.random import scramble, seed_of
from anadrome.runtime.jit import kernel, wide_inline

_LONGEST = 7  # tiles; longer words seldom have the same pattern
_MOST_MIXES = 500_000  # with more, weighing them takes longer than planting the word alone
_FIRST_DRAWS = 1024  # these tell how many the word needs
# An entry has a draw's mean of 1/k in its low 24 bits, and the top of the draw's seed in the rest.
# It is written whole, so threads need no lock.
_CACHE = np.zeros(1 << 22, uint64)
_MEAN = uint64((1 << 24) - 1)


class _Pattern(NamedTuple):
    """A word whose letters are numbered from 0, in the order that they first appear."""

    tiles: Tiles
    seed: uint64
    needs: Counts
    """How many of each letter the word has."""
    shows: NDArray[float32]
    """By die and letter, the chance that the die shows the letter."""
    places: Counts
    """A mix is a number with a digit for each letter's count. This has what each digit is worth,
    and last the number of mixes."""


def plant_shared(layout: Layout, word: Tiles, error: float) -> tuple[float, float] | None:
    """The word's chance for each path and its relative variance, or None if planting is quicker."""
    if len(word) > _LONGEST:
        return None
    tiles, letters = min(_numbered(word.tolist()), _numbered(word[::-1].tolist()))
    shows = (layout.dice[:, :, None] == letters).mean(axis=1, dtype=float32)
    places = np.cumprod([1, *(np.count_nonzero(shows, axis=0) + 1)])
    if places[-1] > _MOST_MIXES:
        return None
    seed = uint64(seed_of(tiles, len(shows)))
    pattern = _Pattern(np.array(tiles, np.uint8), seed, np.bincount(tiles), shows, places)
    weights, draws = _running_weights(pattern), _FIRST_DRAWS
    if weights[-1] == 0:
        return 0.0, 0.0
    # Each letter gets a die that shows nothing else, and a blank die stands for all other letters.
    layout = layout._replace(dice=np.arange(len(letters) + 1, dtype=np.uint8).reshape(-1, 1))
    while True:
        means = _means(layout, pattern, *_spread(pattern, weights, draws))
        # The draws are in order of mix, so the differences between neighbours measure the noise.
        variance = np.square(np.diff(means)).sum() / 2 / means.sum() ** 2
        if variance <= error**2:
            return weights[-1] / perm(len(shows), len(word)) * means.mean(), variance
        draws = int(draws * min(8, 1.03 * variance / error**2))


def _numbered(word: list[int]) -> tuple[list[int], list[int]]:
    """The word's pattern, and the letter that each number stands for."""
    letters = list(dict.fromkeys(word))
    return [letters.index(tile) for tile in word], letters


def _means(layout: Layout, pattern: _Pattern, extras: Tiles, seeds: NDArray[uint64]) -> Floats:
    """Each draw's mean of 1/k. Only those that the cache lacks are planted."""
    slots = (seeds & uint64(len(_CACHE) - 1)).view(np.int64)
    entries = _CACHE[slots]
    new = np.flatnonzero(entries ^ seeds > _MEAN)
    means = _plant_draws(layout, pattern.tiles, extras[new], seeds[new])
    _CACHE[slots[new]] = entries[new] = seeds[new] & ~_MEAN | np.rint(means * _MEAN).astype(uint64)
    return (entries & _MEAN) / _MEAN


@kernel
def _running_weights(pattern: _Pattern) -> Floats:
    """The running total of each mix's chance, times the ways to spell the word from its cells."""
    places = pattern.places
    chances, before = np.zeros(places[-1], float32), np.zeros(places[-1], float32)
    chances[0], reached = 1, 1
    for shows in pattern.shows:  # a die adds one to a digit, or shows none of the letters
        before, chances, furthest = chances, before, 0
        _scale(chances[:reached], before, max(0, 1 - shows.sum()))
        for letter, chance in enumerate(shows):
            if chance:
                furthest = places[letter]
                _add(chances[furthest:], before[:reached], chance)
        reached += furthest
    ways = np.ones(places[-1], float32)
    for letter, need in enumerate(pattern.needs):
        # Each count's stretch is the first stretch times a factor, so the first must change last.
        for count in range(places[letter + 1] // places[letter] - 1, -1, -1):
            orders, start = 1, count * places[letter]
            for taken in range(need):
                orders *= count - taken
            _scale(ways[start : start + places[letter]], ways, orders)
    running, total = np.empty(len(ways)), 0.0
    for mix in range(len(ways)):
        running[mix] = total = total + chances[mix] * ways[mix]
    return running


@wide_inline
def _scale(results: NDArray[float32], values: NDArray[float32], factor: float) -> None:
    for index in range(len(results)):
        results[index] = values[index] * float32(factor)


@wide_inline
def _add(totals: NDArray[float32], values: NDArray[float32], factor: float32) -> None:
    for index in range(len(values)):
        totals[index] += values[index] * factor


@kernel
def _spread(pattern: _Pattern, weights: Floats, draws: int) -> tuple[Tiles, NDArray[uint64]]:
    """Shares out the draws by weight. Each gets a seed, and its mix less the word's own tiles."""
    extras, seeds = np.empty((draws, len(pattern.needs)), np.uint8), np.empty(draws, uint64)
    first, scale = 0, draws / weights[-1]
    for mix in range(len(weights)):
        end, seed = int(weights[mix] * scale + 0.5), pattern.seed
        if end == first:
            continue
        for letter, need in enumerate(pattern.needs):
            count = mix % pattern.places[letter + 1] // pattern.places[letter]
            extras[first:end, letter], seed = count - need, scramble(seed + uint64(count))
        for number in range(end - first):
            seeds[first + number] = scramble(seed + uint64(number))
        first = end
    return extras, seeds


@kernel
def _plant_draws(layout: Layout, word: Tiles, extras: Tiles, seeds: NDArray[uint64]) -> Floats:
    """Each draw's mean of 1/k, where its spare dice are its extra letters and then blanks."""
    scratch, means = new_scratch(layout), np.empty(len(seeds))
    for first in range(0, len(seeds), DRAWS):
        draws = min(DRAWS, len(seeds) - first)
        scratch.spares.fill(len(layout.dice) - 1)
        for draw in range(draws):
            filled = 0
            for letter, extra in enumerate(extras[first + draw]):
                scratch.spares[draw, filled : filled + extra] = letter
                filled += extra
            roll(layout, scratch, seeds[first + draw :], draw)
        count_paths(layout, scratch, word, draws)
        for draw in range(draws):
            means[first + draw] = share(scratch, draw)
    return means
