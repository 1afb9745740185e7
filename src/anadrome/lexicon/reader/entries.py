"""From what a layout finds in a file to its words, with an account of all that was left out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from anadrome.lexicon.senses import SenseTable
from anadrome.lexicon.words import LONGEST_WORD, Lexicon, Word
from anadrome.runtime.errors import LimitError, excerpt

MOST_WORDS = 5_000_000
TOO_LONG = f"over the limit of {LONGEST_WORD} letters"

# Lists mark a word as new, or as in one lexicon only, with a sign after it: ZA+, ZZZ#.
_MARKED_WORD = re.compile(r"""(["'`]?)[“‘·]?([A-Za-z]+)[”’·]?\1 ?[#+$*^%&!~=°¢£†‡§]*""")  # noqa: RUF001


class Entry(NamedTuple):
    """What stands where a word should, and the definition beside it."""

    line: int | None
    text: str
    definition: str = ""
    is_heading: bool = False


@dataclass(frozen=True)
class Skipped:
    """The entries that were left out for one reason, and the first of them."""

    reason: str
    """A phrase for people, like "repeated". Its wording may change."""
    entries: int
    """How many."""
    example: str
    """The first, as the file has it."""
    line: int | None
    """The first's line, from 1, or None in a layout with no lines."""

    def __str__(self) -> str:
        place = f"line {self.line}: " if self.line else ""
        return f"{self.entries:,} {self.reason} ({place}{excerpt(self.example, 24)})"


class WordList(NamedTuple):
    """A file's words in its own order, without repeats."""

    words: list[Word]
    senses: SenseTable
    skipped: list[Skipped]

    def as_lexicon(self, name: str) -> Lexicon:
        return Lexicon._of_sorted(sorted(self.words), name, self.senses)


def word_in(text: str) -> str | None:
    """The word that a cell holds, in its own case and without quotes or marks."""
    if text.isascii() and text.isalpha():
        return text
    match = _MARKED_WORD.fullmatch(text)
    return match[2] if match else None


def case_of(text: str) -> str:
    """How a word is written. A title or header often differs from the list in this alone."""
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"


def check_count(entries: int) -> None:
    if entries > MOST_WORDS:
        raise LimitError(f"it is over the limit of {MOST_WORDS:,} words. Use a shorter list.")


def collect(entries: Iterable[Entry]) -> WordList:
    from anadrome.lexicon.reader.notation import resolve  # most commands need only the types here

    words: dict[Word, None] = {}
    definitions: list[tuple[Word, str]] = []
    skipped: dict[str, tuple[Entry, int]] = {}
    count = 0
    for entry in entries:
        check_count(count := count + (not entry.is_heading))
        word = (word_in(entry.text) or "").upper()
        if reason := _fault(entry, word, word in words):
            first, so_far = skipped.get(reason, (entry, 0))
            skipped[reason] = first, so_far + 1
            continue
        words[word] = None
        if entry.definition:
            definitions.append((word, entry.definition))
    return WordList(
        list(words),
        SenseTable.of(lambda: resolve(definitions)),
        [Skipped(reason, n, first.text, first.line) for reason, (first, n) in skipped.items()],
    )


def _fault(entry: Entry, word: Word, is_repeat: bool) -> str | None:
    if entry.is_heading:
        return "in a title or header"
    if not entry.text:
        return "with no word"
    if not word:
        return "of several words" if " " in entry.text else "with a character outside A to Z"
    if len(word) > LONGEST_WORD:
        return TOO_LONG
    return "repeated" if is_repeat and not entry.definition else None
