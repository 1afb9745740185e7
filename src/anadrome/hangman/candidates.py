"""The words that a puzzle leaves possible, and how a letter splits them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from anadrome.hangman.puzzle import ALPHABET, BLANK, Letter, Puzzle, pattern_of
from anadrome.lexicon.words import Word

_SHOWING = {letter: str.maketrans(ALPHABET, pattern_of(ALPHABET, letter)) for letter in ALPHABET}


def by_length(words: Iterable[Word]) -> dict[int, list[Word]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return dict(groups)


def fitting(words: Iterable[Word], puzzle: Puzzle) -> list[Word]:
    """The words that show the puzzle's letters, and have only unguessed ones under its blanks."""
    shape = re.compile(puzzle.pattern.replace(BLANK, f"[{puzzle.unguessed}]"))
    return list(filter(shape.fullmatch, words))


def partition(words: Iterable[Word], letter: Letter) -> dict[str, list[Word]]:
    """The words grouped by where the letter falls: for E, `_E__E` holds GENRE and TENSE."""
    parts = defaultdict(list)
    for word in words:
        parts[word.translate(_SHOWING[letter])].append(word)
    return parts


def commonest_letters(words: Sequence[Word], letters: Iterable[Letter]) -> list[Letter]:
    """The letters that occur in the words, commonest first. A repeat in a word counts again."""
    text = "".join(words)
    return sorted(filter(text.__contains__, letters), key=text.count, reverse=True)


def shares(words: Sequence[Word], letters: str) -> dict[Letter, float]:
    """For each of the letters, the share of the words that hold it."""
    holding = Counter(letter for word in words for letter in set(word))
    return {letter: holding[letter] / len(words) for letter in letters}
