"""Lines with nothing but spaces to divide them: a word each, a word and its meaning, or many."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import MOST_WORDS, Entry, case_of, word_in
from anadrome.lexicon.reader.tables import SAMPLE, Row, table_entries
from anadrome.runtime.errors import MalformedError, excerpt

_BULLET = re.compile(r"\s*(?:\d+[.):]\s*|(?:\d+|[-*+•])\s+)(?=\S)")
_PARTS = re.compile(r"([^\s:=]*+)\s*+(:|=|[-–—]{1,2}(?=\s))?\s*+(.*)")  # noqa: RUF001
_REMARK = re.compile(r"(?:\#|//).*|[\W\d_]*")
_OPENERS = {"a", "an", "the", "to", "one"}
_GLUE = _OPENERS | {"of", "or", "and", "in", "is", "that", "with", "for"}


class Line(NamedTuple):
    number: int
    text: str
    head: str
    sign: str
    tail: str

    @property
    def is_defining(self) -> bool:
        """Whether the tail is plainly about the head, rather than more words."""
        set_off = bool(self.sign) or not self.tail[:1].isalpha()
        recased = self.head.isupper() and not self.tail.isupper()
        return bool(self.tail and word_in(self.head)) and (set_off or recased or "[" in self.tail)


def parse_line(number: int, text: str) -> Line:
    parts = _PARTS.match(text)
    assert parts  # every part may be empty
    return Line(number, text, parts[1], parts[2] or "", parts[3])


def spaced_entries(lines: Sequence[str]) -> Iterator[Entry]:
    sample = list(islice(_parsed(lines), SAMPLE))
    if sum(bool(_BULLET.match(line.text)) for line in sample) * 2 > len(sample):
        lines = [line[m.end() :] if (m := _BULLET.match(line)) else line for line in lines]
        sample = list(islice(_parsed(lines), SAMPLE))
    long = [line for line in sample if line.tail]
    mostly_long = len(long) * 2 > len(sample)
    if mostly_long and sum(line.is_defining for line in long) < 0.6 * len(long):
        if not _is_prose(long):
            rows = (Row(line.number, line.text.split(None, MOST_WORDS)) for line in _parsed(lines))
            return table_entries(rows, " ")
        _check_glossary(long)
    cases = Counter(case_of(line.head) for line in sample)
    usual = {case for case, count in cases.items() if count > len(sample) / 4}
    return (_entry(line, usual, mostly_long) for line in _parsed(lines))


def _parsed(lines: Sequence[str]) -> Iterator[Line]:
    return (parse_line(n, text) for n, line in enumerate(lines, 1) if (text := line.strip()))


def _entry(line: Line, usual_cases: set[str], mostly_long: bool) -> Entry:
    if not line.tail:
        return Entry(line.number, line.text, is_heading=line.sign == ":")
    if labels.label_of(line.head) in labels.WORD and labels.is_label(line.tail):
        return Entry(line.number, line.text, is_heading=True)
    signs = [case_of(line.head) in usual_cases, line.is_defining, mostly_long]
    if sum(signs) < 2:
        return Entry(line.number, line.text)
    return Entry(line.number, line.head, "" if _REMARK.fullmatch(line.tail) else line.tail)


def _is_prose(lines: Sequence[Line]) -> bool:
    """A list has each word once, where sentences repeat their little words, or end in a stop."""
    tokens = [token for line in lines for token in line.tail.lower().split(None, SAMPLE)[:SAMPLE]]
    glue = [token for token in tokens if token in _GLUE]
    return (
        len(glue) > len(set(glue)) + len(tokens) / 50
        or _mostly_open_like_definitions(lines)
        or sum(line.tail.endswith(".") for line in lines) * 2 > len(lines)
        or sum(map(bool, map(word_in, tokens))) * 2 < len(tokens)
    )


def _mostly_open_like_definitions(lines: Sequence[Line]) -> bool:
    openings = [line.tail.lower().split(None, 1) for line in lines]
    return sum(len(words) > 1 and words[0] in _OPENERS for words in openings) * 2 > len(lines)


def _check_glossary(lines: Sequence[Line]) -> None:
    """Refuses sentences, unless each line's first word is plainly the one being defined."""
    heads = [line.head.upper() for line in lines]
    is_sorted = len(heads) > 4 and heads == sorted(heads)
    if not (is_sorted or (len(lines) > 1 and _mostly_open_like_definitions(lines))):
        raise MalformedError(
            f"line {lines[0].number} reads as running text: {excerpt(lines[0].text)}. "
            "Put one word on each line, with a tab before any definition."
        )
