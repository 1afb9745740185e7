"""An array of words in a program's source code."""

import re
from collections.abc import Iterable, Iterator

from anadrome.lexicon.reader.entries import Entry
from anadrome.runtime.errors import MalformedError

# Strings and comments are bounded, so that many that never close do not take quadratic time.
_STRING = r"""(?:"(?:[^"\\\n]|\\.){0,500}+"|'(?:[^'\\\n]|\\.){0,500}+')"""
_GAP = r"(?:\s++|(?://|\#)[^\n]{0,500}+(?=\n)|/\*(?s:.{0,500}?)\*/)*+"
_ARRAY_START = re.compile(
    rf"""(?:^|(?:=|@|\b(?:default|return|do)\b)[^\n"'=]{{0,60}}?|(?<=[\]}})]),)[ \t]*+[\[{{(]
    (?P<items>(?:{_GAP}{_STRING}{_GAP},)++{_GAP}(?:{_STRING}{_GAP})?)(?P<end>[\]}})])?""",
    re.VERBOSE | re.MULTILINE,
)
_ITEM = re.compile(rf"{_GAP}({_STRING}){_GAP},?")


def array_entries(text: str) -> Iterable[Entry] | None:
    """The strings of the one array in a text, or None if it has no array."""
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
