"""The ways in which the dice can show a word's tiles.

Take the dice in order. Each either shows a letter that is still needed, or is spare. The table
holds the weight of finishing from each state: the letters still needed, as a number with one digit
a letter, and how many more dice may be spare. Its last entry is the permanent of the
letter-by-die matrix, apart from the order of equal letters.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import MOST_LETTERS, Tiles
from anadrome.boggle.kernels.random import Stream, fraction
from anadrome.runtime.jit import inline, kernel


class Deals(NamedTuple):
    counts: NDArray[np.int64]
    """How many of each letter the word has."""
    places: NDArray[np.int64]
    """What each letter's digit is worth in a state."""
    weights: NDArray[np.float64]
    """By the letters still needed, and then by the spare dice left."""


@kernel
def deals_for(dice: Tiles, word: Tiles) -> Deals:
    counts, places = np.zeros(MOST_LETTERS, np.int64), np.zeros(MOST_LETTERS, np.int64)
    for tile in word:
        counts[tile] += 1
    states = 1
    for letter in range(MOST_LETTERS):
        places[letter] = states
        states *= counts[letter] + 1
    deals = Deals(counts, places, np.ones((states, len(dice) - len(word) + 1)))
    _weigh(deals, dice, np.zeros(MOST_LETTERS, np.int64))
    return deals


@inline
def _weigh(deals: Deals, dice: Tiles, needed: NDArray[np.int64]) -> None:
    weights, tiles_needed = deals.weights, 0
    for state in range(1, len(weights)):
        tiles_needed += _count_up(needed, deals.counts)
        weight = 0.0  # of going on with this die spare
        for spare in range(weights.shape[1]):
            for letter in dice[len(dice) - tiles_needed - spare]:
                if needed[letter]:
                    weight += weights[state - deals.places[letter], spare] / dice.shape[1]
            weights[state, spare] = weight


@inline
def _count_up(digits: NDArray[np.int64], largest: NDArray[np.int64]) -> int:
    """Adds one to a number, and returns the change in the sum of its digits."""
    change, place = 1, 0
    while digits[place] == largest[place]:
        change -= digits[place]
        digits[place] = 0
        place += 1
    digits[place] += 1
    return change


@inline
def spelling_chance(deals: Deals, dice: Tiles, word: Tiles) -> float:
    """The chance that one given path spells the word."""
    chance: float = deals.weights[-1, -1]
    for count in deals.counts:
        for order in range(2, count + 1):
            chance *= order
    for taken in range(len(word)):
        chance /= len(dice) - taken
    return chance


@inline
def draw_spare_dice(
    deals: Deals, dice: Tiles, stream: Stream, needed: NDArray[np.int64], spares: Tiles
) -> None:
    """Fills `spares` with the dice that are off a path, given that the path spells the word."""
    for letter in range(MOST_LETTERS):
        needed[letter] = deals.counts[letter]
    state, spare = len(deals.weights) - 1, len(spares)
    for die in range(len(dice)):
        if spare == 0:
            return
        target = fraction(stream) * deals.weights[state, spare] * dice.shape[1]
        for letter in dice[die]:
            if needed[letter]:
                target -= deals.weights[state - deals.places[letter], spare]
                if target < 0:
                    needed[letter] -= 1
                    state -= deals.places[letter]
                    break
        else:
            spare -= 1
            spares[spare] = die
