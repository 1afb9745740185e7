"""Telling the title above a list from the list's first words."""

import re
from collections.abc import Sequence
from itertools import islice

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import case_of, word_in
from anadrome.lexicon.reader.tables import SAMPLE

_LONGEST_TITLE = 40  # lines, as it may hold a licence
_MOST_NAMES = 4
_CELL = re.compile(r"[^\t;,|]+")
_TOTAL = re.compile(r"\W*total\W+\d", re.IGNORECASE)
_HEAD = re.compile(r"[^\W\d_]+")
_SETTING = re.compile(r"([\W0]*+)[^\W\d_]+ *([:=0]|[-–—](?= ))?")  # noqa: RUF001
_ABOUT_A_LIST = re.compile(
    r"(?!\W*\w+\W*(?:[\t;,|]|\s(?:an?|the|to)\s))"  # but not a word and its definition
    r".*\b(?:(?:word ?)?list|words|lexicon|dictionary|edition|copyright)\b",
    re.IGNORECASE,
)


def title_lines(lines: Sequence[str], *, is_table: bool) -> list[int]:
    """The indexes of the lines around the list proper."""
    filled = list(islice((n for n, line in enumerate(lines) if line.strip()), SAMPLE))
    count = _block_of_titles(lines, filled)
    rest = [lines[index].strip() for index in filled[count:]]
    if rest and (_is_lone_header(rest[0], rest[1:], is_table) or _is_lone_title(rest)):
        count += 1
    return filled[:count] + _total_line(lines)


def _total_line(lines: Sequence[str]) -> list[int]:
    """The last line, if it is a spreadsheet's total and not the word TOTAL with a figure."""
    last = list(islice((n for n in reversed(range(len(lines))) if lines[n].strip()), 2))
    if len(last) < 2 or not _TOTAL.match(lines[last[0]]):
        return []
    styles = {(_case_of_head(lines[index]), ":" in lines[index]) for index in last}
    return last[:1] if len(styles) > 1 else []


def _block_of_titles(lines: Sequence[str], filled: Sequence[int]) -> int:
    """How many lines there are above a gap, all unlike the lines below it."""
    texts = [lines[index].strip()[:200] for index in filled]
    gaps = [n for n in range(1, len(filled)) if filled[n] > filled[n - 1] + 1]
    for gap in reversed([gap for gap in gaps[:4] if gap <= _LONGEST_TITLE]):
        above, below = texts[:gap], texts[gap:]
        if all(_is_unlike(text, below) and not _names_columns(text) for text in above):
            return gap
    return 0


def _is_unlike(text: str, below: Sequence[str]) -> bool:
    cases = {_case_of_head(other) for other in below if not _names_columns(other)}
    if len(below) > 1 and len(cases) == 1 and _case_of_head(text) not in cases:
        return True
    is_phrase = " " in text and len(below) > 1 and not any(" " in other for other in below)
    is_title = _is_about_a_list(text) and not _is_set_out_like(text, below[0])
    return (is_phrase and not _has_cells(text)) or is_title


def _is_lone_title(texts: Sequence[str]) -> bool:
    """Whether the first line is a title though no gap follows it."""
    first, *below = (text[:200] for text in texts)
    if not below or _names_columns(first):
        return False
    cases = set(map(_case_of_head, below))
    is_recased = len(below) > 2 and len(cases) == 1 and _case_of_head(first) not in cases
    is_bare = not _has_cells(first) and all(map(_has_cells, below))
    is_row = _has_cells(first) and _has_cells(below[0])
    is_like_the_next = is_row or _is_set_out_like(first, below[0]) or _wraps_onto(first, below[0])
    return (is_recased and is_bare) or (_is_about_a_list(first) and not is_like_the_next)


def _is_set_out_like(text: str, other: str) -> bool:
    """Whether both have the same bullet before their first word, or sign or figure after it."""
    return _setting(text) == _setting(other) != ("", "")


def _setting(text: str) -> tuple[str, ...]:
    parts = _SETTING.match(re.sub(r"\d+", "0", text))
    return (parts[1].strip(), parts[2] or "") if parts else ("", "")


def _wraps_onto(text: str, below: str) -> bool:
    """Whether both lines are runs of words in one case, and the first is too full for a title."""
    is_alike = case_of(text) == case_of(below) != "mixed" or (text.istitle() and below.istitle())
    return is_alike and " " in below and len(text) >= 0.75 * len(below)


def _has_cells(text: str) -> bool:
    return len(_CELL.findall(text)) > 1


def _is_about_a_list(text: str) -> bool:
    return " " in text and "[" not in text and bool(_ABOUT_A_LIST.match(text))


def _is_lone_header(text: str, below: Sequence[str], is_table: bool) -> bool:
    """WORD is itself a word, so it heads a single column only if something else sets it apart."""
    if is_table and not below and _names_columns(text):
        return len(_CELL.findall(text)) <= _MOST_NAMES  # a table with no rows, or one long row
    name = word_in(text.strip(",;"))
    if not name or labels.label_of(name) not in labels.WORD:
        return False
    words = [word.upper() for word in below]
    lengths = {len(word) for word in below}
    breaks_order = words == sorted(words) and [name.upper()] > words
    breaks_length = len(lengths) == 1 and len(text) not in lengths
    recased = bool(below) and case_of(name) not in map(case_of, below)
    return is_table or recased or (len(below) > 2 and (breaks_order or breaks_length))


def _names_columns(text: str) -> bool:
    cells = _CELL.findall(text[:400])
    return len(cells) > 1 and labels.place_of(labels.WORD, cells) is not None


def _case_of_head(text: str) -> str:
    head = _HEAD.search(text)
    return case_of(head[0]) if head else ""
