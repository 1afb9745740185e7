"""Turns the entries that a parser finds into words, and counts those that are left out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anadrome.lexicon.forms import Form, FormTable
from anadrome.lexicon.language import ENGLISH, LANGUAGES, Language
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
_LONG_LIST = 200  # among this many words, even a tenth with accents means that it is not English


class Options(NamedTuple):
    """How the user wants a list read. `read_words` describes these."""

    format: str | None = None
    column: str | int | None = None
    accents: str | None = None
    language: Language | None = None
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
    weighed: list[tuple[Word, ListEntry]]  # for weights: each entry's word, or "", and the entry
    language: Language
    forms: FormTable
    format: str = ""
    encoding: str | None = None  # named only if it is no UTF

    def as_lexicon(self, name: str) -> Lexicon:
        return Lexicon._of_sorted(sorted(self.words), name, self.senses, self.language, self.forms)


def word_in(text: str) -> str | None:
    """The word that a cell holds, in its own case and without quotes or marks. Any accents stay."""
    return text if text.isalpha() else (match := _MARKED_WORD.fullmatch(text)) and match[2]


def is_one_list(words: Sequence[str]) -> bool:
    """Whether the words look like one list: in alphabetical order, or many of one length."""
    is_one_length = len(words) > 8 and len(set(map(len, words))) == 1
    return is_one_length or list(words) == sorted(words, key=str.upper)


def check_count(entries: int) -> None:
    if entries > MOST_WORDS:
        raise LimitError(f"it is over the limit of {MOST_WORDS:,} words. Use a shorter list.")


def collect(entries: Iterable[ListEntry], options: Options) -> WordList:
    """Keeps the entries that are words, and counts the others by the reason that they are not."""
    from anadrome.lexicon.reader.notation import sense_table  # most commands only need the types

    words: dict[Word, None] = {}
    definitions: list[tuple[Word, str]] = []
    skipped: dict[str, tuple[ListEntry, int]] = {}
    spellings: dict[Word, list[str]] = {}  # only of the words that folding changes
    weighed = []
    language = options.language or ENGLISH
    count = plain = accented = numbers = 0
    for entry in entries:
        check_count(count := count + (not entry.is_heading))
        written = "" if entry.is_heading else word_in(entry.text) or ""
        if options.phrases and not entry.is_heading and _PHRASE.fullmatch(entry.text):
            written = " ".join(entry.text.replace("\u2019", "'").split())
        word = _folded(written, language, options.accents)
        plain += bool(written) and written.isascii()
        accented += not entry.is_heading and _has_other_letters(written or entry.text)
        if word and (word in spellings or word.lower() != written.lower()):
            # If COTE came before CÔTE, that plain spelling is one of the word's too.
            earlier = spellings.setdefault(word, [word.lower()] if word in words else [])
            earlier.append(written.lower() if written.isupper() else written)
        numbers += bool(entry.number)
        if options.weights and not entry.is_heading:
            if not entry.number:
                raise MalformedError(f"{entry.place} needs one number beside it, as its weight.")
            weighed.append((word if len(word) <= LONGEST_WORD else "", entry))
        if reason := _reason_to_skip(entry, word, word in words and not options.weights, language):
            first, so_far = skipped.get(reason, (entry, 0))
            skipped[reason] = first, so_far + 1
            continue
        words[word] = None
        if entry.definition:
            definitions.append((word, entry.definition))
    if not (options.language or options.accents):
        _check_english(accented, plain + accented)
    return WordList(
        list(words),
        sense_table(definitions),
        [Skipped(reason, n, first.text, first.line) for reason, (first, n) in skipped.items()],
        [],
        numbers > 0,
        weighed,
        language,
        _forms(words, spellings) if spellings else FormTable(),
    )


def _forms(words: Iterable[Word], spellings: dict[Word, list[str]]) -> FormTable:
    return FormTable.of({w: Form((*dict.fromkeys(spellings.get(w, ())),)) for w in words})


def _folded(written: str, language: Language, accents: str | None) -> Word:
    """A word or phrase in the language's capitals, or nothing if it cannot be spelt in them."""
    word = language.fold(written)
    is_spelt = language.spells(word if word.isalpha() else re.sub("[ '-]", "", word))
    is_kept = accents != "skip" or word.lower() == written.lower()
    return word if is_spelt and is_kept else ""


def _has_other_letters(text: str) -> bool:
    """Whether it has a letter beyond A to Z, even among the signs that a wrong code page gives."""
    return not text.isascii() and any(each.isalpha() and not each.isascii() for each in text)


def _check_english(accented: int, total: int) -> None:
    """Refuses to fold another language's words as English ones, which would turn AÑO into ANO."""
    if accented > total / (10 if total >= _LONG_LIST else 2):
        raise MalformedError(
            f"{accented:,} of its {total:,} words have letters beyond A to Z. "
            f"Set `language` to one of: {', '.join(LANGUAGES)}."
        )


def _reason_to_skip(
    entry: ListEntry, word: Word, is_repeat: bool, language: Language
) -> str | None:
    if entry.is_heading:
        return "in a title or header"
    if not entry.text:
        return "with no word"
    if not word:
        stray = f"with a character outside the {language.name} alphabet"
        return "of several words" if " " in entry.text else stray
    if len(word) > LONGEST_WORD:
        return TOO_LONG
    return "repeated" if is_repeat and not entry.definition else None
