"""The layouts whose lines divide into cells. `columns.py` says which cells are the words."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from anadrome.lexicon.reader.columns import HEADWORD_SIGNS, Row, table_entries
from anadrome.lexicon.reader.entries import SAMPLE, ListEntry, word_in
from anadrome.lexicon.reader.headings import DEFINITION, SEPARATOR, place_of
from anadrome.lexicon.reader.lines import LONG_RUN, has_capital_headwords
from anadrome.lexicon.reader.list_file import ListFile

_DASH = re.compile(r" [-–—]{1,2} ")
_LONGEST_CELL = 50  # lines


def parse_table(file: ListFile) -> Iterator[ListEntry] | None:
    """Rows of cells, perhaps under a header: `1,wug,"a bird"`, or `wug: a bird`.

    Separators are tried in the file's order. Tabs come first, unless only one line has any.
    """
    lines = file.sample
    found = dict.fromkeys(SEPARATOR.findall(_DASH.sub(" - ", "\n".join([file.header, *lines]))))
    is_glossary = has_capital_headwords(lines)  # so a comma is only punctuation
    tabs_first = sum("\t" in text for text in lines) >= min(2, len(lines))
    for separator in sorted(found, key=lambda each: each == "\t", reverse=tabs_first):
        rows = [cells for _, cells in islice(_rows(file.lines, separator), SAMPLE)]
        divides = (separator == "\t" or not is_glossary) and _divides(rows, separator)
        if file.has_weights:  # with no header, `parse_lines` takes rows of mixed separators
            divides = divides and all(len(cells) > 1 for cells in rows)
        if divides or separator in file.header:
            return _table(file, separator)
    return _table(file, next(iter(found), "\t")) if file.has_format else None


def parse_columns(file: ListFile) -> Iterator[ListEntry] | None:
    """A table with spaces between its cells, and as many on every line: `March 30, 2024 BLORP`."""
    if file.has_weights:  # the spaces in `wug 1 200` divide no cells
        return _table(file, " ") if len(file.header.split()) > 2 else None
    widths = {len(text.split()) for text in file.sample}
    is_even = len(file.sample) > 1 and len(widths) == 1 and max(widths) > 1
    if file.keeps_phrases or max(widths, default=0) >= LONG_RUN:  # then only figures show cells
        is_even = is_even and bool(re.search(r"\d", file.sample[-1]))
    is_asked = file.has_format or file.column is not None
    is_headed = place_of(DEFINITION, file.header.split()) is not None
    return _table(file, " ") if is_even or is_asked or is_headed else None


def _table(file: ListFile, separator: str) -> Iterator[ListEntry]:
    rows = _rows(file.lines, separator)
    _, names = next(_rows([file.header], separator), (None, []))
    return table_entries(file, names, rows, separator)


def _divides(rows: Sequence[list[str]], separator: str) -> bool:
    """Whether a separator sets words apart, rather than being punctuation here and there."""
    divided = [cells for cells in rows if sum(map(bool, cells)) > 1]
    if not any(word_in(cell) for cells in divided for cell in cells):
        return False
    if separator != "\t" and len(divided) == 1 and len(rows[0]) == 1:
        return False  # one line like "Washington, DC" in a plain list
    # Take the lines that have several words. It must be in all of them, or else come right after
    # the first word in the first two.
    long = [cells for cells in rows if len(cells) > 1 or " " in cells[0]]
    leads = all(len(cells) > 1 and " " not in cells[0] for cells in long[:2])
    return separator == "\t" or leads or all(len(cells) > 1 for cells in long)


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that have anything in them."""
    start = 0
    while start < len(lines):
        cells, line_count = _split(lines, start, separator)
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield start + 1, cells
        start += line_count


def _split(lines: Sequence[str], start: int, separator: str) -> tuple[list[str], int]:
    """The cells of one row, and how many lines it takes: a quoted cell may run over several."""
    line = lines[start]
    if separator == " ":
        return line.rstrip(" ;,").split(), 1
    if separator in HEADWORD_SIGNS and (separator != ":" or ": " in line):  # unlike 1:wug:12
        return (_DASH.split(line, 1) if separator == " - " else line.split(separator, 1)), 1
    if '"' in line:
        rest = (each.rstrip(" ") + "\n" for each in lines[start : start + _LONGEST_CELL])
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # a quote that never closes is only text
            return next(reader), reader.line_num
    return line.split(separator), 1
