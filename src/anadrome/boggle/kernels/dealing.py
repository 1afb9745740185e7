"""The ways in which the dice can show a word's tiles.

Take the dice in order. Each either shows a letter that is still needed, or is spare. The table
holds the weight of finishing from each state: the letters still needed, as a number with one digit
a letter, and how many more dice may be spare. Its last entry is the permanent of the
letter-by-die matrix, apart from the order of equal letters.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import FACES, MOST_LETTERS, Counts, Floats, Tiles
from anadrome.boggle.kernels.random import Stream, fraction
from anadrome.runtime.jit import inline, kernel


class Deals(NamedTuple):
    letters: Tiles
    """The word's different letters, in order."""
    counts: Counts
    """How many of each letter the word has."""
    places: Counts
    """What each letter's digit is worth in a state."""
    weights: Floats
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
    deals = Deals(
        np.flatnonzero(counts).astype(np.uint8),
        counts,
        places,
        np.zeros((states, len(dice) - len(word) + 1)),
    )
    deals.weights[0] = 1
    _weigh(deals, dice, np.zeros(MOST_LETTERS, np.int64), np.zeros(MOST_LETTERS, uint64))
    return deals


@inline
def _weigh(deals: Deals, dice: Tiles, needed: Counts, back: NDArray[uint64]) -> None:
    """Fills the table in order. A die that shows a needed letter leads to an earlier entry.

    `back[letter]` is the distance to that entry. For a letter that is not needed it is 0, so the
    letter adds the entry that is being made, which is still 0. That saves a branch.
    """
    width, tiles_needed, face_chance = deals.weights.shape[1], 0, 1 / FACES
    weights, entry = deals.weights.flat, uint64(width)
    for _ in range(1, len(deals.weights)):
        for letter in deals.letters:  # adds one to the state
            if needed[letter] < deals.counts[letter]:
                needed[letter] += 1
                tiles_needed, back[letter] = tiles_needed + 1, deals.places[letter] * width
                break
            tiles_needed, needed[letter], back[letter] = tiles_needed - needed[letter], 0, 0
        weight = 0.0  # of going on with this die spare
        for spare in range(width):
            shown, die = 0.0, uint64(len(dice) - tiles_needed - spare)
            for face in range(FACES):
                shown += weights[entry - back[dice[die, face]]]
            weight += shown * face_chance
            weights[entry] = weight
            entry += uint64(1)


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
    deals: Deals, dice: Tiles, stream: Stream, needed: Counts, spares: Tiles
) -> None:
    """Fills `spares` with the dice that are off a path, given that the path spells the word."""
    for letter in range(MOST_LETTERS):
        needed[letter] = deals.counts[letter]
    state, spare = len(deals.weights) - 1, len(spares)
    for die in range(len(dice)):
        if spare == 0:
            return
        target = fraction(stream) * deals.weights[state, spare] * FACES
        for face in range(FACES):
            letter = dice[die, face]
            if needed[letter]:
                target -= deals.weights[state - deals.places[letter], spare]
                if target < 0:
                    needed[letter] -= 1
                    state -= deals.places[letter]
                    break
        else:
            spare -= 1
            spares[spare] = die


@kernel
def count_spellable(dice: Tiles, tiles: Tiles, starts: Counts) -> int:
    """How many words the dice can show. Their `tiles` lie end to end, and begin at `starts`."""
    count = 0
    for word in range(len(starts) - 1):
        count += deals_for(dice, tiles[starts[word] : starts[word + 1]]).weights[-1, -1] > 0
    return count
