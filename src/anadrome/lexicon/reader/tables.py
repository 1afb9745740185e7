"""Rows of cells: which row is the header, and which columns hold the words and definitions."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import Entry, case_of, check_count, word_in
from anadrome.lexicon.reader.notation import part_named
from anadrome.runtime.errors import MalformedError, excerpt

SAMPLE = 500
"""How many lines or rows are looked at to tell a layout."""
_WIDEST = 40  # columns looked at
_LATEST_HEADER = 12  # rows

_NUMBER = re.compile(r"[-+]?[\d.,%:/e-]*\d[\d.,%]*+")
_NO_NUMBER = ("nan", "na", "inf", "infinity", "null", "none")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""


Column = list[str]
"""The cells of one column in the sample, without the empty ones."""


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that have anything in them. A quoted cell may run over several lines."""
    start = 0
    while start < len(lines):
        cells, taken = _split_row(lines, start, separator)
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield Row(start + 1, cells)
        start += taken


def _split_row(lines: Sequence[str], start: int, separator: str) -> tuple[list[str], int]:
    if '"' in lines[start]:
        # A quote that is never closed properly is only text, and must not swallow later rows.
        rest = (line.rstrip(" ") + "\n" for line in lines[start : start + 50])
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            pass
    return lines[start].split(separator), 1


def table_entries(rows: Iterator[Row], separator: str) -> Iterator[Entry]:
    """One column's words with their definitions, or every cell if the table is a grid of words."""
    sample = list(islice(rows, SAMPLE))
    header = _header_in(sample)
    body = sample if header is None else sample[header + 1 :]
    names = [] if header is None else sample[header].cells
    for row in sample[: len(sample) - len(body)]:
        yield Entry(row.line, separator.join(row.cells), is_heading=True)
    columns = _columns(body)
    word = labels.place_of(labels.WORD, names)
    if word is None and not names and _is_grid(body, columns):
        yield from _cells(chain(body, rows))
    elif body:
        word = _word_column(columns) if word is None else word
        definition = _definition_column(names, columns, word)
        width = len(names) or min(
            len(r.cells) for r in body if r.cell(definition) or not definition
        )
        # Separators in an unquoted last cell are part of it.
        overflow = f"{separator.strip()} " if definition == width - 1 > word else None
        part = labels.place_of(labels.PART, names)
        yield from _entries(chain(body, rows), word, definition, part, overflow)


def with_part(definition: str, part: str) -> str:
    """A definition with its part of speech in the tournament lists' notation."""
    return f"{definition} [{part_named(part)}]" if definition and part_named(part) else definition


def _cells(rows: Iterable[Row]) -> Iterator[Entry]:
    grid, count = [], 0
    for row in rows:
        check_count(count := count + len(row.cells) - row.cells.count(""))
        grid.append(row)
    return (Entry(row.line, cell) for row in grid for cell in row.cells if cell)


def _entries(
    rows: Iterable[Row], word: int, definition: int | None, part: int | None, overflow: str | None
) -> Iterator[Entry]:
    for row in rows:
        text = overflow.join(filter(None, row.cells[definition:])) if overflow else ""
        yield Entry(
            row.line, row.cell(word), with_part(text or row.cell(definition), row.cell(part))
        )


def _columns(rows: Sequence[Row]) -> list[Column]:
    cells = zip_longest(*(row.cells[:_WIDEST] for row in rows), fillvalue="")
    return [[cell for cell in column if cell] for column in cells]


def _header_in(rows: Sequence[Row]) -> int | None:
    """The index of the header: a row of known names, or else a first row unlike the others."""
    top = [[cell for cell in row.cells[:_WIDEST] if cell] for row in rows[:_LATEST_HEADER]]
    # In a grid of words, a row may hold TERM and TYPE by chance.
    share = 0.6 if all(word_in(cell) for cells in top for cell in cells) else 0.25
    for index, cells in enumerate(top):
        is_named = labels.place_of(labels.WORD, cells) is not None
        if is_named and sum(map(labels.is_label, cells)) >= max(2, share * len(cells)):
            return index
    widest = max(map(len, top), default=0)
    first = next((index for index, cells in enumerate(top) if len(cells) >= min(2, widest)), 0)
    return first if len(rows) > first + 1 and _stands_out(rows[first], rows[first + 1 :]) else None


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    cells = [cell for cell in row.cells if cell]
    if any(_is_number(cell) or len(cell.split()) > 3 or "[" in cell for cell in cells):
        return False
    columns = _columns(below)
    pairs = [(cell, column) for cell, column in zip(row.cells, columns, strict=False) if cell]
    if any(_names_numbers(cell, column) for cell, column in pairs):
        return True
    if all(word_in(cell) for column in columns for cell in column) and len(cells) > 2:
        return False
    recased = [len(c) > 1 and case_of(cell) not in map(case_of, c) for cell, c in pairs]
    is_named = labels.place_of(labels.WORD, cells) is not None
    return (is_named and (recased[:1] == [True] or all(map(word_in, cells)))) or (
        len(recased) > 1 and all(recased)
    )


def _names_numbers(cell: str, column: Column) -> bool:
    is_name = cell.replace("_", "").isalpha() and cell.lower() not in _NO_NUMBER
    return bool(column) and all(map(_is_number, column)) and (is_name or labels.is_label(cell))


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell[:40]))


def _is_grid(rows: Sequence[Row], columns: Sequence[Column]) -> bool:
    """Whether every cell is meant as a word. Two columns of words could mean either: refuse."""
    filled = [column for column in columns if column]
    wordy = [column for column in filled if sum(map(bool, map(word_in, column))) * 2 > len(column)]
    if len(rows) == 1:
        return len(wordy) > 1
    cases = {frozenset(map(case_of, column)) for column in wordy}
    is_recased = len(cases) > 1 and all(len(case) == 1 for case in cases)
    if len(wordy) < max(2, 0.8 * len(filled)) or is_recased or any(map(_is_tags, wordy[:3])):
        return False
    cells = [cell.upper() for row in rows for cell in row.cells if cell]
    if len(filled) == 2 and cells != sorted(cells):
        row = next((row for row in rows if sum(map(bool, row.cells)) > 1), rows[0])
        raise MalformedError(
            f"line {row.line} could be two words, or a word and a note: "
            f"{excerpt(' '.join(row.cells))}. Put one word on each line, or add the header Word."
        )
    return True


def _is_tags(column: Column) -> bool:
    """Whether a column classifies the rows, as by part of speech, rather than lists words."""
    return len(set(column)) <= len(column) / 2 or all(map(part_named, column))


def _word_column(columns: Sequence[Column]) -> int:
    """The first column that is about as full of different words as any."""
    words = [len({cell for cell in column if word_in(cell)}) for column in columns]
    rich = [place for place, count in enumerate(words) if count >= 0.6 * max(words)]
    fullest = max(len(columns[place]) for place in rich)
    return next(place for place in rich if len(columns[place]) >= 0.8 * fullest)


def _definition_column(names: Sequence[str], columns: Sequence[Column], word: int) -> int | None:
    if labels.place_of(labels.WORD + labels.DEFINITION, names) is not None:
        return labels.place_of(labels.DEFINITION, names)
    prose = Counter(
        place
        for place, column in enumerate(columns)
        for cell in column
        if place != word and re.search(r"[^\W\d] +\S|\[", cell)
    )
    return min(
        prose, key=lambda place: (prose[place] < max(prose.values()) / 2, place), default=None
    )
