"""Reading weights, which say how likely each word is to be the secret.

A file is a JSON map from word to number, or has a word and a number on each line:

    CRANE 12      crane,0.5      "crane";"0,5"      crane: 12%      12 crane

Blank lines and `#` comments are skipped. A header such as `rank,word,count` picks the two columns,
and any lines above it are titles. An entry whose word is not all letters, like DON'T, is skipped
with a notice. Any other line is an error.
"""

import csv
import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from anadrome.lexicon.words import LONGEST_WORD, Word, parse_word
from anadrome.runtime.errors import MalformedError, excerpt
from anadrome.runtime.progress import log
from anadrome.runtime.text import open_text

WeightsSource = Mapping[str, float] | str | os.PathLike[str]
"""What a `weights` argument takes: a map from word to number, or the path of a file of them."""

_WORD_HEADING = re.compile(r"(word|answer|secret|solution|term|token|lemma|guess)(s|es)?", re.I)
_WEIGHT_HEADING = re.compile(r"weight|count|freq|prob|prior|chance|likel|score|value|^[np]$", re.I)
_TITLE_LINES = 10  # a header is looked for among this many lines
# Numbers as English writes them (1,234.5), and as most of Europe does (1.234,5).
_POINT_NUMBER = re.compile(r"[+-]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?%?", re.I)
_COMMA_NUMBER = re.compile(r"[+-]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?%?", re.I)
_SPACE_IN_NUMBER = re.compile(r"(?<=\d)\s(?=\d{3}\b|%)")  # as in 1 234 and 12 %


class _Pair(NamedTuple):
    """A word and its weight, as they are written."""

    place: str
    """Where it came from, as the start of an error message."""
    word: str
    weight: str


def read_weights(source: WeightsSource) -> dict[Word, float]:
    """Each word's weight, in alphabetical order. Only their ratios matter, and zero is allowed.

    Raises `MalformedError`, naming the line, for a weight that is negative or not a number, and for
    a word with two different weights. At least one weight must be above zero.

    >>> read_weights({"slate": 1, "crane": 2.5})
    {'CRANE': 2.5, 'SLATE': 1.0}
    """
    if isinstance(source, Mapping):
        entries = [_Pair("The weights", parse_word(w), str(n)) for w, n in source.items()]
    else:
        with open_text(source) as file:
            text = file.read().lstrip("\ufeff")  # a file that was saved twice may have two marks
        parse = _json_entries if text.lstrip().startswith(("{", "[")) else _line_entries
        entries = list(parse(text, os.fspath(source)))
    weights: dict[Word, float] = {}
    skipped, decimal_comma = [], _has_decimal_commas(entries)
    for entry in entries:
        weight, word = _weight(entry, decimal_comma), entry.word
        if not (word.isascii() and word.isalpha() and len(word) <= LONGEST_WORD):
            skipped.append(entry)
        elif (earlier := weights.setdefault(word.upper(), weight)) != weight:
            raise MalformedError(
                f"{entry.place}: {word.upper()} already has the weight {earlier:g}. Give it one."
            )
    if skipped:
        log.warning(
            f"{skipped[0].place}: skipped {excerpt(skipped[0].word)}, which is not a word of the "
            f"letters A to Z ({len(skipped):,} in all)."
        )
    total = weights.get("TOTAL") if entries and entries[-1].word.upper() == "TOTAL" else None
    if total and len(weights) > 3 and math.isclose(2 * total, sum(weights.values())):
        raise MalformedError(f"{entries[-1].place} is the total of the other weights. Delete it.")
    if not any(weights.values()):
        raise MalformedError("No word has a weight above zero. Give a word and a number on a line.")
    return dict(sorted(weights.items()))


def _json_entries(text: str, name: str) -> Iterator[_Pair]:
    try:
        pairs = json.loads(text, object_pairs_hook=tuple)  # a dict would hide a repeated word
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"{name} is not valid JSON: {error}.") from error
    if not isinstance(pairs, tuple):
        raise MalformedError(f'{name} is not a JSON map. Write one like {{"crane": 2}}.')
    # The json module reports no line numbers, so each key is found in the text in turn.
    keys = re.finditer(r'"(?:[^"\\]|\\.)*"(\s*:)?', text)
    starts = (key.start() for key in keys if key[1])
    line, previous = 1, 0
    for (word, weight), start in zip(pairs, starts, strict=False):
        line, previous = line + text.count("\n", previous, start), start
        yield _Pair(f"{name}, line {line}", word.strip(), str(weight))


def _line_entries(text: str, name: str) -> Iterator[_Pair]:
    lines = (re.sub(r"\s#\s.*|^\s*#.*|^sep=.$", "", line) for line in text.split("\n"))
    rows = [(n, cells) for n, line in enumerate(lines, 1) if any(cells := _cells(line))]
    start, columns = _header(cells for _, cells in rows[:_TITLE_LINES])
    for number, cells in rows[start:]:
        place = f"{name}, line {number}"
        if columns and not any(cells[len(rows[start - 1][1]) :]):
            pair = [cells[column] for column in columns if column < len(cells)]
        else:
            pair = [cell for cell in cells if cell]
        if len(pair) != 2:
            raise MalformedError(
                f"{place}: {excerpt(' '.join(cells).strip())} is not a word and a number. "
                "Give only those two, or head their columns with the names word and weight."
            )
        word, weight = pair[::-1] if pair[1].isalpha() and not pair[0].isalpha() else pair
        yield _Pair(place, word, _SPACE_IN_NUMBER.sub("", weight))


def _cells(line: str) -> list[str]:
    # A comma may be part of a number. So it is the last choice, unless it comes right after a word.
    spaced = re.fullmatch(r"\s*([^\s,]+\s+[\d.,]*\d%?|[\d.,]*\d%?\s+[^\s,]+|[^,]*)\s*", line)
    separator = next((mark for mark in "\t;|:=" if mark in line), " " if spaced else ",")
    if re.match(r'[A-Za-z"\s]+,', line):
        separator = ","
    text = " ".join(line.split()) if separator == " " else line
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        return [cell.strip() for cell in cells]
    except csv.Error:
        return [line]


def _header(rows: Iterable[list[str]]) -> tuple[int, tuple[int, ...]]:
    """How many rows come before the entries, and the word's and the weight's columns, if named."""
    for count, cells in enumerate(rows, 1):
        words = [n for n, cell in enumerate(cells) if _WORD_HEADING.fullmatch(cell)]
        others = [n for n, cell in enumerate(cells) if cell and n not in words]
        weights = [n for n in others if _WEIGHT_HEADING.search(cells[n])] or others
        if len(words) == len(weights) == 1 and not re.match(r"[\d.,+-]", cells[weights[0]]):
            return count, (words[0], weights[0])
        if len(words + others) == 2 and any(map(_is_number, cells)):
            break  # this row is an entry
    return 0, ()


def _is_number(cell: str) -> bool:
    return bool(cell and (_POINT_NUMBER.fullmatch(cell) or _COMMA_NUMBER.fullmatch(cell)))


def _has_decimal_commas(entries: list[_Pair]) -> bool:
    """Whether 1,234 is a little over one. The first number with only one reading decides."""
    for entry in entries:
        point, comma = _POINT_NUMBER.fullmatch(entry.weight), _COMMA_NUMBER.fullmatch(entry.weight)
        if bool(point) != bool(comma):
            return bool(comma)
    for entry in entries:
        if "," in entry.weight and _is_number(entry.weight):
            raise MalformedError(
                f"{entry.place}: the comma in {entry.weight} could mark decimals or thousands. "
                "Write the numbers without commas."
            )
    return False


def _weight(entry: _Pair, decimal_comma: bool) -> float:
    text = entry.weight
    try:
        if not (_COMMA_NUMBER if decimal_comma else _POINT_NUMBER).fullmatch(text):
            raise ValueError(text)
        text = text.replace(".", "").replace(",", ".") if decimal_comma else text.replace(",", "")
        weight = float(text.rstrip("%")) / (100 if "%" in text else 1)
    except ValueError:
        weight = math.nan
    if not 0 <= weight < math.inf:
        advice = ", or name a header's columns word and weight" if text.isalpha() else ""
        raise MalformedError(
            f"{entry.place}: the weight of {excerpt(entry.word)} is {excerpt(entry.weight)}. "
            f"Give a number that is zero or more{advice}."
        )
    return weight
