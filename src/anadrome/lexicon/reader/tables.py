"""The layouts whose lines divide into cells. `columns.py` says which cells are the words."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from anadrome.lexicon.reader.columns import HEADWORD_SIGNS, Row, header_in, table_entries
from anadrome.lexicon.reader.entries import SAMPLE, Entry, word_in
from anadrome.lexicon.reader.lines import has_capital_headwords
from anadrome.lexicon.reader.source import Source

_SEPARATOR = re.compile(r"[\t;|,=]|:(?!//)| - ")
_DASH = re.compile(r" [-–—]{1,2} ")  # noqa: RUF001
_LONGEST_CELL = 50  # lines


def parse_table(source: Source) -> Iterator[Entry] | None:
    """Rows of cells, perhaps under a header: `1,wug,"a bird"`, or `wug: a bird`.

    Separators are tried in the file's order. Tabs come first, unless only one line has any.
    """
    found = dict.fromkeys(_SEPARATOR.findall(_DASH.sub(" - ", "\n".join(source.sample))))
    is_glossary = has_capital_headwords(source.sample)  # so a comma is only punctuation
    tabs_first = sum("\t" in text for text in source.sample) >= min(2, len(source.sample))
    for separator in sorted(found, key=lambda each: each == "\t", reverse=tabs_first):
        rows = list(islice(_rows(source.lines, separator), SAMPLE))
        divides = (separator == "\t" or not is_glossary) and _divides(rows, separator)
        if divides or header_in(source, rows, separator) is not None:
            return table_entries(source, _rows(source.lines, separator), separator)
    separator = next(iter(found), "\t")
    entries = table_entries(source, _rows(source.lines, separator), separator)
    return entries if source.is_named else None


def parse_columns(source: Source) -> Iterator[Entry] | None:
    """A table with spaces between its cells, and as many on every line: `March 30, 2024 BLORP`."""
    rows = [Row(None, text.split()) for text in source.sample]
    widths = {len(row.cells) for row in rows}
    is_even = len(rows) > 1 and len(widths) == 1 and widths != {1}
    if source.keeps_phrases:  # then only figures show that spaces divide cells
        is_even = is_even and bool(re.search(r"\d", source.sample[-1]))
    is_asked = source.is_named or source.column is not None
    is_table = is_asked or is_even or (len(rows) > 1 and header_in(source, rows[:1], " ") == 0)
    return table_entries(source, _rows(source.lines, " "), " ") if is_table else None


def _divides(rows: Sequence[Row], separator: str) -> bool:
    """Whether a separator sets words apart, rather than being punctuation here and there."""
    divided = [row.cells for row in rows if sum(map(bool, row.cells)) > 1]
    if not any(word_in(cell) for cells in divided for cell in cells):
        return False
    if separator != "\t" and len(divided) == 1 and len(rows[0].cells) == 1:
        return False  # one line like "Washington, DC" in a plain list
    # It must be in every line that has a space, or else end the first word of the first such lines.
    long = [row.cells for row in rows if len(row.cells) > 1 or " " in row.cells[0]]
    leads = all(len(cells) > 1 and " " not in cells[0] for cells in long[:2])
    return separator == "\t" or leads or all(len(cells) > 1 for cells in long)


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that have anything in them."""
    start = 0
    while start < len(lines):
        cells, line_count = _split(lines, start, separator)
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield Row(start + 1, cells)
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
