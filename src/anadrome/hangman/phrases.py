"""Secrets of several words: reading them, and splitting a puzzle into one for each word."""

import os
import re
from collections.abc import Sequence

from anadrome.hangman.puzzle import BLANK, Puzzle, letters_of, parse_secret, puzzle_after
from anadrome.lexicon.catalog import LexiconSource, load_lexicon, names_a_file
from anadrome.lexicon.reader import read_list
from anadrome.lexicon.reader.entries import Options
from anadrome.lexicon.words import Lexicon, Word

# Lexicons have none of these, but phrases do: "A", and the two halves of "DON'T" or "WE'LL".
ONE_LETTER = ("A", "I")
AFTER_APOSTROPHE = ("D", "LL", "M", "RE", "S", "T", "VE")
BEFORE_T = tuple(
    "AIN AREN CAN COULDN DIDN DOESN DON HASN HAVEN ISN SHOULDN WASN WEREN WON WOULDN".split()  # noqa: SIM905
)


def load_secrets(source: LexiconSource) -> Sequence[str]:
    """Like `load_lexicon`, but it keeps phrases. The result is in alphabetical order."""
    if isinstance(source, Lexicon):
        return source.words
    if not isinstance(source, str | os.PathLike):
        return sorted({parse_secret(secret) for secret in source})
    if names_a_file(source):
        return load_secrets(read_list(source, Options(phrases=True)).words)
    return load_lexicon(source).words


def is_phrase(pattern: str) -> bool:
    """Whether a pattern or a secret has a gap, a hyphen or an apostrophe."""
    return not pattern.replace(BLANK, "A").isalpha()


def open_words(puzzle: Puzzle) -> list[tuple[Puzzle, Sequence[Word]]]:
    """A puzzle for each word of a phrase that has a blank, with the special words for its place.

    Those are the ones above, such as S and LL after an apostrophe. They come before any lexicon's.
    """
    guessed = letters_of(puzzle.pattern) + puzzle.missed
    return [
        (puzzle_after(guessed, word[0], puzzle.lives), _special_words(word))
        for word in re.finditer("[A-Z_]+", puzzle.pattern)
        if BLANK in word[0]
    ]


def _special_words(word: re.Match[str]) -> Sequence[Word]:
    before, after = word.string[: word.start()], word.string[word.end() :]
    if re.search("[A-Z_]'$", before):
        return AFTER_APOSTROPHE
    return BEFORE_T if re.match(r"'T\b", after) else ONE_LETTER
