"""Telling the lines around a list from its words. A title is a line with a shape of its own."""

import re
from collections.abc import Sequence
from itertools import islice

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import DEFINING, SAMPLE, case_of, is_one_list

_LONGEST_TITLE = 40  # lines, as it may hold a licence
_ABOUT_A_LIST = re.compile(r"(?i)[^\t;|,:\[]* (list|words|lexicon|dictionary|edition)\b[^\[]*")
_TOTAL = re.compile(r"(?i)\W*total\W+\d")

Shape = tuple[str, str]
"""The case of a line's first word, and what divides the line: "Wug: a bird" is ("mixed", ":")."""


def title_lines(lines: Sequence[str], is_csv: bool, column: str | int | None) -> list[int]:
    """The indexes of the titles above a list, and of a spreadsheet's total below it."""
    filled = list(islice((n for n, line in enumerate(lines) if line.strip()), SAMPLE))
    texts = [lines[index].strip(" \t;,")[:200] for index in filled]
    shapes, count = [*map(_shape, texts)], 0
    for end in range(1, min(len(texts), _LONGEST_TITLE)):
        has_gap, divider = filled[end] > filled[end - 1] + 1, shapes[end - 1][1]
        is_row = divider not in ("", " ") and divider in texts[end]
        is_words = sum(map(str.isalpha, texts[:end])) > 1
        if (has_gap or end == 1) and not (is_row or is_words):
            # It takes two signs, as Aachen may be the only word with a capital. A gap is one.
            signs = min(_signs_of_a_title(text, shapes[end:]) for text in texts[:end]) + has_gap
            count = end if signs >= 2 else count
    is_asked_for = str(column).lower() in labels.WORD  # then the table's parser must see it
    if texts and not is_asked_for and _is_lone_header(texts[count], texts[count + 1 :], is_csv):
        count += 1
    last = list(islice((n for n in reversed(range(len(lines))) if lines[n].strip()), 2))
    has_total = len({_shape(lines[n].strip()) for n in last}) > 1 and _TOTAL.match(lines[last[0]])
    return filled[:count] + (last[:1] if has_total else [])


def _shape(text: str) -> Shape:
    word, separator = re.search(r"[^\W\d_]+", text), re.search(r"[\t;|,:=]", text)
    return case_of(word[0]) if word else "", separator[0] if separator else " " * (" " in text)


def _signs_of_a_title(text: str, below: Sequence[Shape]) -> int:
    (case, divider), (cases, dividers) = _shape(text), zip(*below, strict=True)
    signs = [
        len(below) > 1 and case not in cases,
        len(below) > 1 and divider not in dividers,
        bool(_ABOUT_A_LIST.fullmatch(text)) and not DEFINING.match(text),
        " word list" in text.lower() and not DEFINING.match(text),
    ]
    return sum(signs)


def _is_lone_header(text: str, below: Sequence[str], is_csv: bool) -> bool:
    """WORD is itself a word, so it heads a single column only if something else sets it apart."""
    is_recased = bool(below) and case_of(text) not in map(case_of, below)
    breaks_order = len(below) > 2 and is_one_list(below) and not is_one_list([text, *below])
    return text.strip('"').lower() in labels.WORD and (is_csv or is_recased or breaks_order)
