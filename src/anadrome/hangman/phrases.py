"""Secrets of several words: reading them, and splitting a puzzle into one for each word."""

import os
import re
from collections.abc import Sequence

from anadrome.hangman.candidates import fitting
from anadrome.hangman.puzzle import BLANK, Puzzle, letters_of, parse_secret, puzzle_after
from anadrome.lexicon.catalog import LexiconSource, load_lexicon, names_a_file
from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.lexicon.reader import read_list
from anadrome.lexicon.reader.entries import Options
from anadrome.lexicon.words import Lexicon, Word

# The usual words in some places of an English phrase, likeliest first (the order is model-chosen).
# Lexicons lack most of them. Each key is a regular expression in which @ stands for the word, and
# the first that matches is used.
_USUAL = {
    "'@'": "N",
    "[A-Z_]'@": "S T LL RE M VE D",
    r"@'T\b": "DON CAN DIDN DOESN WON ISN WASN WOULDN HAVEN COULDN AIN AREN SHOULDN HASN WEREN",
    "@'": "I O D L Y",
    "-@-": "A O N",
    "@-|-@": "X E T A C B U",
    "@": "A I",
}
OTHERS_WEIGHT = 0.2
"""The usual words that fit weigh 1, 1/2, 1/3 and so on. All the other words share this much."""


def load_secrets(
    source: LexiconSource, language: Language | str | None
) -> tuple[Sequence[str], Language]:
    """Like `load_lexicon`, but it keeps phrases. The secrets are in alphabetical order."""
    stated = language_of(language) if language else None
    if isinstance(source, str | os.PathLike) and names_a_file(source):
        source = read_list(source, Options(language=stated, phrases=True)).words
    if isinstance(source, Lexicon | str | os.PathLike):
        lexicon = load_lexicon(source, language=stated)
        return lexicon.words, lexicon.language
    return sorted({parse_secret(each, stated or ENGLISH) for each in source}), stated or ENGLISH


def language_beside(lexicon: Lexicon, stated: Language | str | None) -> Language | None:
    """The language in which to read a list that goes with a lexicon.

    English is only a default, so it is left unstated, and a list in another language is refused.
    """
    return lexicon.language if stated or lexicon.language is not ENGLISH else None


def is_phrase(pattern: str) -> bool:
    """Whether a pattern or a secret has a gap, a hyphen or an apostrophe."""
    return not pattern.replace(BLANK, "A").isalpha()


def open_words(puzzle: Puzzle) -> list[tuple[Puzzle, list[Word]]]:
    """A puzzle for each word of a phrase that has a blank, with the usual words that fit there."""
    guessed, words = letters_of(puzzle.pattern) + puzzle.missed, []
    for match in re.finditer(r"\w*_\w*", puzzle.pattern):
        word = puzzle_after(guessed, match[0], puzzle.lives, puzzle.language)
        place = f"{puzzle.pattern[: match.start()]}@{puzzle.pattern[match.end() :]}"
        usual = next(listed for shape, listed in _USUAL.items() if re.search(shape, place))
        words.append((word, fitting(usual.split(), word) if word.language is ENGLISH else []))
    return words


def favouring(usual: Sequence[Word], words: Sequence[Word], weights: list[float]) -> list[float]:
    """The words' weights in a place where some of them are the usual ones."""
    ranked = {word: 1 / rank for rank, word in enumerate(usual, 1)}
    if ranked.keys().isdisjoint(words):
        return weights
    each = dict(zip(words, weights or [1.0] * len(words), strict=True))
    others = sum(weight for word, weight in each.items() if word not in ranked) or 1
    return [ranked.get(word, weight / others * OTHERS_WEIGHT) for word, weight in each.items()]
