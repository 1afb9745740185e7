"""Choosing among guesses that are equally good, such as anagrams in Jotto."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from anadrome.guessing.rules.game import Game
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import ignores_places
from anadrome.lexicon.common import is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word, alphagram


def letters_of(game: Game, word: Word) -> str:
    """All of a word that replies can see. Words that share it split the candidates alike."""
    return alphagram(word) if ignores_places(game) else word


def one_of_each(position: Position, words: Iterable[Word]) -> list[Word]:
    """The words in order, with one for each set of anagrams that replies cannot tell apart.

    Its candidates are equals, and beat the rest. Of those it is the commonest that is fit to say.
    """
    if not ignores_places(position.game):
        return list(words)
    spellings: dict[str, list[Word]] = {}
    for word in words:
        letters = letters_of(position.game, word)
        spellings.setdefault(letters, _candidates_by_letters(position).get(letters, [word]))
    every = commonest_first(list(chain.from_iterable(spellings.values())))
    order = {word: (is_unfit(word), place) for place, word in enumerate(every)}
    return [min(each, key=order.__getitem__) for each in spellings.values()]


@lru_cache(maxsize=2)
def _candidates_by_letters(position: Position) -> dict[str, list[Word]]:
    spellings: dict[str, list[Word]] = {}
    for word in position.candidates:
        spellings.setdefault(alphagram(word), []).append(word)
    return spellings
