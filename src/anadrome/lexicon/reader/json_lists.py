"""Word lists in JSON and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from anadrome.lexicon.reader import headings
from anadrome.lexicon.reader.columns import ColumnError, number_column, pick, table_entries
from anadrome.lexicon.reader.entries import SAMPLE, ListEntry, check_count, word_in
from anadrome.lexicon.reader.headings import WORD, is_label, label_of, place_of
from anadrome.lexicon.reader.list_file import ListFile
from anadrome.lexicon.reader.notation import with_part
from anadrome.lexicon.reader.source_code import parse_code
from anadrome.runtime.errors import MalformedError, excerpt

_JSON_START = re.compile(r"""\s*+(?:\[\s*+["\[{\]]|\{\s*+(?:"[^"\n]*+"\s*+:|\}))""")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')
_MOST_FIELDS = 20  # of one word's record, or of an object that wraps a list

Record = dict[str, Any]


def parse_json(file: ListFile) -> Iterable[ListEntry] | None:
    """An array of words, rows or records, or a map from words. An object may wrap any of them.

    ["wug"]    [["wug", 12]]    [{"word": "wug"}]    {"wug": "a bird"}    {"words": ["wug"]}
    """
    if not (file.has_format or _JSON_START.match(file.text)):
        return None
    try:
        return list(
            _entries_in(file, _decoded(file.text, _without_repeats if file.has_weights else None))
        )
    except RecursionError:
        raise MalformedError("its JSON is nested too deeply. Give an array of words.") from None
    except json.JSONDecodeError as error:
        if (entries := parse_code(file)) is not None:  # Python and JavaScript allow more
            return entries
        raise MalformedError(f"its JSON breaks on line {error.lineno}: {error.msg}.") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    """A `dict` alone would keep the last of a word's two weights, and hide the first."""
    record: Record = {}
    for key, value in pairs:
        if str(record.setdefault(key, value)) != str(value):
            raise MalformedError(f"{excerpt(key)} already has a weight. Give it one.")
    return record


def _decoded(text: str, make_record: Any) -> Any:
    # Python refuses to read a very long integer, but takes it as a float.
    decode = json.JSONDecoder(parse_int=float, strict=False, object_pairs_hook=make_record).decode
    with suppress(json.JSONDecodeError):
        return decode(text)
    text = _TRAILING_COMMA.sub(lambda match: match[1] or "", text)
    with suppress(json.JSONDecodeError):  # JSON Lines
        if len(lines := [line.rstrip(", ") for line in text.split("\n") if line.strip()]) > 1:
            return [*map(decode, lines)]
    return decode(text)


def _entries_in(file: ListFile, value: Any) -> Iterator[ListEntry]:
    if isinstance(value, list | dict):
        check_count(len(value))
    match value:
        case dict() if _is_word(_field(value, WORD)) and all(map(is_label, value)):  # one record
            yield from _entries_in(file, [value])
        case dict() if keys := _lists_to_read(file, value):  # a wrapper round lists
            for key in keys:
                yield from _entries_in(file, value[key])
        case dict():  # a map from words
            pick(["word"], file.column, [0])  # refuses any column but the first
            if file.column is None and len(value) <= _MOST_FIELDS and (maps := _maps_in(value)):
                raise ColumnError(
                    f"its outer keys may be the names of lists. If so, set "
                    f"`column={excerpt(maps[0])}`. If they are the words, set `column=1`."
                )
            metadata = [] if file.has_weights else _metadata_in(value)
            yield from (ListEntry(None, key, is_heading=True) for key in metadata)
            for key in (key for key in value if key not in metadata):
                yield from _defined(file, key, value[key], value[key])
        case [dict(first), *_] if first:  # records
            named = place_of(WORD, fields := list(first))
            place = pick(fields, file.column, range(len(fields)) if named is None else [named])
            number = number_column(file, fields, [[*map(_as_cell, first.values())]], place)
            for record in value:
                word = _as_text(_field(record, [label_of(fields[place])]))
                figure = number is not None and _field(record, [label_of(fields[number])])
                yield from _defined(file, word, record, figure)
        case [list(), *_] if all(type(row) is list and len(row) == len(value[0]) for row in value):
            rows = [[*map(_as_cell, row)] for row in value]
            start = headings.header_length([*map("\t".join, rows[:SAMPLE])], file.column, False)
            yield from (ListEntry(None, ",".join(row), is_heading=True) for row in rows[:start])
            names = rows[start - 1] if start else []
            yield from table_entries(file, names, ((None, row) for row in rows[start:]), ",")
        case list():  # of words, or of groups of words
            pick([""], file.column, [0])  # refuses any column but the first
            for item in value:
                yield from _entries_in(file, item)
        case _:
            yield ListEntry(None, _as_text(value))


def _lists_to_read(file: ListFile, record: Record) -> list[str]:
    """The key of the one list to read, or of each of its parts. A glossary has none."""
    keys = list(record) if file.column in record else _lists_in(record)
    is_divided = file.column is None and all(map(_is_part, keys))
    if file.column not in record and (len(keys) < 2 or is_divided):
        return keys
    key = keys[pick(keys, file.column, range(len(keys)))]
    file.column = None  # it has picked a list, and so names no field in that list
    return [key]


def _lists_in(record: Record) -> list[str]:
    """The keys of the word lists that an object wraps, or none if its own keys are the words."""
    lists = [key for key in record if _is_list(key, record[key])]
    words = {key for key in record if record[key] and not (_is_part(key) or _is_metadata(key))}
    if not lists and len(words) < 2:  # a glossary of one word is less likely than a wrapped map
        return [key for key in _maps_in(record) if len(record[key]) > 1]
    # A glossary's values may be lists of synonyms, but then each is shorter than the glossary.
    longest = max((len(record[key]) for key in lists), default=0)
    is_named = lists == ["words"] and len(record) <= _MOST_FIELDS
    return lists if is_named or longest >= len(words) or words <= set(lists) else []


def _maps_in(record: Record) -> list[str]:
    """The keys of the maps that hold no definition, and so may be lists of words themselves."""
    maps = [key for key in record if isinstance(record[key], dict) and not _is_metadata(key)]
    maps = [key for key in maps if not all(map(is_label, record[key]))]  # unlike {"count": 12}
    return [key for key in maps if not any(_definitions_in(record[key]))]


def _is_part(key: str) -> bool:
    """Whether a key is a length or a first letter, by which one list may be divided."""
    return len(key) == 1 or key.isdigit()


def _is_list(key: str, value: Any) -> bool:
    if isinstance(value, dict):
        # In a glossary, DATA is a word, and its value has a few fields, like the definition.
        is_contents = label_of(key) in headings.CONTENTS or len(value) > _MOST_FIELDS
        return is_contents and not is_label(next(iter(value), ""))
    items = value[:SAMPLE] if isinstance(value, list) else []
    return any(_is_word(item) or _is_word(_field(item, WORD)) for item in items)


def _metadata_in(record: Record) -> list[str]:
    """Keys like "version" at the ends of a map, if their case, value or order sets them apart."""

    def shape(key: str) -> tuple[object, ...]:
        is_figures = re.fullmatch(r"v?[\W\d]+", str(record[key]))  # like "1.2"
        return headings.case_of(key), type(record[key]), bool(is_figures)

    first, last = ([*takewhile(_is_metadata, keys)] for keys in (record, reversed(record)))
    body = [*record][len(first) : len(record) - len(last)][:SAMPLE]
    ends = [(first, first + body), (last, body + last[::-1])]
    return [key for run, keys in ends if headings.stands_apart(run, keys, shape) for key in run]


def _is_metadata(key: str) -> bool:
    return label_of(key) in headings.METADATA


def _defined(file: ListFile, word: str, value: Any, figure: Any) -> list[ListEntry]:
    number = str(figure) if type(figure) is float else _as_text(figure) * file.has_weights
    texts = list(_definitions_in(value)) or [""]
    return [ListEntry(None, word.strip(), text, number) for text in texts]


def _definitions_in(value: Any, part: str = "") -> Iterator[str]:
    if isinstance(value, str):
        yield with_part(value, part)
    elif isinstance(value, list):
        for sense in value:
            yield from _definitions_in(sense, part)
    elif isinstance(value, dict):
        part = _as_text(_field(value, headings.PART)) or part
        yield from _definitions_in(_field(value, [*headings.DEFINITION, "text"]), part)


def _field(record: Any, names: list[str]) -> Any:
    place = place_of(names, record) if isinstance(record, dict) else None
    return None if place is None else list(record.values())[place]


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and word_in(value) is not None


def _as_text(value: Any) -> str:
    """A string as it is. Anything else is no word, even `true` or `null`."""
    return value.strip() if isinstance(value, str) else ""


def _as_cell(value: Any) -> str:
    return str(value) if isinstance(value, float) else "; ".join(_definitions_in(value)).strip()
