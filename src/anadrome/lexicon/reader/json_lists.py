"""Word lists in JSON and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.columns import Row, table_entries
from anadrome.lexicon.reader.entries import (
    SAMPLE,
    Entry,
    case_of,
    check_count,
    is_one_list,
    word_in,
)
from anadrome.lexicon.reader.notation import with_part
from anadrome.lexicon.reader.source import Source
from anadrome.lexicon.reader.source_code import parse_code
from anadrome.runtime.errors import MalformedError

_JSON_START = re.compile(r"""\s*+(?:\[\s*+["\[{\]]|\{\s*+(?:"[^"\n]*+"\s*+:|\}))""")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')
_MOST_FIELDS = 20  # of an object that wraps a list

Record = dict[str, Any]


def parse_json(source: Source) -> Iterable[Entry] | None:
    """An array of words, rows or records, or a map from words. An object may wrap any of them.

    ["wug"]    [["wug", 12]]    [{"word": "wug"}]    {"wug": "a bird"}    {"words": ["wug"]}
    """
    if not (source.is_named or _JSON_START.match(source.text)):
        return None
    try:
        return list(_entries_in(source, _decoded(source.text)))
    except RecursionError:
        raise MalformedError("its JSON is nested too deeply. Give an array of words.") from None
    except json.JSONDecodeError as error:
        if (entries := parse_code(source)) is not None:  # Python and JavaScript allow more
            return entries
        raise MalformedError(f"its JSON breaks on line {error.lineno}: {error.msg}.") from error


def _decoded(text: str) -> Any:
    # Python refuses to read a very long integer, and the values of numbers are never used.
    decode = json.JSONDecoder(parse_int=float, strict=False).decode
    with suppress(json.JSONDecodeError):
        return decode(text)
    text = _TRAILING_COMMA.sub(lambda match: match[1] or "", text)
    with suppress(json.JSONDecodeError):  # JSON Lines
        if len(lines := [line.rstrip(", ") for line in text.split("\n") if line.strip()]) > 1:
            return [*map(decode, lines)]
    return decode(text)


def _entries_in(source: Source, value: Any) -> Iterator[Entry]:
    if isinstance(value, list | dict):
        check_count(len(value))
    match value:
        case dict() if _is_word(_field(value, labels.WORD)) and all(map(labels.is_label, value)):
            yield from _entries_in(source, [value])
        case dict():
            yield from _object_entries(source, value)
        case [dict(first), *_] if first:
            named = labels.place_of(labels.WORD, fields := list(first))
            possible = range(len(fields)) if named is None else [named]
            names = [labels.label_of(fields[labels.pick(fields, source.column, possible)])]
            source.has_numbers = float in map(type, first.values())
            for record in value:
                yield from _defined(_as_text(_field(record, names)), record)
        case [list(), *_] if _is_table(source, value):
            rows = (Row(None, [*map(_as_cell, row)]) for row in value)
            yield from table_entries(source, rows, ",")
        case list():
            labels.pick([""], source.column, [0])  # refuses any column but the first
            for item in value:
                yield from _entries_in(source, item)
        case _:
            yield Entry(None, _as_text(value))


def _is_table(source: Source, rows: list[Any]) -> bool:
    """Whether it is rows of one width. Rows with only words in them are groups of words."""
    if not all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows):
        return False
    return source.column is not None or not all(_is_word(c) for row in rows[:SAMPLE] for c in row)


def _object_entries(source: Source, record: Record) -> Iterator[Entry]:
    """The entries of the lists that an object wraps, or else its keys."""
    lists = _lists_in(record)
    is_divided = all(len(key) == 1 or key.isdigit() for key in lists)  # by length or first letter
    is_asked = source.column is not None and (len(lists) != 1 or source.column in (*record, 1, "1"))
    if is_asked or (len(lists) > 1 and not is_divided):
        keys = lists if lists and source.column not in record else list(record)
        lists = [keys[labels.pick(keys, source.column, range(len(keys)))]]
        source.column = None  # it has picked a list, and so names no field in that list
    for key in lists:
        yield from _entries_in(source, record[key])
    if not lists:
        yield from _map_entries(source, record)


def _map_entries(source: Source, record: Record) -> Iterator[Entry]:
    metadata = _metadata_keys(record)
    for key, value in record.items():
        source.has_numbers |= isinstance(value, float) and key not in metadata
        yield from [Entry(None, key, is_heading=True)] if key in metadata else _defined(key, value)


def _lists_in(record: Record) -> list[str]:
    """The keys of the lists that an object wraps. It has none if it is a glossary."""
    lists = [key for key in record if _is_list(record, key)]
    words = [key for key in record if len(key) > 1 and labels.label_of(key) not in labels.METADATA]
    if len(record) > _MOST_FIELDS:
        return lists if all(key in lists or not record[key] for key in words) else []
    # A short glossary may hold a list too, of synonyms, but it has more words than that list.
    is_wrapper = lists == ["words"] or sum(len(record[key]) for key in lists) >= len(words)
    return lists if is_wrapper else []


def _is_list(record: Record, key: str) -> bool:
    if isinstance(value := record[key], dict):
        # In a glossary, DATA is a word, and its value has a field for the definition.
        return labels.label_of(key) in labels.CONTENTS and not any(
            map(labels.is_label, [*value][:1])
        )
    items = value[:SAMPLE] if isinstance(value, list) else []
    return any(_is_word(item) or _is_word(_field(item, labels.WORD)) for item in items)


def _metadata_keys(record: Record) -> set[str]:
    """Keys like "version" at the ends of a map, if their case, value or order sets them apart."""

    def is_metadata(key: str) -> bool:
        return labels.label_of(key) in labels.METADATA

    def style(key: str) -> tuple[object, ...]:
        return case_of(key), type(record[key]), bool(re.fullmatch(r"v?[\W\d]+", str(record[key])))

    first, last = ([*takewhile(is_metadata, keys)] for keys in (record, reversed(record)))
    body = [*record][len(first) : len(record) - len(last)][:SAMPLE]
    styles, is_sorted = set(map(style, body)), len(body) > 3 and is_one_list(body)
    odd = {key for key in first + last if style(key) not in styles}
    for run, in_place in [(first, first + body), (last, body + last[::-1])]:
        if (len(run) > 1 or is_sorted) and not is_one_list(in_place):
            odd.update(run)
    return odd if body else set()


def _defined(word: str, value: Any) -> list[Entry]:
    return [Entry(None, word.strip(), text) for text in list(_definitions_in(value)) or [""]]


def _definitions_in(value: Any, part: str = "") -> Iterator[str]:
    if isinstance(value, str):
        yield with_part(value, part)
    elif isinstance(value, list):
        for sense in value:
            yield from _definitions_in(sense, part)
    elif isinstance(value, dict):
        part = _as_text(_field(value, labels.PART)) or part
        yield from _definitions_in(_field(value, [*labels.DEFINITION, "text"]), part)


def _field(record: Any, names: list[str]) -> Any:
    place = labels.place_of(names, record) if isinstance(record, dict) else None
    return None if place is None else list(record.values())[place]


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and word_in(value) is not None


def _as_text(value: Any) -> str:
    """A string as it is. Anything else is no word, even `true` or `null`."""
    return value.strip() if isinstance(value, str) else ""


def _as_cell(value: Any) -> str:
    return str(value) if isinstance(value, float) else "; ".join(_definitions_in(value)).strip()
