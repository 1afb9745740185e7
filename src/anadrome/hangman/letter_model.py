"""Which letters an unlisted word is likely to hold, judged by how listed words are spelled.

The model is a letter n-gram with Kneser-Ney smoothing, laid out as an automaton: a context is the
longest run of recent letters that training saw, and each letter leads to the next context.
Its symbols are the letters' numbers and then the edge, which ends one word and starts the next.
`MEMORY` and `DISCOUNTS` were chosen by trying them on words that were held out from training.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.puzzle import BLANK, Letter, Puzzle
from anadrome.lexicon.language import Language, letter_numbers
from anadrome.lexicon.words import Lexicon, Word

MEMORY = 6
"""The most letters in a context."""
DISCOUNTS = np.array([0, 0.8, 1.3, 1.7], np.float32)
"""How much of a count of 0, 1, 2 or 3 and over is handed to the next shorter context."""
PARTICLES = 2000
MOST_LETTERS = 3_000_000
"""A list with more letters than this is sampled."""
MOST_CONTEXTS = 1_000_000
"""The most contexts of one length. Random strings exceed it, and get a shorter memory."""

Indices = NDArray[np.intp]
Weights = NDArray[np.float32]

_training = Lock()


class Particles(NamedTuple):
    """Weighted ways to fill in a pattern's blanks, up to some place."""

    context: Indices
    held: Indices
    """A bit for each letter put under a blank."""
    weight: Weights


class Level(NamedTuple):
    """The contexts of one length."""

    places: Indices
    """The places in the text that follow a context of this length."""
    contexts: Indices
    """For each of those places, the number of its context."""
    shorter: Indices
    """For each context, the one that is left without its oldest symbol."""


class LetterModel:
    def __init__(self, words: Sequence[Word], language: Language) -> None:
        sample = words[:: 1 + sum(map(len, words)) // MOST_LETTERS]
        text = np.array(letter_numbers(f" {' '.join(sample)} ", language), np.intp)
        self._symbols = symbols = len(language.letters) + 1
        levels = list(_levels(text, symbols))
        self._chance = np.concatenate(list(_smoothed(text, levels, symbols)))
        self._next = np.concatenate(list(_transitions(text, levels, symbols)))

    def chances(self, puzzle: Puzzle) -> dict[Letter, float]:
        """For each unguessed letter, the chance that some blank hides it."""
        letters, edge = puzzle.language.letters, self._symbols - 1
        unguessed = np.array([letters.index(letter) for letter in puzzle.unguessed])
        start = self._next[0, edge:]
        particles = Particles(start, np.zeros(1, np.intp), np.ones(1, np.float32))
        for letter in puzzle.pattern:
            if letter == BLANK:
                particles = self._branch(_thinned(particles), unguessed)
            else:
                particles = self._follow(particles, letters.index(letter))
        _, held, weight = _thinned(self._follow(particles, edge))
        chances = (held >> unguessed[:, None] & 1) * weight / weight.sum()
        return dict(zip(puzzle.unguessed, chances.sum(axis=1).clip(0, 1).tolist(), strict=True))

    def _follow(self, particles: Particles, symbol: int) -> Particles:
        cells = particles.context * self._symbols + symbol
        weight = particles.weight * self._chance.take(cells)
        return Particles(self._next.take(cells), particles.held, weight / weight.sum())

    def _branch(self, particles: Particles, letters: Indices) -> Particles:
        cells = particles.context[:, None] * self._symbols + letters
        held = particles.held[:, None] | 1 << letters
        weight = particles.weight[:, None] * self._chance.take(cells)
        return Particles(self._next.take(cells).ravel(), held.ravel(), weight.ravel())


def model_of(lexicon: Lexicon) -> LetterModel:
    """The lexicon's model, trained once however many threads ask."""
    with _training:
        return _trained(lexicon)


@lru_cache(maxsize=2)
def _trained(lexicon: Lexicon) -> LetterModel:
    return LetterModel(lexicon.words, lexicon.language)


def _thinned(particles: Particles) -> Particles:
    """Keeps at most `PARTICLES`, sampled at even steps of weight so that results repeat."""
    if len(particles.weight) <= PARTICLES:
        return particles
    weight = particles.weight * (PARTICLES / particles.weight.sum())
    kept = np.flatnonzero(np.diff((weight.cumsum() + 0.5).astype(np.int32), prepend=0))
    # A particle lighter than one step takes on the weight of those dropped around it.
    return Particles(particles.context[kept], particles.held[kept], weight[kept].clip(1))


def _levels(text: Indices, symbols: int) -> Iterator[Level]:
    """The contexts of each length from 0 up. None reaches back past its word's start."""
    places = np.arange(1, len(text))
    contexts = np.zeros_like(places)
    yield Level(places, contexts, np.zeros(1, np.intp))
    for length in range(1, MEMORY + 1):
        if length > 1:
            within = text[places - length + 1] != symbols - 1
            places, contexts = places[within], contexts[within]
        longer = contexts * symbols + text[places - length]
        seen = np.bincount(longer) > 0
        if seen.sum() > MOST_CONTEXTS:
            return
        contexts = (seen.cumsum() - 1)[longer]
        yield Level(places, contexts, np.flatnonzero(seen) // symbols)


def _counts(text: Indices, level: Level, symbols: int) -> Weights:
    """How often each symbol follows each context."""
    cells = level.contexts * symbols + text[level.places]
    counts = np.bincount(cells, minlength=len(level.shorter) * symbols)
    return counts.astype(np.float32).reshape(-1, symbols)


def _smoothed(text: Indices, levels: list[Level], symbols: int) -> Iterator[Weights]:
    """For each level, the chance of each symbol after each context."""
    chance = np.full((1, symbols), 1 / symbols, np.float32)
    for level, longer in zip(levels, [*levels[1:], None], strict=True):
        counts = _counts(text, level, symbols)
        if longer:
            # Kneser and Ney: count the different longer contexts, not the times seen.
            counts[longer.shorter] = 0
            context, symbol = np.nonzero(_counts(text, longer, symbols))
            np.add.at(counts, (longer.shorter[context], symbol), np.float32(1))
        discount = DISCOUNTS[counts.clip(0, len(DISCOUNTS) - 1).astype(np.uint8)]
        spare = discount.sum(axis=1, keepdims=True) * chance[level.shorter]
        chance = (counts - discount + spare) / counts.sum(axis=1, keepdims=True)
        yield chance


def _transitions(text: Indices, levels: list[Level], symbols: int) -> Iterator[NDArray[np.int32]]:
    """For each level, the context that each symbol leads to, numbered across all levels."""
    table = np.zeros((1, symbols), np.int32)
    first = 0
    for level, longer in zip(levels, [*levels[1:], None], strict=True):
        table = table[level.shorter]
        first += len(level.shorter)
        if longer:
            before = np.zeros_like(text)
            before[level.places] = level.contexts
            table[before[longer.places - 1], text[longer.places - 1]] = first + longer.contexts
        yield table
