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
_PARTS = re.compile(r"((?:[^\s:=]|://)*+) *+(\t|:|=|[-–—]{1,2}(?=\s))?\s*+(.*)")  # noqa: RUF001
_REMARK = re.compile(r"(?:\#|//).*|[\W\d_]*+(?:(?<=\d)e[-+]?\d+)?")
_OPENERS = {"a", "an", "the", "to", "one"}
_GLUE = _OPENERS | {"of", "or", "and", "in", "is", "that", "with", "for", "by", "as", "on", "from"}
_LONGEST_PHRASE = 25  # words


class Line(NamedTuple):
    number: int
    text: str
    head: str
    sign: str
    tail: str

    @property
    def is_defining(self) -> bool:
        """Whether the tail is plainly about the head, rather than more words."""
        set_off = bool(self.sign) or not self.tail[:1].isalpha() or self._has_one_wide_gap
        recased = self.head.isupper() and not self.tail.isupper()
        return bool(self.tail and word_in(self.head)) and (set_off or recased or "[" in self.tail)

    @property
    def _has_one_wide_gap(self) -> bool:
        is_wide = self.text.startswith("  ", len(self.head))
        return is_wide and " " in self.tail and "  " not in self.tail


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
    is_wrapped = bool(long) and all(" " in line.tail for line in sample[:-1])
    mostly_long = is_wrapped or len(long) * 2 > len(sample)
    if mostly_long and not _mostly_defining(long):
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
    if not line.tail:  # "Nouns:" is a heading, but not among lines like "WUG: a bird"
        is_word = bool(line.sign) and mostly_long and case_of(line.head) in usual_cases
        text = line.head if is_word else line.text
        return Entry(line.number, text, is_heading=line.sign == ":" and not is_word)
    if labels.label_of(line.head) in labels.WORD and labels.is_label(line.tail):
        return Entry(line.number, line.text, is_heading=True)
    # A phrase, or a word and its definition? Any two signs of the second settle it.
    signs = [case_of(line.head) in usual_cases, line.is_defining, mostly_long]
    if sum(signs) < 2:
        return Entry(line.number, line.text)
    return Entry(line.number, line.head, "" if _REMARK.fullmatch(line.tail) else line.tail)


def _mostly_defining(lines: Sequence[Line]) -> bool:
    if len(lines) == 1 and all(map(word_in, lines[0].text.split(None, SAMPLE)[:SAMPLE])):
        return lines[0].is_defining and _is_prose(lines)  # one capital word proves little
    return sum(line.is_defining for line in lines) >= 0.6 * len(lines)


def _is_prose(lines: Sequence[Line]) -> bool:
    """A list has each word once, where sentences repeat their little words, and have stops."""
    tokens = [token for line in lines for token in line.tail.lower().split(None, SAMPLE)[:SAMPLE]]
    glue = [token for token in tokens if token in _GLUE]
    return (
        len(glue) > len(set(glue)) + len(tokens) / 50
        or _share_opening_like_definitions(lines) > 1 / 3
        or sum(map(_has_a_phrase, lines)) * 2 >= len(lines)
        or sum(bool(re.search(r"[;,] |\.$", line.tail)) for line in lines) * 5 > len(lines)
        or sum(map(bool, map(word_in, tokens))) * 2 < len(tokens)
    )


def _has_a_phrase(line: Line) -> bool:
    """Too little text repeats nothing. But a short, unsorted line with "of a" is still no list."""
    words = line.text.lower().split(None, _LONGEST_PHRASE)
    is_short = 2 < len(words) <= _LONGEST_PHRASE and words != sorted(words)
    return is_short and words[0] not in _GLUE and not _GLUE.isdisjoint(words[1:-1])


def _share_opening_like_definitions(lines: Sequence[Line]) -> float:
    openings = [line.tail.lower().split(None, 1) for line in lines]
    return sum(len(words) > 1 and words[0] in _OPENERS for words in openings) / len(lines)


def _check_glossary(lines: Sequence[Line]) -> None:
    """Refuses sentences, unless each line's first word is plainly the one being defined."""
    heads = [line.head.upper() for line in lines]
    is_sorted = len(heads) > 4 and heads == sorted(heads)
    # The lines of running text often start with a little word, or with the same one.
    headwords = {head for head in heads if word_in(head) and head.lower() not in _GLUE}
    is_headed = len(heads) >= 10 and len(headwords) >= 0.95 * len(heads)
    enough = 0.25 if is_headed else 0.5
    if not (is_sorted or (len(lines) > 1 and _share_opening_like_definitions(lines) > enough)):
        raise MalformedError(
            f"line {lines[0].number} reads as running text: {excerpt(lines[0].text)}. "
            "Put one word on each line, with a tab before any definition."
        )
