"""A position in Hangman, as a player sees it, and the record of a finished game."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from anadrome.lexicon.words import LONGEST_WORD, Word
from anadrome.runtime.errors import IllegalError, LimitError, MalformedError, excerpt

Letter = str
"""One of A to Z."""

ALPHABET = ascii_uppercase
BLANK = "_"
LIVES = 10
"""The lives that a game starts with, unless it says otherwise."""
MOST_LIVES = len(ALPHABET)


@dataclass(frozen=True, init=False, slots=True)
class Puzzle:
    """The pattern, the letters missed and the lives left, in a game that is still going.

    Blanks are `_`, `.` or `?`, spaced or not. Without `lives`, the game began with ten.
    A puzzle that contradicts itself, or has ended, raises `IllegalError`.

    >>> Puzzle("? e . . o", missed="t, a")
    Puzzle(pattern='_E__O', missed='AT', lives=8)
    """

    pattern: str
    """Capitals, and `_` for each blank."""
    missed: str
    """Capitals, in alphabetical order."""
    lives: int
    """From 1 to 26."""

    def __init__(self, pattern: str, *, missed: str = "", lives: int | None = None) -> None:
        missed = _parse_missed(missed)
        lives = max(1, LIVES - len(missed)) if lives is None else check_lives(lives)
        object.__setattr__(self, "pattern", _parse_pattern(pattern))
        object.__setattr__(self, "missed", missed)
        object.__setattr__(self, "lives", lives)
        self._check()

    @property
    def unguessed(self) -> str:
        """The letters that a blank may hide, in alphabetical order."""
        guessed = self.pattern + self.missed
        return "".join(letter for letter in ALPHABET if letter not in guessed)

    def _check(self) -> None:
        shown = set(self.pattern)
        if both := shown.intersection(self.missed):
            raise IllegalError(
                f"{min(both)} is both in the pattern and among the misses. Take it out of one."
            )
        if BLANK not in self.pattern:
            raise IllegalError(f"{self.pattern} has no blanks left. Mark each blank with _.")
        if len(shown) + len(self.missed) > len(ALPHABET):
            raise IllegalError("Every letter has been guessed, so no blank can be left.")


class Playthrough(NamedTuple):
    """A secret, and the letters guessed at it in their order."""

    word: Word
    """The secret."""
    guesses: str
    """The letters, in capitals."""

    @property
    def misses(self) -> int:
        """How many of the letters are not in the word."""
        return len({*self.guesses}.difference(self.word))

    @property
    def won(self) -> bool:
        """Whether every letter of the word was guessed."""
        return {*self.guesses}.issuperset(self.word)


def puzzle_after(guesses: str, pattern: str, lives: int) -> Puzzle:
    """The puzzle in which those letters, hits and misses alike, have been guessed."""
    missed = [letter for letter in guesses if letter not in pattern.upper()]
    return Puzzle(pattern, missed="".join(missed), lives=lives)


def pattern_of(secret: Word, guessed: str) -> str:
    """The secret, with a blank for each letter not yet guessed."""
    return "".join([letter if letter in guessed else BLANK for letter in secret])


def check_lives(lives: int) -> int:
    if not 1 <= lives <= MOST_LIVES:
        raise IllegalError(f"Lives must be from 1 to {MOST_LIVES}, not {lives}.")
    return lives


def _parse_pattern(text: str) -> str:
    # Phones turn three dots into an ellipsis.
    pattern = "".join(text.split()).replace("…", "...").replace(".", BLANK).replace("?", BLANK)
    if not _is_letters(pattern.replace(BLANK, "A")):
        raise MalformedError(
            f"{excerpt(text)} is not a pattern. Use the letters A to Z, and _ . or ? for a blank."
        )
    if len(pattern) > LONGEST_WORD:
        raise LimitError(f"{excerpt(text)} is over the limit of {LONGEST_WORD} letters.")
    return pattern.upper()


def _parse_missed(text: str) -> str:
    letters = "".join(text.replace(",", "").split())
    if letters and not _is_letters(letters):
        raise MalformedError(f"{excerpt(text)} is not a list of misses. Use the letters A to Z.")
    return "".join(sorted(set(letters.upper())))


def _is_letters(text: str) -> bool:
    return text.isascii() and text.isalpha()
