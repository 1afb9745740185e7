"""A position in Hangman, as a player sees it, and the record of a finished game."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.lexicon.words import LONGEST_WORD, Word
from anadrome.runtime.errors import IllegalError, LimitError, MalformedError, excerpt

Letter = str
"""One capital of a language's alphabet."""

BLANK = "_"
GAP = "/"
"""What a pattern has between two words. A secret has a space there."""
LIVES = 10
"""The lives that a game starts with, unless it says otherwise."""
MOST_LIVES = 26

# Phones curl an apostrophe, and turn three dots into an ellipsis.
_PHONE_MARKS = str.maketrans({"\u2018": "'", "\u2019": "'", "…": "..."})


@dataclass(frozen=True, init=False, slots=True)
class Puzzle:
    """The pattern, the letters missed and the lives left, in a game that is still going.

    Blanks are `_`, `.` or `?`, spaced or not. Without `lives`, the game began with ten.
    A `/` separates the words of a phrase. So does a space, unless the spaces only set letters or
    blanks apart, as in `h_ _ _o`. Raises `IllegalError` if it contradicts itself, or has ended.
    Its letters are folded in `language`, which must be that of the guesser's lexicon.

    >>> Puzzle("? e . . o", missed="t, a")
    Puzzle(pattern='_E__O', missed='AT', lives=8)
    >>> Puzzle("ice _____").pattern
    'ICE/_____'
    """

    pattern: str
    """Capitals, `_` for each blank, `/` between words, and any hyphens and apostrophes."""
    missed: str
    """Capitals, in alphabetical order."""
    lives: int
    """From 1 to 26."""
    language: Language = field(repr=False)
    """The language whose letters may be guessed."""
    unguessed: str = field(repr=False, compare=False)
    """The letters that a blank may hide, in alphabetical order."""

    def __init__(
        self,
        pattern: str,
        *,
        missed: str = "",
        lives: int | None = None,
        language: Language | str = "en",
    ) -> None:
        language = language_of(language)
        missed = "".join(sorted(set(parse_letters(missed, language, "misses"))))
        lives = max(1, LIVES - len(missed)) if lives is None else check_lives(lives)
        object.__setattr__(self, "pattern", _parse_pattern(pattern, language))
        object.__setattr__(self, "missed", missed)
        object.__setattr__(self, "lives", lives)
        object.__setattr__(self, "language", language)
        unguessed = language.letters
        for letter in self.pattern + missed:
            unguessed = unguessed.replace(letter, "")
        object.__setattr__(self, "unguessed", unguessed)
        self._check()

    def _check(self) -> None:
        shown = set(self.pattern)
        if both := shown.intersection(self.missed):
            raise IllegalError(
                f"{min(both)} is both in the pattern and among the misses. Take it out of one."
            )
        if BLANK not in self.pattern:
            raise IllegalError(f"{self.pattern} has no blanks left. Mark each blank with _.")
        if not self.unguessed:
            raise IllegalError("Every letter has been guessed, so no blank can be left.")


class Playthrough(NamedTuple):
    """A secret, and the letters guessed at it in their order."""

    word: Word
    """The secret, which may be a phrase."""
    guesses: str
    """The letters, in capitals."""

    @property
    def misses(self) -> int:
        """How many of the letters are not in the word."""
        return len({*self.guesses}.difference(self.word))

    @property
    def won(self) -> bool:
        """Whether every letter of the word was guessed."""
        return {*self.guesses}.issuperset(letters_of(self.word))


def puzzle_after(guesses: str, pattern: str, lives: int, language: Language) -> Puzzle:
    """The puzzle in which those letters, hits and misses alike, have been guessed."""
    missed = [letter for letter in guesses if letter not in pattern.upper()]
    return Puzzle(pattern, missed="".join(missed), lives=lives, language=language)


def pattern_of(secret: Word, guessed: str) -> str:
    """The secret, with a blank for each letter not yet guessed."""
    shown = guessed + " -'"
    return "".join([letter if letter in shown else BLANK for letter in secret]).replace(" ", GAP)


def letters_of(secret: str) -> str:
    """A secret without its spaces, hyphens and apostrophes."""
    return secret if secret.isalpha() else "".join(filter(str.isalpha, secret))


def parse_secret(text: str, language: Language = ENGLISH) -> str:
    """A typed word or phrase, folded, with one space between its words."""
    secret = language.fold(" ".join(text.replace(GAP, " ").translate(_PHONE_MARKS).split()))
    if BLANK in secret or not all(map(_word_in(language).fullmatch, secret.split(" "))):
        raise MalformedError(
            f"{excerpt(text)} is not a word or a phrase. "
            f"Use {language.name} letters, with spaces, hyphens or apostrophes between them."
        )
    return _within_limit(secret, text)


def parse_letters(text: str, language: Language, what: str) -> str:
    """Typed letters, folded, in their order and without the commas or spaces between them."""
    typed = "".join(text.replace(",", "").split())
    letters = language.fold(typed)
    if letters and not language.spells(letters):
        raise MalformedError(
            f"{excerpt(text)} is not a list of {what}. Use {language.name} letters."
        )
    if len(letters) > len(typed):  # a miss of Ä in German would not rule out A or E
        raise MalformedError(f"{excerpt(text)} is spelt {excerpt(letters)}. Give single letters.")
    return letters


def check_lives(lives: int) -> int:
    if not 1 <= lives <= MOST_LIVES:
        raise IllegalError(f"Lives must be from 1 to {MOST_LIVES}, not {lives}.")
    return lives


@cache
def _word_in(language: Language) -> re.Pattern[str]:
    """Matches a word of a pattern, with any apostrophes and hyphens."""
    run = f"[{language.letters}_]+"
    return re.compile(f"'?{run}(('|'?-'?){run})*'?")


def _parse_pattern(text: str, language: Language) -> str:
    plain = text.translate(_PHONE_MARKS).replace(".", BLANK).replace("?", BLANK).strip()
    is_word = _word_in(language).fullmatch
    if is_word(plain):  # an audit makes a great many puzzles, nearly all of this kind
        return _within_limit(plain, text)
    words = [language.fold("".join(word.split())) for word in re.split(_gaps_in(plain), plain)]
    if not all(map(is_word, words)):
        raise MalformedError(
            f"{excerpt(text)} is not a pattern. "
            f"Use {language.name} letters, _ . or ? for a blank, and / between words."
        )
    return _within_limit(GAP.join(words), text)


def _gaps_in(text: str) -> str:
    """A regular expression for the gaps between the words of a typed pattern.

    In `ice _____`, every space is a gap. But `h_ _ _o` spaces its blanks out: it has no `__`, and
    it has a space between two blanks, or on both sides of one. In such a pattern a gap is a slash,
    a wider space than the others, or a space between runs of letters, as in `ice c_ _ _m`.
    """
    if "__" in text or not re.search(r"_\s+_|(?<!\S)_(?!\S)", text):
        return r"\s*/\s*|\s+"
    narrowest = min(map(len, re.findall(r"\s+", text)), default=1)
    letter = r"[^\W\d_]"
    between_runs = rf"(?<={letter}{{2}})\s(?={letter})|(?<={letter})\s(?={letter}{{2}})"
    return rf"\s*/\s*|\s{{{narrowest + 1},}}|{between_runs}"


def _within_limit(parsed: str, typed: str) -> str:
    if len(parsed) > LONGEST_WORD:
        raise LimitError(f"{excerpt(typed)} is over the limit of {LONGEST_WORD} letters.")
    return parsed
