"""The names that people give to columns, fields and lists, and picking one of those."""

import re
from collections.abc import Iterable, Sequence

from anadrome.runtime.errors import MalformedError, excerpt

# ruff: noqa: SIM905 (as literals, these lists would take a line for each name)

# Each is in order of preference, for a table that has two of them.
WORD = """word words headword lemma term entry spelling answer answers solution solutions guess
    guesses secret secrets wordlist lexicon""".split()
DEFINITION = (
    "definition definitions meaning meanings gloss def sense senses description clue".split()
)
PART = ["partofspeech", "pos", "part"]
OTHER = """id rank count frequency freq score points length notes date alphagram probability
    category type level name source value""".split()
CONTENTS = "words wordlist dictionary definitions glossary lexicon entries data".split()
METADATA = """name title description version edition language lang locale author source url license
    licence copyright date created updated generated count size total comment comments note notes
    remarks format encoding meta metadata info""".split()


def label_of(cell: str) -> str:
    """A name without case, spaces or punctuation: "Part of speech" is "partofspeech"."""
    return re.sub(r"[\W_]", "", cell[:40].lower())


def is_label(cell: str) -> bool:
    return label_of(cell) in WORD + DEFINITION + PART + OTHER


def place_of(names: Iterable[str], cells: Iterable[str]) -> int | None:
    """The index of the cell with the best of these names, if any has one."""
    labels = [label_of(cell) for cell in cells]
    return next((labels.index(name) for name in names if name in labels), None)


def pick(names: Sequence[str], column: str | int | None, possible: Sequence[int]) -> int:
    """The index of the column or list that the user asked for, or else of the one possible."""
    if column is None and len(possible) == 1:
        return possible[0]
    if column is None:
        cause = "more than one column or list could be the words"
    else:
        if isinstance(column, str) and (place := place_of([label_of(column)], names)) is not None:
            return place
        if str(column) in map(str, range(1, len(names) + 1)):
            return int(column) - 1
        cause, possible = f"it has no column {excerpt(str(column))}", range(len(names))
    choices = [f"{n + 1} ({excerpt(names[n], 20)})".removesuffix(" ('')") for n in possible[:8]]
    raise MalformedError(f"{cause}. Set `column` to {' or '.join(choices)}.")
