"""Guesses that an ordinary player would think of. The best guess is often a word like TARSE."""

from functools import lru_cache

from anadrome.guessing.anagrams import one_of_each
from anadrome.guessing.position import WIN_BITS, Measure, Position
from anadrome.lexicon.common import common_words
from anadrome.lexicon.words import Word

_TRIED = 3


def is_everyday(word: Word) -> bool:
    return word in _everyday_words(len(word))


def everyday_contenders(position: Position) -> list[Word]:
    """The few legal everyday words that are most worth playing out. There may be none."""
    chances, everyday = position.chances, _everyday_words(position.game.length)
    guesses = position.candidates if position.left == 1 else position.legal
    bits = position._scores([word for word in guesses if word in everyday], Measure.ENTROPY)
    best = sorted(bits, key=lambda word: -bits[word] - WIN_BITS * chances.get(word, 0))[:_TRIED]
    # One word may stand for its anagrams, so long as it is an everyday word too.
    return [word for word in one_of_each(position, best) if word in everyday] or best


@lru_cache(maxsize=2)
def _everyday_words(length: int) -> frozenset[Word]:
    return frozenset(common_words(min_length=length, max_length=length))
