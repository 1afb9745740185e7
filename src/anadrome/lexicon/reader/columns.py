"""Which of a table's columns hold the words, the definitions and the numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from anadrome.lexicon.reader import headings
from anadrome.lexicon.reader.entries import MISSING, NUMBER, SAMPLE, ListEntry, is_one_list, word_in
from anadrome.lexicon.reader.headings import DEFINITION, PART, WORD, label_of, place_of
from anadrome.lexicon.reader.list_file import ListFile
from anadrome.lexicon.reader.notation import part_named, with_part
from anadrome.runtime.errors import MalformedError, excerpt

HEADWORD_SIGNS = (":", "=", " - ")  # these mean "is defined as", as in `wug: a bird`

_MOST_COLUMNS = 40  # the sample ignores any further ones
_LIKE_A_DEFINITION = re.compile(r"(?:an?|to) |.*\[|.* .*\.$")
_NO_HEADER = 'To take every cell, set `format="words"`. If the top row is a header, give a name. '

Row = tuple[int | None, list[str]]  # its line's number, and its cells
Sample = Sequence[Sequence[str]]  # the cells of the first rows, without repeated rows
Column = list[str]  # the cells of one column in the sample, without the empty ones


class ColumnError(MalformedError):
    """It is not clear which column to read. The message says how `column` settles it."""


def table_entries(
    file: ListFile, names: list[str], rows: Iterator[Row], separator: str
) -> Iterator[ListEntry]:
    """One column's words and definitions, or every cell of a grid. `names` are the header's."""
    top = list(islice(rows, SAMPLE))
    sample = list(dict.fromkeys(tuple(cells[:_MOST_COLUMNS]) for _, cells in top))
    columns = [[*filter(None, c)] for c in zip_longest(*sample, [""] * max(1, len(names)))]
    if sum(map(bool, names)) < 2 and file.column is None:  # one name may be a grid's title
        defines = separator in HEADWORD_SIGNS
        is_glossary = defines and len(columns) == 2 and _is_distinct(columns[0])
        names = ["word", "definition"] if is_glossary else []
        if not defines and _is_grid(file, sample, [*filter(None, columns)], separator):
            yield from (ListEntry(n, cell) for n, row in chain(top, rows) for cell in row if cell)
            return
    word = _word_column(file, names, columns)
    if sample and not names and file.column is None and headings.may_be_header(sample):
        raise ColumnError(
            f"its first row may be a header. If so, set `column={sample[0][word]!r}`. "
            f"If it is an entry, set `column={word + 1}`."
        )
    number = number_column(file, names, sample, word)
    definition, part = place_of(DEFINITION, names), place_of(PART, names)
    if place_of(WORD + DEFINITION, names) is None:
        prose = [n for n, c in enumerate(columns) if re.search(r"[^\W\d] +\S|\[", "\n".join(c))]
        definition = next((place for place in prose if place != word), None)
    # If the definition is the last column, any separators in it were only punctuation.
    width = len(names) or min((len(row) for row in sample if _cell(row, definition)), default=0)
    for line, cells in chain(top, rows):
        text = _cell(cells, definition)
        if definition == width - 1 > word and len(cells) > width:
            text = f"{separator.strip()} ".join(filter(None, cells[definition:]))
        # `wug,0,5` has a cell too many and may mean 0.5, so it gets no weight, and is refused.
        is_wide = any(cells[len(names) :]) if names else sum(map(bool, cells)) > 2
        figure = "" if is_wide and file.has_weights else _cell(cells, number)
        yield ListEntry(line, _cell(cells, word), with_part(text, _cell(cells, part)), figure)


def number_column(file: ListFile, names: list[str], rows: Sample, word: int) -> int | None:
    """The column that is named as the weights, or else the only one with a number in every row."""
    others = [n for n in range(max(map(len, rows), default=0)) if n != word]
    full = [n for n in others if all(NUMBER.match(_cell(row, n)) for row in rows)]
    if not (file.has_weights and names and rows):
        return next(iter(full or others * file.has_weights), None)
    labels = {n: label_of(_cell(names, n)) for n in others}
    others = [n for n in others if not headings.NO_WEIGHT.search(labels[n])]
    named = [n for n in others if headings.WEIGHT.search(labels[n])]
    plainest = [n for n in named if labels[n] == "weight"]
    return pick(names, None, plainest or named or [n for n in others if n in full] or others)


def _word_column(file: ListFile, names: list[str], columns: list[Column]) -> int:
    """The column that the user or the header names, or else the only one that could be the list."""
    shown = [
        name or "".join(cells[:1]) for name, cells in zip_longest(names, columns, fillvalue="")
    ]
    named = [place for place, name in enumerate(names) if label_of(name) in WORD]
    if file.column is not None or named:
        plainest = [n for n in named if label_of(names[n]) in ("word", "words", "headword")]
        return pick(shown, file.column, plainest or named)
    # The first column with words could be the list, unless it repeats as a category does.
    # A later one could be, if it has no repeats, phrases or gaps.
    wordy = [place for place, column in enumerate(columns) if _has_words(column)] or [0]
    first = [place for place in wordy[:1] if _is_distinct(columns[place])]
    full = [n for n in wordy if _is_list(columns[n]) and len(columns[n]) == max(map(len, columns))]
    possible = sorted({*first, *full})
    # Capitals settle a tie: `WUG,bird` is a word and its meaning.
    capitals = [place for place in possible if "".join(columns[place]).isupper()]
    if len(capitals) == 1 and capitals[0] in first + full[:1]:
        possible = capitals
    # A glossary with a row for each sense repeats its words. Take any column but the definitions.
    possible = possible or [n for n in wordy if not any(map(_LIKE_A_DEFINITION.match, columns[n]))]
    place = pick(shown, None, possible or wordy, "" if names else _NO_HEADER)
    # A later column that keeps repeating a few words is probably labels, unless it is defined.
    is_sparse = 2 * len({*filter(word_in, columns[place])}) <= len(columns[0])
    if place and is_sparse and not (names or any(map(_LIKE_A_DEFINITION.match, chain(*columns)))):
        raise ColumnError("no column is mostly different words. Set `column` to the number of one.")
    if [place] != first and not file.has_weights:
        file.notices.append(f"The words are from column {place + 1}. Set `column` for another.")
    return place


def pick(names: list[str], column: str | int | None, possible: Sequence[int], tip: str = "") -> int:
    """The index of the column or list that the user asked for, or else of the one possible."""
    cause = "more than one column or list could be the words"
    if column is None and len(possible) == 1:
        return possible[0]
    if isinstance(column, str) and (place := place_of([label_of(column)], names)) is not None:
        return place
    if str(column) in map(str, range(1, len(names) + 1)):
        return int(str(column)) - 1
    if column is not None:
        cause, possible = f"it has no column {excerpt(str(column))}", range(len(names))
    choices = [f"{n + 1} ({excerpt(names[n], 20)})".removesuffix(" ('')") for n in possible[:8]]
    raise ColumnError(f"{cause}. {tip}Set `column` to {' or '.join(choices)}.")


def _is_grid(file: ListFile, rows: Sample, columns: Sequence[Column], separator: str) -> bool:
    """Whether every cell is a word of the list, as in `flum, snerk, wug`.

    Words that are out of order need three columns, and more than spaces between them:
    `wug,bird` and `wug small bird` may be a word and its meaning.
    """
    if len(rows) < 2:
        return sum(map(_has_words, columns)) > 1
    has_headwords = sum("".join(column).isupper() for column in columns) == 1
    if has_headwords or sum(map(_is_list, columns)) < 2 or not all(map(_has_words, columns)):
        return False
    if is_one_list([cell for row in rows for cell in row if cell]):
        return True
    is_wide = len(columns) > 2 and separator != " "
    if is_grid := is_wide and 2 * sum(map(headings.is_label, rows[0])) <= len(rows[0]):
        file.notices.append("Every cell was taken as a word. Set `column` to take one column.")
    return is_grid


def _has_words(column: Column) -> bool:
    words = [cell for cell in column if word_in(cell) and cell.lower() not in MISSING]
    return bool(words) and not all(map(part_named, column))


def _is_distinct(column: Column) -> bool:
    return _has_words(column) and len(set(column)) == len(column)


def _is_list(column: Column) -> bool:
    """Whether it has words, with no repeats or phrases."""
    return _is_distinct(column) and " " not in "".join(column)


def _cell(cells: Sequence[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""
