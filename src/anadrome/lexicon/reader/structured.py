"""Word lists that were written for programs: JSON, JSON Lines, and an array in source code."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import Entry, case_of, check_count, word_in
from anadrome.lexicon.reader.source_code import array_entries
from anadrome.lexicon.reader.tables import SAMPLE, Row, table_entries, with_part
from anadrome.runtime.errors import MalformedError, excerpt

_JSON_START = re.compile(r"""\s*+(?:\[\s*+["\[{\]]|\{\s*+(?:"[^"\n]*+"\s*+:|\}))""")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')
_MOST_FIELDS = 20  # of an object that wraps a list


def structured_entries(text: str) -> Iterable[Entry] | None:
    """The entries of a text in one of these layouts, or None if it is in none."""
    if not _JSON_START.match(text):
        return array_entries(text)
    try:
        return list(_entries_in(_parse_json(text)))
    except RecursionError:
        raise MalformedError("its JSON is nested too deeply. Give an array of words.") from None
    except json.JSONDecodeError as error:
        if (entries := array_entries(text)) is not None:
            return entries
        raise MalformedError(f"its JSON breaks on line {error.lineno}: {error.msg}.") from error


def _parse_json(text: str) -> Any:
    # Numbers are never used, and Python refuses to read a very long integer.
    decode = json.JSONDecoder(parse_int=float, strict=False).decode
    with suppress(json.JSONDecodeError):
        return decode(text)
    text = _TRAILING_COMMA.sub(lambda match: match[1] or "", text)
    try:
        return decode(text)
    except json.JSONDecodeError:
        with suppress(json.JSONDecodeError):
            return [decode(line.rstrip(", ")) for line in text.split("\n") if line.strip()]
        raise


def _entries_in(value: Any) -> Iterator[Entry]:
    check_count(len(value))
    if _is_table(value):
        rows = (Row(n, [_as_cell(cell) for cell in row]) for n, row in enumerate(value, 1))
        yield from (entry._replace(line=None) for entry in table_entries(rows, ","))
    elif isinstance(value, list):
        for item in value:
            yield from _item_entries(item)
    elif _is_word(_field(value, labels.WORD)) and all(map(labels.is_label, value)):
        yield from _item_entries(value)
    elif lists := _word_lists_in(value):
        for words in lists:
            yield from _entries_in(words)
    else:
        yield from _map_entries(value)


def _map_entries(record: dict[str, Any]) -> Iterator[Entry]:
    metadata = _metadata_keys(record)
    for key, value in record.items():
        yield from [Entry(None, key, is_heading=True)] if key in metadata else _defined(key, value)


def _is_table(value: Any) -> bool:
    """Whether it is an array of rows of one width, with more than words in them."""
    if not (isinstance(value, list) and all(isinstance(row, list) for row in value)):
        return False
    cells = [cell for row in value[:SAMPLE] for cell in row[:SAMPLE]]
    is_flat = not any(isinstance(cell, list | dict) for cell in cells)
    return len(set(map(len, value))) == 1 and is_flat and not all(map(_is_word, cells))


def _as_cell(value: Any) -> str:
    return str(value) if isinstance(value, float) else _as_text(value)


def _word_lists_in(record: dict[str, Any]) -> list[Any]:
    """The lists or map of words under an object's keys; none if the keys are the words."""
    lists = _maps_in(record) or _arrays_in(record)
    is_named = len(record) < _MOST_FIELDS and lists == [record.get("words")]
    # A glossary may hold a list too, of synonyms, but that is shorter than the glossary.
    return lists if is_named or sum(map(len, lists)) >= sum(map(_may_be_headword, record)) else []


def _maps_in(record: dict[str, Any]) -> list[Any]:
    inner = _field(record, labels.CONTENTS)
    if not isinstance(inner, dict) or all(map(labels.is_label, inner)):
        return []
    alike = sum(isinstance(item, dict) and item.keys() == inner.keys() for item in record.values())
    return [inner] if alike == 1 else []


def _arrays_in(record: dict[str, Any]) -> list[Any]:
    lists = {key: value for key, value in record.items() if _is_word_list(value)}
    if any(isinstance(v, list) and v and key not in lists for key, v in record.items()):
        named = _field(lists, labels.CONTENTS)
        return [named] if named else []
    if len(lists) > 1 and not all(len(key) == 1 or key.isdigit() for key in lists):
        names = " and ".join(excerpt(key) for key in list(lists)[:2])
        raise MalformedError(f"it holds several lists, such as {names}. Keep only one.")
    return list(lists.values())


def _may_be_headword(key: str) -> bool:
    return len(key) > 1 and _is_word(key) and not (labels.is_label(key) or labels.is_metadata(key))


def _metadata_keys(record: dict[str, Any]) -> set[str]:
    """The keys at either end of a map that describe it. NAME and VERSION are also words."""
    keys = list(record)
    first, last = (list(takewhile(labels.is_metadata, each)) for each in (keys, reversed(keys)))
    body = keys[len(first) : len(keys) - len(last)][:SAMPLE]
    styles = {_style(key, record[key]) for key in body}
    is_sorted = len(body) > 3 and _is_sorted(body)
    odd = {key for key in first + last if body and _style(key, record[key]) not in styles}
    for run, in_place in [(first, first + body), (last, body + last[::-1])]:
        if body and (len(run) > 1 or is_sorted) and not _is_sorted(in_place):
            odd.update(run)
    return odd


def _style(key: str, value: Any) -> tuple[object, ...]:
    has_figures = isinstance(value, str) and not re.search(r"[^\W\d]{2}", value) and bool(value)
    return case_of(key), type(value), has_figures


def _is_sorted(keys: list[str]) -> bool:
    return keys == sorted(keys, key=str.upper)


def _is_word_list(value: Any) -> bool:
    if not isinstance(value, list):
        return False
    heads = [_field(item, labels.WORD) if isinstance(item, dict) else item for item in value[:100]]
    return sum(isinstance(head, str) and bool(word_in(head)) for head in heads) * 2 > len(heads)


def _item_entries(item: Any) -> Iterator[Entry]:
    if isinstance(item, dict):
        word = _field(item, labels.WORD)
        if word is None and item:
            fields = excerpt(", ".join(item))
            raise MalformedError(f'none of the fields {fields} is the word. Name one "word".')
        yield from _defined(_as_text(word), item)
    elif isinstance(item, list) and len(item) == 2 and not all(map(_is_word, item)):
        yield from _defined(_as_text(item[0]), item[1])
    elif isinstance(item, list):
        yield from _entries_in(item)
    else:
        yield Entry(None, _as_text(item))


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
        yield from _definitions_in(_field(value, (*labels.DEFINITION, "text")), part)


def _field(record: dict[str, Any], names: tuple[str, ...]) -> Any:
    place = labels.place_of(names, record)
    return None if place is None else list(record.values())[place]


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and word_in(value) is not None


def _as_text(value: Any) -> str:
    """A string as it is. Anything else is no word, even `true` or `null`."""
    return value.strip() if isinstance(value, str) else ""
