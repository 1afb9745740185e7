"""The words that a puzzle leaves possible, and how a letter splits them.

Where a function takes `weights`, there is one for each word, or none if all are equally likely.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.puzzle import BLANK, Letter, Puzzle, pattern_of
from anadrome.lexicon.language import LANGUAGES, Language, letter_numbers
from anadrome.lexicon.words import Word

_LETTERS = "".join({letter for language in LANGUAGES.values() for letter in language.letters})
_SHOWING = {letter: str.maketrans(_LETTERS, pattern_of(_LETTERS, letter)) for letter in _LETTERS}


def by_length(words: Iterable[Word]) -> dict[int, list[Word]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return dict(groups)


def fitting(words: Iterable[Word], puzzle: Puzzle, part: str = "") -> list[Word]:
    """The words that fit the puzzle's pattern, or a part of it. No blank hides a guessed letter."""
    shape = re.compile((part or puzzle.pattern).replace(BLANK, f"[{puzzle.unguessed}]"))
    return list(filter(shape.fullmatch, words))


def partition(words: Iterable[Word], letter: Letter) -> dict[str, list[Word]]:
    """The words grouped by where the letter falls: for E, `_E__E` holds GENRE and TENSE."""
    parts = defaultdict(list)
    for word in words:
        parts[word.translate(_SHOWING[letter])].append(word)
    return parts


def commonest_letters(
    words: Sequence[Word],
    letters: Iterable[Letter],
    language: Language,
    weights: Sequence[float] = (),
) -> list[Letter]:
    """The letters that occur in the words, commonest first. A repeat in a word counts again."""
    text = "".join(words)
    present = filter(text.__contains__, letters)
    if not weights:
        return sorted(present, key=text.count, reverse=True)
    totals = np.bincount(spellings(words, language).ravel(), np.repeat(weights, len(words[0])))
    return sorted(present, key=lambda letter: -totals[language.letters.index(letter)])


def shares(words: Sequence[Word], puzzle: Puzzle, weights: Sequence[float]) -> dict[Letter, float]:
    """For each unguessed letter, the share of the weight that is in words with it."""
    letters = puzzle.language.letters
    holds = np.zeros((len(letters), len(words)), bool)
    holds[spellings(words, puzzle.language).T, np.arange(len(words))] = True
    each = np.array(weights) if weights else np.ones(len(words))
    share = ((holds * each).sum(axis=1) / each.sum()).clip(0, 1).tolist()
    return {letter: share[letters.index(letter)] for letter in puzzle.unguessed}


def weights_of(words: Sequence[Word], known: Mapping[Word, float]) -> list[float]:
    """Their weights, scaled so that no sum overflows. The list is empty if none has any weight."""
    weights = [known.get(word, 0.0) for word in words] if known else []
    heaviest = max(weights, default=0)
    return [weight / heaviest for weight in weights] if heaviest else []


def spellings(words: Sequence[Word], language: Language) -> NDArray[np.uint8]:
    """Words of one length, as a row of letters' numbers for each."""
    return np.frombuffer(letter_numbers("".join(words), language), np.uint8).reshape(len(words), -1)
