"""Guesses that an ordinary player would think of. The best guess is often a word like TARSE.

In a game like Jotto anagrams split alike, so the most familiar one stands for its set.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from anadrome.guessing.game import Game
from anadrome.guessing.position import WIN_BITS, Measure, Position
from anadrome.guessing.replies import ignores_places
from anadrome.lexicon.common import common_words, is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Lexicon, Word, alphagram

_TRIED = 3


def one_of_each(position: Position, words: Iterable[Word]) -> list[Word]:
    """The words in order, with each set of anagrams replaced by its best word.

    That is the set's likeliest candidate, if it has any. Among equals it is the commonest word
    that gives no offence.
    """
    if not ignores_places(position.game):
        return list(words)
    sets: dict[str, list[Word]] = {}
    for word in words:
        letters = alphagram(word)
        sets.setdefault(letters, _candidates_by_letters(position).get(letters, [word]))
    chances, language = position.chances, position.game.language
    every = commonest_first(list(chain.from_iterable(sets.values())), language)
    order = {w: (-chances.get(w, 0), is_unfit(w, language), at) for at, w in enumerate(every)}
    return [min(anagrams, key=order.__getitem__) for anagrams in sets.values()]


@lru_cache(maxsize=2)
def _candidates_by_letters(position: Position) -> dict[str, list[Word]]:
    sets: dict[str, list[Word]] = {}
    for word in position.candidates:
        sets.setdefault(alphagram(word), []).append(word)
    return sets


def is_everyday(game: Game, word: Word) -> bool:
    return word in _everyday_words(game._lexicon, game.length)


def everyday_contenders(position: Position) -> list[Word]:
    """The few legal everyday words that are most worth playing out. There may be none."""
    game, chances = position.game, position.chances
    everyday = _everyday_words(game._lexicon, game.length)
    guesses = position.candidates if position.left == 1 else position.legal
    bits = position._scores([word for word in guesses if word in everyday], Measure.ENTROPY)
    best = sorted(bits, key=lambda word: -bits[word] - WIN_BITS * chances.get(word, 0))[:_TRIED]
    # One word may stand for its anagrams, so long as it is an everyday word too.
    return [word for word in one_of_each(position, best) if word in everyday] or best


@lru_cache(maxsize=8)
def _everyday_words(lexicon: Lexicon | str, length: int) -> frozenset[Word]:
    return frozenset(common_words(lexicon, min_length=length, max_length=length))
