"""Choosing one word from a set of anagrams, in a game like Jotto where they split alike."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from anadrome.guessing.position import Position
from anadrome.guessing.replies import ignores_places
from anadrome.lexicon.common import is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word, alphagram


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
    every = commonest_first(list(chain.from_iterable(sets.values())))
    chances = position.chances
    order = {word: (-chances.get(word, 0), is_unfit(word), at) for at, word in enumerate(every)}
    return [min(anagrams, key=order.__getitem__) for anagrams in sets.values()]


@lru_cache(maxsize=2)
def _candidates_by_letters(position: Position) -> dict[str, list[Word]]:
    sets: dict[str, list[Word]] = {}
    for word in position.candidates:
        sets.setdefault(alphagram(word), []).append(word)
    return sets
