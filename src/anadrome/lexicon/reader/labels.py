"""The names that people give to a table's columns and a record's fields."""

import re
from collections.abc import Iterable


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Each is in order of preference, for a table that has two of them.
WORD = _names("""word words headword lemma term entry spelling answer answers solution solutions
    guess guesses secret secrets wordlist lexicon""")
DEFINITION = _names(
    "definition definitions meaning meanings gloss def sense senses description clue"
)
PART = _names("partofspeech pos part")
OTHER = _names("""id rank count frequency freq score points length notes date alphagram probability
    category type level name source value""")
CONTENTS = _names("words wordlist dictionary definitions glossary lexicon entries data")
"""For the field that holds a whole list."""
_METADATA = _names("""name title description version edition language lang locale author source url
    license licence copyright date created updated generated count size total comment comments note
    notes remarks format encoding meta metadata info""")


def label_of(cell: str) -> str:
    """A name without case, spaces or punctuation: "Part of speech" is "partofspeech"."""
    return re.sub(r"[\W_]", "", cell[:40].lower())


def is_label(cell: str) -> bool:
    return label_of(cell) in WORD + DEFINITION + PART + OTHER


def is_metadata(key: str) -> bool:
    return label_of(key) in _METADATA


def place_of(names: tuple[str, ...], cells: Iterable[str]) -> int | None:
    """The index of the cell with the best of these names, if any has one."""
    labels = [label_of(cell) for cell in cells]
    return next((labels.index(name) for name in names if name in labels), None)
