"""Telling which layout a text is in, and reading it that way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from anadrome.lexicon.reader.entries import (
    MOST_WORDS,
    Entry,
    WordList,
    check_count,
    collect,
    word_in,
)
from anadrome.lexicon.reader.spaced import parse_line, spaced_entries
from anadrome.lexicon.reader.structured import structured_entries
from anadrome.lexicon.reader.tables import SAMPLE, Row, split_rows, table_entries
from anadrome.lexicon.reader.titles import title_lines
from anadrome.lexicon.words import LONGEST_WORD, alphagram

_SEPARATORS = "\t;|,"  # in order of preference
_PIECES_PER_WORD = 5  # no layout within the limit on words needs more lines or cells for each

# Comments, code fences, Excel's "sep=;", and rules like "-----" or ";;;".
_ASIDE = re.compile(
    r"""^[ \t]*+(?:(?:\#|//|```|;;;\ ).*|"?sep=."?[ ]*|(?:[-=_*~|:;,+ \t]|"")++)$""", re.MULTILINE
)
_QUESTION = re.compile(r"^ *Q: *(\S*)", re.MULTILINE)
_BRACKETED = re.compile(r"\s*[\[({]([^\[\](){}]*)[\])}];?\s*")


def read_text(text: str, *, is_table: bool = False) -> WordList:
    """The words in a text of any layout. `is_table` says that its file's name ends in CSV."""
    check_count(max(map(text.count, "\n" + _SEPARATORS)) // _PIECES_PER_WORD)
    if not _is_letters(text):
        text = _ASIDE.sub("", text)
        if (entries := structured_entries(text)) is not None:
            return collect(entries)
        if bracketed := _BRACKETED.fullmatch(text):
            text = bracketed[1]
    lines = text.split("\n")
    if _QUESTION.search(text) and re.search(r"^ *A: ", text, re.MULTILINE):
        return collect(_answers(lines))
    titles = []
    for index in title_lines(lines, is_table=is_table):
        titles.append(Entry(index + 1, lines[index].strip(), is_heading=True))
        lines[index] = ""
    if (words := _clean_words(lines)) is not None:
        return collect(titles)._replace(words=words)
    return collect(chain(titles, _line_entries(lines)))


def _is_letters(text: str) -> bool:
    return text.isascii() and text.encode().replace(b"\n", b"").isalpha()


def _clean_words(lines: Sequence[str]) -> list[str] | None:
    """The fast path: the words, if each line has just one and there is nothing to skip."""
    text = "\n".join(lines)
    if not _is_letters(text) or max(map(len, lines)) > LONGEST_WORD:
        return None
    words = text.upper().split()
    check_count(len(words))
    return words if len(set(words)) == len(words) else None


def _line_entries(lines: Sequence[str]) -> Iterable[Entry]:
    lines = _without_alphagrams(lines)
    separator = _separator_of(_sample(lines))
    if separator is None:
        entries = spaced_entries(lines)
    else:
        entries = table_entries(split_rows(lines, separator), separator)
    # Counting lines is far quicker than reading them, so too long a list is refused at once.
    top = list(islice(entries, SAMPLE))
    check_count(sum(map(bool, map(str.strip, lines))) - sum(entry.is_heading for entry in top))
    return chain(top, entries)


def _sample(lines: Sequence[str]) -> list[str]:
    return list(islice(filter(str.strip, lines), SAMPLE))


def _separator_of(sample: Sequence[str]) -> str | None:
    """The separator that sets off the most words, unless spaces do as well."""
    if sum("\t" in line.strip() for line in sample) * 2 > len(sample):
        return "\t"
    rows = {each: list(split_rows(sample, each)) for each in _SEPARATORS}
    scores = {each: sum(map(_sets_off_a_word, rows[each])) for each in _SEPARATORS}
    leading = {each: sum(map(_starts_with_a_word, rows[each])) for each in _SEPARATORS}
    best = max(_SEPARATORS, key=lambda each: (scores[each], leading[each]))
    defining = [line for line in sample if parse_line(0, line.strip()).is_defining]
    # A word before the separator counts for it, and a word before a space counts for spaces.
    spaces = sum(not word_in(line.split(best, 1)[0].strip()) for line in defining)
    long = sum(" " in line.strip() for line in sample)
    is_common = scores[best] * 2 > long or leading[best] * 2 > scores[best] > long / 4
    return best if scores[best] > spaces and is_common else None


def _sets_off_a_word(row: Row) -> bool:
    return len(row.cells) > 1 and any(map(word_in, row.cells))


def _starts_with_a_word(row: Row) -> bool:
    return len(row.cells) > 1 and bool(word_in(row.cells[0]))


def _without_alphagrams(lines: Sequence[str]) -> Sequence[str]:
    """Drops the left column of a study list that has each word's sorted letters there."""
    splitter = re.compile(rf"[ {_SEPARATORS}]+")
    rows = [splitter.split(line, 2) for line in _sample(lines) if line[0].isalpha()]
    keyed = [row for row in rows if len(row) > 1 and row[0] == alphagram(row[1])]
    if len(keyed) < max(2, len(rows)) or all(row[0] == row[1] for row in keyed):
        return lines
    return [splitter.split(line, 1)[-1] for line in lines]


def _answers(lines: Sequence[str]) -> Iterator[Entry]:
    """Zyzzyva's quiz layout: `Q: letters`, then an `A: word` for each anagram."""
    letters: list[str] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if question := _QUESTION.match(line):
            letters = sorted(question[1][:LONGEST_WORD].upper())
        elif line.startswith("A:"):
            yield _answer(number, line[2:].split(None, MOST_WORDS) or [""], letters)
        elif line:
            yield Entry(number, line, is_heading=True)


def _answer(number: int, tokens: list[str], letters: list[str]) -> Entry:
    # The word's front hooks may stand before it, and its back hooks after it.
    fits = [sorted((word_in(token) or "").upper()) == letters for token in tokens[:2]]
    word, *rest = tokens[1:] if fits == [False, True] else tokens
    return Entry(number, word, " ".join(rest) if len(rest) > 1 else "")
