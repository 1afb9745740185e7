"""Anagram cards in study order, as files for other programs."""

import csv
import html
import io
import os
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from importlib import import_module
from itertools import islice, permutations
from pathlib import Path
from typing import NamedTuple

from anadrome.lexicon import definitions
from anadrome.lexicon.common import is_offensive
from anadrome.lexicon.definitions.lines import marked_line
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import (
    IllegalError,
    InputError,
    MalformedError,
    UnavailableError,
    excerpt,
    needing_extra,
)
from anadrome.runtime.files import check_writable, write_file
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.study.values import AnagramGroup, Values


class DeckFormat(StrEnum):
    """An Anki package, text that Anki imports, a spreadsheet, or a list that Zyzzyva opens."""

    ANKI = "anki"
    TEXT = "text"
    CSV = "csv"
    ZYZZYVA = "zyzzyva"

    @classmethod
    def _missing_(cls, value: object) -> "DeckFormat":
        raise MalformedError(f"{excerpt(str(value))} is no deck format. Use {', '.join(cls)}.")


_SUFFIXES = {".apkg": DeckFormat.ANKI, ".csv": DeckFormat.CSV}


class Card(NamedTuple):
    group: AnagramGroup
    lines: dict[Word, str]
    language: Language

    @property
    def front(self) -> str:
        """The letters in alphabetical order, or in the next order that gives no answer away."""
        orders = map("".join, islice(permutations(self.group.letters), 1000))
        safe = (
            o for o in orders if o not in self.group.words and not is_offensive(o, self.language)
        )
        return next(safe, self.group.letters)

    @property
    def back(self) -> str:
        """The words and their meanings, as HTML."""
        rows = (f"<b>{w}</b> {html.escape(self.lines.get(w, ''))}" for w in self.group.words)
        return "<br>".join(row.strip() for row in rows)


def write_deck(
    path: str | os.PathLike[str],
    values: Values,
    *,
    cards: int = 1000,
    kind: DeckFormat | str | None = None,
    offensive: bool = False,
) -> list[AnagramGroup]:
    """Writes the most valuable anagram groups as a deck, and returns them.

    Without `kind`, a name that ends in .apkg is an Anki package, .csv a spreadsheet, and any other
    is text for Anki. The file is replaced whole or not at all, and carries its meanings' credits.
    Slurs and obscenities are left out, unless `offensive` is true. Raises `UnavailableError` if a
    dictionary cannot be downloaded.
    """
    kind = deck_format(path, kind)
    check_writable(path)
    if cards < 1:
        raise InputError(f"A deck needs 1 card or more, not {cards}.")
    every = values.groups()
    if not (groups := list(islice(every if offensive else _inoffensive(every, values), cards))):
        name = values.lexicon.name
        raise IllegalError(f"No word of {name} can score here. Try a lower minimum length.")
    write_file(path, _WRITERS[kind](groups, values))
    return groups


def deck_format(path: str | os.PathLike[str], kind: DeckFormat | str | None) -> DeckFormat:
    """The format asked for, if it can be written. Call it before slow values are made."""
    kind = DeckFormat(kind or _SUFFIXES.get(Path(path).suffix.lower(), DeckFormat.TEXT))
    if kind == DeckFormat.ANKI:
        with needing_extra("anki"):
            import_module("genanki")
    return kind


def _inoffensive(groups: Iterable[AnagramGroup], values: Values) -> Iterator[AnagramGroup]:
    for group in groups:
        if words := tuple(
            word for word in group.words if not is_offensive(word, values.lexicon.language)
        ):
            lost = sum(values[word].expected_points for word in group.words if word not in words)
            yield AnagramGroup(group.letters, words, group.expected_points - lost)


def _cards(groups: Sequence[AnagramGroup], values: Values) -> tuple[list[Card], str]:
    """The cards and their credits: WordNet's licence asks for its notice on every copy."""
    edition = definitions.prepare(values.lexicon)
    if edition.missing:  # importing such a deck would wipe the meanings from earlier notes
        missing = " and ".join(edition.missing)
        raise UnavailableError(f"The deck was not written, as {missing} could not be downloaded.")
    words = [word for group in groups for word in group.words]
    defined = definitions.define_all(values.lexicon, words=words)
    lines = {definition.word: marked_line(definition) for definition in defined}
    return [Card(group, lines, values.lexicon.language) for group in groups], edition.credits


def _title(values: Values) -> str:
    return f"Boggle anagrams ({values.lexicon.name}, {values.dice} dice)"


def _anki_package(groups: Sequence[AnagramGroup], values: Values) -> bytes:
    from anadrome.study.anki import package_of  # needs the extra

    cards, notice = _cards(groups, values)
    return package_of(_title(values), notice, {c.group.letters: [c.front, c.back] for c in cards})


def _anki_text(groups: Sequence[AnagramGroup], values: Values) -> bytes:
    """Each note has a GUID. Without one, Anki overwrites any note that has the same front."""
    prefix = f"anadrome-{fingerprint_of(_title(values))}"
    cards, notice = _cards(groups, values)
    rows = (f"{card.front}\t{card.back}\t{prefix}-{card.group.letters}\n" for card in cards)
    comments = (f"# {line}".rstrip() + "\n" for line in notice.splitlines())
    return "".join(["#separator:tab\n#html:true\n#guid column:3\n", *rows, *comments]).encode()


def _spreadsheet(groups: Sequence[AnagramGroup], values: Values) -> bytes:
    writer = csv.writer(text := io.StringIO())
    writer.writerow(
        ["Card", "Letters", "Word", "Grade", "Expected points", "Definition", "Credits"]
    )
    cards, notice = _cards(groups, values)
    notice = " ".join(notice.split())
    for number, card in enumerate(cards, 1):
        for value in values.of(card.group.words):
            line = _as_text(card.lines.get(value.word, ""))
            points = f"{value.expected_points:.6g}"
            writer.writerow([number, card.front, value.word, value.grade, points, line, notice])
            notice = ""  # only the first row carries the credits
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after this mark


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a user's definition as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _zyzzyva_list(groups: Sequence[AnagramGroup], values: Values) -> bytes:
    return "".join(f"{word}\n" for group in groups for word in group.words).encode()


_WRITERS = {
    DeckFormat.ANKI: _anki_package,
    DeckFormat.TEXT: _anki_text,
    DeckFormat.CSV: _spreadsheet,
    DeckFormat.ZYZZYVA: _zyzzyva_list,
}
