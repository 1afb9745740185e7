"""Word lists that were written for programs: JSON, JSON Lines, and an array in source code."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from anadrome.lexicon.reader import labels
from anadrome.lexicon.reader.entries import Entry, word_in
from anadrome.lexicon.reader.tables import with_part
from anadrome.runtime.errors import MalformedError, excerpt

# Strings and comments are bounded, so that many that never close do not take quadratic time.
_STRING = r"""(?:"(?:[^"\\\n]|\\.){0,500}+"|'(?:[^'\\\n]|\\.){0,500}+')"""
_GAP = r"(?:\s++|(?://|\#)[^\n]{0,500}+(?=\n)|/\*(?s:.{0,500}?)\*/)*+"
_JSON_START = re.compile(r"""\s*+(?:\[\s*+["\[{\]]|\{\s*+(?:"[^"\n]*+"\s*+:|\}))""")
_ARRAY_START = re.compile(
    rf"""(?:^|(?:=|@|\b(?:default|return|do)\b)[^\n"'=]{{0,60}}?|(?<=[\]}})]),)[ \t]*+[\[{{(]
    (?P<items>(?:{_GAP}{_STRING}{_GAP},)++{_GAP}(?:{_STRING}{_GAP})?)(?P<end>[\]}})])?""",
    re.VERBOSE | re.MULTILINE,
)
_ITEM = re.compile(rf"{_GAP}({_STRING}){_GAP},?")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')


def structured_entries(text: str) -> Iterable[Entry] | None:
    """The entries of a text in one of these layouts, or None if it is in none."""
    if not _JSON_START.match(text):
        return _array_in_code(text)
    try:
        return list(_entries_in(_parse_json(text)))
    except RecursionError:
        raise MalformedError("its JSON is nested too deeply. Give an array of words.") from None
    except json.JSONDecodeError as error:
        if (entries := _array_in_code(text)) is not None:
            return entries
        raise MalformedError(f"its JSON breaks on line {error.lineno}: {error.msg}.") from error


def _parse_json(text: str) -> Any:
    # Numbers are never used, and Python refuses to read a very long integer.
    decode = json.JSONDecoder(parse_int=float, strict=False).decode
    with suppress(json.JSONDecodeError):
        return decode(text)
    with suppress(json.JSONDecodeError):
        return [decode(line.rstrip(", ")) for line in text.split("\n") if line.strip()]
    return decode(_TRAILING_COMMA.sub(lambda match: match[1] or "", text))


def _entries_in(value: Any) -> Iterator[Entry]:
    if isinstance(value, list):
        for item in value:
            yield from _item_entries(item)
    elif _is_word(_field(value, labels.WORD)) and all(map(labels.is_label, value)):
        yield from _item_entries(value)
    elif lists := _word_lists_in(value):
        for words in lists:
            yield from _entries_in(words)
    else:
        for word, definition in value.items():
            yield from _defined(word, definition)


def _word_lists_in(record: dict[str, Any]) -> list[Any]:
    """The lists of words under an object's keys; none if the keys themselves are the words."""
    words = record.get("words")
    if isinstance(words, dict) and not _field(words, labels.DEFINITION):
        return [words]
    lists = {key: value for key, value in record.items() if _is_word_list(value)}
    if any(isinstance(v, list) and v and key not in lists for key, v in record.items()):
        return [words] if "words" in lists and len(record) < 20 else []
    if len(lists) > 1 and not all(len(key) == 1 or key.isdigit() for key in lists):
        names = " and ".join(excerpt(key) for key in list(lists)[:2])
        raise MalformedError(f"it holds several lists, such as {names}. Keep only one.")
    return list(lists.values())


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


def _array_in_code(text: str) -> Iterable[Entry] | None:
    arrays = _ARRAY_START.finditer(text) if '"' in text or "'" in text else iter(())
    if (array := next(arrays, None)) is None:
        return None
    if not array["end"]:
        line = _line_at(text, array.end())
        raise MalformedError(f"its array breaks off on line {line}. Is the file whole?")
    if other := next(arrays, None):
        lines = " and ".join(str(_line_at(text, each.start("items"))) for each in (array, other))
        raise MalformedError(f"it holds several arrays, on lines {lines}. Keep only one.")
    return _items(text, *array.span("items"))


def _items(text: str, start: int, end: int) -> Iterator[Entry]:
    while item := _ITEM.match(text, start, end):
        yield Entry(None, item[1][1:-1].strip())
        start = item.end()


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
