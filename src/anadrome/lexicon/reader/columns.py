"""Which of a table's rows is its header, and which columns hold the words and definitions."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import NUMBER, SAMPLE, Entry, case_of, is_one_list, word_in
from anadrome.lexicon.reader.notation import part_named, with_part
from anadrome.lexicon.reader.source import Source

HEADWORD_SIGNS = (":", "=", " - ")  # these mean "is defined as"

_WIDEST = 40  # columns looked at
_LATEST_HEADER = 12  # rows
_MISSING = ("nan", "na", "inf", "null", "none")  # what programs write for a number
_NAME = re.compile(r"(?!(?:an?|the|to) )[^\W\d][\w ]{0,30}")
_DEFINITION = re.compile(r"(?:an?|to) |.*\[|.* .*\.$")

Column = list[str]  # the cells of one column in the sample, without the empty ones


class Row(NamedTuple):
    line: int | None
    cells: list[str]

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""


def table_entries(source: Source, rows: Iterator[Row], separator: str) -> Iterator[Entry]:
    """One column's words with their definitions, or every cell if the table is a grid of words."""
    body, names = list(islice(rows, SAMPLE)), []
    if (header := header_in(source, body, separator)) is not None:
        yield from (Entry(r.line, separator.join(r.cells), "", True) for r in body[: header + 1])
        body, names = body[header + 1 :], body[header].cells
    columns = _columns([*body, Row(None, [""] * max(1, len(names)))])
    source.has_numbers = any(NUMBER.fullmatch(column[-1]) for column in columns if column)
    if not names and separator not in HEADWORD_SIGNS and _is_grid(source, body, columns):
        yield from (Entry(r.line, cell) for r in chain(body, rows) for cell in r.cells if cell)
        return
    word = _word_column(source, names, columns, separator)
    definition, part = (labels.place_of(each, names) for each in (labels.DEFINITION, labels.PART))
    if labels.place_of(labels.WORD + labels.DEFINITION, names) is None:
        text = r"[^\W\d]" if separator in HEADWORD_SIGNS and word == 0 else r"[^\W\d] +\S|\["
        prose = [n for n, cells in enumerate(columns) if re.search(text, "\n".join(cells))]
        definition = next((place for place in prose if place != word), None)
    # If the definition is the last column, any separators in it were only punctuation.
    width = len(names) or min((len(row.cells) for row in body if row.cell(definition)), default=0)
    for row in chain(body, rows):
        text = row.cell(definition)
        if definition == width - 1 > word and len(row.cells) > width:
            text = f"{separator.strip()} ".join(filter(None, row.cells[definition:]))
        yield Entry(row.line, row.cell(word), with_part(text, row.cell(part)))


def header_in(source: Source, rows: Sequence[Row], separator: str) -> int | None:
    """The index of the header: a row of known names, or a first row that is unlike the others."""
    top = [[cell for cell in row.cells[:_WIDEST] if cell] for row in rows[:_LATEST_HEADER]]
    asked = labels.label_of(source.column) if isinstance(source.column, str) else "?"
    is_run = separator == " " or all(word_in(cell) for cells in top for cell in cells)
    for index, cells in enumerate(top):
        # In a run of words, a row may hold TERM and TYPE by chance.
        is_known = sum(map(labels.is_label, cells)) >= max(2, len(cells) * is_run)
        is_asked = not asked.isdigit() and asked in map(labels.label_of, cells)
        if is_asked or (is_known and labels.place_of(labels.WORD, cells) is not None):
            return index
    first = next((index for index, row in enumerate(rows[: len(top)]) if row.cells[1:]), 0)
    if not top or separator in HEADWORD_SIGNS or not all(map(_NAME.fullmatch, top[first])):
        return None
    below = zip(rows[first].cells, _columns(rows[first + 1 :]), strict=False)
    pairs = [(cell, column) for cell, column in below if cell and column]
    is_named = labels.place_of(labels.WORD, top[first]) is not None and separator != " "
    recased = [cell for cell, c in pairs if c[1:] and case_of(cell) not in map(case_of, c)]
    signs = [
        is_named and len(top[first]) < 5 and (source.is_csv or len(rows) > 1),
        any(all(map(NUMBER.fullmatch, c)) and cell.lower() not in _MISSING for cell, c in pairs),
        len(recased) > 1 and len(set(map(case_of, top[first]))) == 1,
    ]
    return first if any(signs) else None


def _columns(rows: Sequence[Row]) -> list[Column]:
    distinct = dict.fromkeys(tuple(row.cells[:_WIDEST]) for row in rows)
    return [[cell for cell in column if cell] for column in zip_longest(*distinct, fillvalue="")]


def _has_words(column: Column) -> bool:
    words = [cell for cell in column if word_in(cell) and cell.lower() not in _MISSING]
    return bool(words) and not all(map(part_named, column))


def _is_list(column: Column) -> bool:
    """Whether it has words, with no repeats or phrases."""
    return _has_words(column) and len(set(column)) == len(column) and " " not in "".join(column)


def _is_grid(source: Source, rows: Sequence[Row], columns: Sequence[Column]) -> bool:
    """Whether every cell is a word of the list. Two columns must be in order to count as one."""
    filled = [column for column in columns if column]
    if source.column is not None or len(rows) < 2:
        return source.column is None and sum(map(_has_words, filled)) > 1
    has_headwords = sum("".join(column).isupper() for column in filled) == 1
    if has_headwords or sum(map(_is_list, filled)) < 2 or not all(map(_has_words, filled)):
        return False
    is_plain = is_one_list([cell for row in rows for cell in row.cells if cell])
    if not is_plain and len(filled) > 2:
        source.notices.append("Every cell was taken as a word. Set `column` to take one column.")
    return is_plain or len(filled) > 2


def _word_column(source: Source, names: list[str], columns: list[Column], separator: str) -> int:
    """The column that the user or the header names, or else the only one that could be the list."""
    shown = [name or "".join(cells[:1]) for name, cells in zip_longest(names[:_WIDEST], columns)]
    named = [n for n, name in enumerate(names[:_WIDEST]) if labels.label_of(name) in labels.WORD]
    wordy = [place for place, column in enumerate(columns) if _has_words(column)] or [0]
    if source.column is not None or named:
        plainly = [place for place in named if labels.label_of(names[place]) in labels.WORD[:3]]
        return labels.pick(shown, source.column, plainly or named)
    # The first column with words could be the list, unless it repeats as a category does.
    # A later one could be, if it has no repeats, phrases or gaps.
    first = [place for place in wordy[:1] if len(set(columns[place])) == len(columns[place])]
    full = [n for n in wordy if _is_list(columns[n]) and len(columns[n]) == max(map(len, columns))]
    possible = first if first and separator in HEADWORD_SIGNS else sorted({*first, *full})
    # Capitals settle a tie: `WUG,bird` is a word and its meaning.
    capitals = [place for place in possible if "".join(columns[place]).isupper()]
    if len(capitals) == 1 and capitals[0] in first + full[:1]:
        possible = capitals
    # A glossary with a row for each sense repeats its words, and definitions are no rival to them.
    possible = possible or [n for n in wordy if not any(map(_DEFINITION.match, columns[n]))]
    place = labels.pick(shown, None, possible or wordy)
    if [place] != first:
        source.notices.append(f"The words are from column {place + 1}. Set `column` for another.")
    return place
