"""Telling headings from words: titles, a table's header, a total, and a JSON map's metadata.

A line's *shape* is the case of its first word and the separator in it. A heading usually differs
from the entries in shape, or has a name that we know, like "Word". Little follows from one such
clue, since Aachen may be a list's only word with a capital, and WORD is itself a word. So most
tests here ask for two.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

from anadrome.lexicon.reader.entries import DEFINING, MISSING, NUMBER, is_one_list
from anadrome.lexicon.reader.notation import part_named

# ruff: noqa: SIM905 (as literals, these lists would take a line for each name)

# The names that people give to columns, fields and lists, each in order of preference.
WORD = """word words headword lemma term entry spelling answer answers solution solutions guess
    guesses secret secrets wordlist lexicon""".split()
DEFINITION = """definition definitions meaning meanings gloss def sense senses description
    clue""".split()
PART = ["partofspeech", "pos", "part"]
OTHER = """id rank count frequency freq score points length notes date alphagram probability
    category type level name source value token text tag hint example vocab synonym
    weight""".split()
# The names of columns that may hold weights, and of numeric ones that cannot.
WEIGHT = re.compile(r"weight|count|freq|prob|prior|chance|likel|score|value|^[np]$")
NO_WEIGHT = re.compile(r"rank|length|^(id|index|no|)$")
# The keys of a JSON object that hold its list, and those that only describe it.
CONTENTS = "words wordlist dictionary definitions glossary lexicon entries data".split()
METADATA = """name title description version edition language lang locale author source url license
    licence copyright date created updated generated count size total comment comments note notes
    remarks format encoding meta metadata info""".split()

SEPARATOR = re.compile(r"[\t;|,=]|:(?!//)| [-–—]{1,2} ")

_LONGEST_TITLE = 40  # lines, as it may hold a licence
_LATEST_HEADER = 12  # rows
_ABOUT_A_LIST = re.compile(r"(?i)[^\t;|,:\[]* (list|words|lexicon|dictionary|edition)\b[^\[]*")
_NAME = re.compile(r"(?!(?:an?|the|to) )[^\W\d][\w ()%-]{0,30}")
_TOTAL = re.compile(r"(?i)\W*total\W+\d")

ShapeOf = Callable[[str], tuple[object, ...]]


def label_of(cell: str) -> str:
    """A name without case, spaces or punctuation: "Part of speech" is "partofspeech"."""
    return re.sub(r"[\W_]", "", cell[:40].lower())


def is_label(cell: str) -> bool:
    return label_of(cell) in WORD + DEFINITION + PART + OTHER


def place_of(names: Iterable[str], cells: Iterable[str]) -> int | None:
    """The index of the cell with the best of these names, if any has one."""
    labels = [label_of(cell) for cell in cells]
    return next((labels.index(name) for name in names if name in labels), None)


def title_length(numbered: Sequence[tuple[int, str]]) -> int:
    """How many lines at the top are a title. `numbered` has each line with text, and its number.

    A title is the first line alone, or all the lines above a blank one. Each of its lines needs two
    clues, and the blank line counts as one. Above "flum" and "wug", "My club" has two: a capital
    and a space. "Monsters" has only the capital, so it is a word unless a blank line follows it.
    """
    texts, length = [text.strip(" \t;,")[:200] for _, text in numbered], 0
    for end in range(1, min(len(texts), _LONGEST_TITLE)):
        above, below, divider = texts[:end], texts[end:], _divider(texts[end - 1])
        has_gap = numbered[end][0] > numbered[end - 1][0] + 1
        is_table_row = divider not in ("", " ") and divider in below[0]
        has_entries = sum(map(str.isalpha, above)) > 1  # two lone words are part of the list
        may_end_here = (has_gap or end == 1) and not (is_table_row or has_entries)
        if may_end_here and all(_title_clues(text, below) + has_gap >= 2 for text in above):
            length = end
    return length


def _title_clues(text: str, below: Sequence[str]) -> int:
    """Counts a line's differences in shape from those below, and wording like "word list"."""
    clues = _differences(text, below, _shape) if len(below) > 1 else 0
    if not DEFINING.match(text):
        clues += bool(_ABOUT_A_LIST.fullmatch(text)) + (" word list" in text.lower())
    return clues


def header_length(lines: Sequence[str], column: str | int | None, is_csv: bool) -> int:
    """The number of the line that names a table's columns, from 1, or 0 if none does.

    It is the first row with the name that the user gave as `column`, or with "Word" and a second
    known name. Failing that, only the first line can be a header.
    """
    asked = [] if column is None or str(column).isdigit() else [label_of(str(column))]
    top = [[*filter(None, _cells(line, _divider(line)))] for line in lines[:_LATEST_HEADER]]
    # In a list of nothing but words, TERM and TYPE may share a line by chance. So every cell of a
    # header must be a known name there.
    only_words = all(cell.isalpha() for cells in top for cell in cells)
    for index, cells in enumerate(top):
        are_known = sum(map(is_label, cells)) >= max(2, len(cells) if only_words else 0)
        is_row = _divider(lines[index]) != " " or (index == 0 and all(map(is_label, cells)))
        if place_of(asked + WORD if are_known and is_row else asked, cells) is not None:
            return index + 1
    return int(bool(lines) and _starts_with_header(lines, top[0], is_csv))


def _starts_with_header(lines: Sequence[str], names: Sequence[str], is_csv: bool) -> bool:
    """Whether the first line, whose cells are `names`, is a header without two known names.

    It is if it has "Word" (`Word,Notiz`), if it has no number where the rows below have one
    (`palabra,veces`), or if two of its cells differ in case from all those below them.
    """
    has_word, divider = place_of(WORD, names) is not None, _divider(lines[0])
    first, *rows = (_cells(line, divider) for line in lines)
    if len(names) < 2:  # a lone WORD may be an entry, so it needs a second clue
        texts = [line.strip(' \t;,"') for line in lines]
        return has_word and (is_csv or stands_apart(texts[:1], texts, _shape))
    # The rows below must have more numbers than the first has extra empty cells. `wug,` above
    # `flum,3` is only an entry with no score.
    figures = [len([*filter(NUMBER.fullmatch, row)]) for row in rows[:3]]
    heads_figures = bool(rows) and min(figures) > max(0, first.count("") - rows[0].count(""))
    cases = [{case_of(cell) for cell in column if cell} for column in zip_longest(*rows)]
    pairs = zip(first, cases, strict=False)
    recased = [name for name, seen in pairs if name and seen and case_of(name) not in seen]
    is_named = has_word and len(names) < 5 and (is_csv or bool(rows))
    is_table = divider in "\t;|," and (is_named or min(len(recased), len(rows)) > 1)
    return all(map(_is_name, names)) and (heads_figures or is_table)


def _is_name(cell: str) -> bool:
    """Whether a cell could name a column: it is short, and not a figure or a definition."""
    return bool(_NAME.fullmatch(cell)) and cell.lower() not in MISSING


def may_be_header(rows: list[tuple[str, ...]]) -> bool:
    """Whether the first row may be a header that we do not know, like `token,text`.

    The user is then asked. Its cells must all look like names, share a case, and not recur below.
    Sorting is good evidence: a row that breaks the others' order may be a header, and one that
    starts a long sorted table is not. Otherwise it may be if no cell has a space, or one is known.
    """
    first, rest = rows[0], rows[1:]
    below = {cell for row in rest for cell in row}
    are_names = all(_is_name(cell) and cell not in below and not part_named(cell) for cell in first)
    if not (rest and are_names and len(first) > 1 and len({*map(str.isupper, first)}) == 1):
        return False
    if rest == sorted(rest) and len(rest) > 2 and (first > rest[0] or len(rest) > 7):
        return first > rest[0]
    return " " not in "".join(first) or any(is_label(cell.split()[-1]) for cell in first)


def is_total(last: str, above: str) -> bool:
    """Whether the last line is a spreadsheet's total, and not the word TOTAL with its count."""
    return bool(_TOTAL.match(last)) and _shape(last) != _shape(above)


def stands_apart(names: Sequence[str], texts: Sequence[str], shape: ShapeOf) -> bool:
    """Whether `names`, which begin or end `texts`, differ in shape or break the others' order."""
    rest = [text for text in texts if text not in names]
    is_ordered = len(names) > 1 or (len(rest) > 2 and is_one_list(rest))
    breaks_order = bool(rest) and is_ordered and not is_one_list(texts)
    return breaks_order or any(_differences(name, rest, shape) for name in names)


def _differences(text: str, others: Sequence[str], shape: ShapeOf) -> int:
    """In how many parts of its shape a text differs from every one of the others."""
    seen = zip(*map(shape, others), strict=True)
    return sum(part not in parts for part, parts in zip(shape(text), seen, strict=False))


def _shape(text: str) -> tuple[str, str]:
    """The case of a line's first word, and its divider: "Wug: a bird" is ("mixed", ":")."""
    word = re.search(r"[^\W\d_]+", text)
    return case_of(word[0]) if word else "", _divider(text)


def _divider(text: str) -> str:
    """A line's first separator, or else a space if it has one between words, or else nothing."""
    return match[0] if (match := SEPARATOR.search(text)) else " " * (" " in text.strip())


def _cells(line: str, divider: str) -> list[str]:
    line = re.sub(r'"[^"]*"', lambda quoted: SEPARATOR.sub(" ", quoted[0]), line)
    return [cell.strip(' "') for cell in line.split(divider.strip(" ") or None)]


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"
