"""Telling the title above a list from the list's first words."""

import re
from collections.abc import Sequence
from itertools import islice

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import case_of, word_in
from anadrome.lexicon.reader.tables import SAMPLE

_LONGEST_TITLE = 40  # lines, as it may hold a licence
_CELL = re.compile(r"[^\t;,|]+")
_HEAD = re.compile(r"[^\W\d_]+")
_ABOUT_A_LIST = re.compile(
    r"(?!\W*\w+\W*(?:[\t;,|]|\s(?:an?|the|to)\s))"  # but not a word and its definition
    r".*\b(?:(?:word ?)?list|words|lexicon|dictionary|edition|copyright)\b",
    re.IGNORECASE,
)


def title_lines(lines: Sequence[str], *, is_table: bool) -> list[int]:
    """The indexes of the lines above the list proper. `is_table` says that the name ends in CSV."""
    filled = list(islice((n for n, line in enumerate(lines) if line.strip()), SAMPLE))
    count = _block_of_titles(lines, filled)
    rest = [lines[index].strip() for index in filled[count:]]
    if len(rest) > 1 and (_is_lone_header(rest[0], rest[1:], is_table) or _is_lone_title(rest)):
        count += 1
    return filled[:count]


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
    return (is_phrase and _CELL.findall(text) == [text]) or _is_about_a_list(text)


def _is_lone_title(texts: Sequence[str]) -> bool:
    return _is_about_a_list(texts[0][:200]) and not _names_columns(texts[0])


def _is_about_a_list(text: str) -> bool:
    return " " in text and "[" not in text and bool(_ABOUT_A_LIST.match(text))


def _is_lone_header(text: str, below: Sequence[str], is_table: bool) -> bool:
    """WORD is itself a word, so it heads a single column only if something else sets it apart."""
    name = word_in(text.strip(",;"))
    if not name or labels.label_of(name) not in labels.WORD:
        return False
    words = [word.upper() for word in below]
    lengths = {len(word) for word in below}
    breaks_order = words == sorted(words) and name.upper() > words[0]
    breaks_length = len(lengths) == 1 and len(text) not in lengths
    recased = case_of(name) not in map(case_of, below)
    return is_table or recased or (len(below) > 2 and (breaks_order or breaks_length))


def _names_columns(text: str) -> bool:
    cells = _CELL.findall(text[:400])
    return len(cells) > 1 and labels.place_of(labels.WORD, cells) is not None


def _case_of_head(text: str) -> str:
    head = _HEAD.search(text)
    return case_of(head[0]) if head else ""
