"""Turns the entries that a parser finds into words, and counts those that are left out."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anadrome.lexicon.senses import SenseTable
from anadrome.lexicon.words import LONGEST_WORD, Lexicon, Word
from anadrome.runtime.errors import LimitError, MalformedError, excerpt

SAMPLE = 500  # how many lines or rows are looked at to tell a layout
MOST_WORDS = 5_000_000
TOO_LONG = f"over the limit of {LONGEST_WORD} letters"

# Lists mark a word as new, or as in one lexicon only, with a sign after it: ZA+, ZZZ#.
_MARKED_WORD = re.compile(r"""(["'`]?)[“‘·]?([^\W\d_]+)[”’·]?\1 ?[#+$*^%&!~=°¢£†‡§]*""")
_PHRASE = re.compile(r"[^\W\d_]++(?:[ '\u2019-]++[^\W\d_]++)*")
# A line that reads as a word and its meaning: "wug a bird", "wug bird [n]" or "wug   small bird".
DEFINING = re.compile(r"(?i)\S+ +(?:(?:an?|the|to|one) |\(|.*\[| \S+(?: \S+)+$)")
NUMBER = re.compile(r"[-+]?\.?\d[\d.,]*+(?:[eE][-+]?\d+)?%?")
MISSING = ("nan", "na", "inf", "null", "none")  # what programs write for a missing number
# Unicode does not split these letters into a plain letter and an accent.
_SPELLINGS = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "ẞ": "SS"}
_FOLDING = str.maketrans({**_SPELLINGS, **dict.fromkeys(map(chr, range(0x300, 0x370)), "")})


class Options(NamedTuple):
    """How the user wants a list read. `read_words` describes these."""

    format: str | None = None
    column: str | int | None = None
    accents: str = "skip"
    phrases: bool = False  # whether to keep entries like ICE CREAM, for Hangman's secrets
    weights: bool = False  # whether each entry must have a number, which is its weight


class ListEntry(NamedTuple):
    """One line or cell that should hold a word, with the definition or number beside it."""

    line: int | None
    text: str
    definition: str = ""
    number: str = ""
    is_heading: bool = False

    @property
    def place(self) -> str:
        """For a message, like "line 3: 'wug'" in a file with lines."""
        return f"line {self.line}: " * bool(self.line) + excerpt(self.text, 24)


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
        return f"{self.entries:,} {self.reason} ({ListEntry(self.line, self.example).place})"


class WordList(NamedTuple):
    """A file's words in its own order, without repeats."""

    words: list[Word]
    senses: SenseTable
    skipped: list[Skipped]
    notices: list[str]  # what was in doubt, each with the argument that would settle it
    has_numbers: bool  # whether counts or scores stood beside the words
    weighed: list[tuple[Word, ListEntry]]  # for weights: each entry, after its word if it has one
    format: str = ""
    encoding: str | None = None  # named only if it is no UTF

    def as_lexicon(self, name: str) -> Lexicon:
        return Lexicon._of_sorted(sorted(self.words), name, self.senses)


def word_in(text: str) -> str | None:
    """The word that a cell holds, in its own case and without quotes or marks. Any accents stay."""
    return text if text.isalpha() else (match := _MARKED_WORD.fullmatch(text)) and match[2]


def fold(text: str) -> str:
    """Text in upper case and without accents: Café is CAFE."""
    return unicodedata.normalize("NFKD", text.upper()).translate(_FOLDING)


def is_one_list(words: Sequence[str]) -> bool:
    """Whether the words look like one list: in alphabetical order, or many of one length."""
    is_one_length = len(words) > 8 and len(set(map(len, words))) == 1
    return is_one_length or list(words) == sorted(words, key=str.upper)


def check_count(entries: int) -> None:
    if entries > MOST_WORDS:
        raise LimitError(f"it is over the limit of {MOST_WORDS:,} words. Use a shorter list.")


def collect(entries: Iterable[ListEntry], options: Options) -> WordList:
    """Keeps the entries that are words, and counts the others by the reason that they are not."""
    from anadrome.lexicon.reader.notation import resolve  # most commands need only the types here

    words: dict[Word, None] = {}
    definitions: list[tuple[Word, str]] = []
    skipped: dict[str, tuple[ListEntry, int]] = {}
    weighed = []
    count = accented = numbers = 0
    for entry in entries:
        check_count(count := count + (not entry.is_heading))
        written = "" if entry.is_heading else word_in(entry.text) or ""
        if options.phrases and not entry.is_heading and _PHRASE.fullmatch(entry.text):
            written = " ".join(entry.text.replace("\u2019", "'").split())
        word = written.upper()
        if not written.isascii():
            word = fold(written)
            accented += (folds := word.isascii() and bool(_PHRASE.fullmatch(word)))
            word = word if folds and options.accents == "fold" else ""
        numbers += bool(entry.number)
        if options.weights and not entry.is_heading:
            if not entry.number:
                raise MalformedError(f"{entry.place} needs one number beside it, as its weight.")
            weighed.append((word if len(word) <= LONGEST_WORD else "", entry))
        if reason := _reason_to_skip(entry, word, word in words and not options.weights):
            first, so_far = skipped.get(reason, (entry, 0))
            skipped[reason] = first, so_far + 1
            continue
        words[word] = None
        if entry.definition:
            definitions.append((word, entry.definition))
    advice = f'Set `accents="fold"` to keep the {accented:,} with accents, reading É as E.'
    return WordList(
        list(words),
        SenseTable.of(lambda: resolve(definitions)),
        [Skipped(reason, n, first.text, first.line) for reason, (first, n) in skipped.items()],
        [advice] if accented and options.accents != "fold" else [],
        numbers > 0,
        weighed,
    )


def _reason_to_skip(entry: ListEntry, word: Word, is_repeat: bool) -> str | None:
    if entry.is_heading:
        return "in a title or header"
    if not entry.text:
        return "with no word"
    if not word:
        return "of several words" if " " in entry.text else "with a character outside A to Z"
    if len(word) > LONGEST_WORD:
        return TOO_LONG
    return "repeated" if is_repeat and not entry.definition else None
