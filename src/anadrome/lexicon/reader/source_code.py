"""Arrays of words in a program's source code."""

import re
from collections.abc import Iterable

from anadrome.lexicon.reader.columns import pick
from anadrome.lexicon.reader.entries import ListEntry
from anadrome.lexicon.reader.list_file import ListFile
from anadrome.runtime.errors import MalformedError

# Strings and comments are bounded, so that many that never close do not take quadratic time.
_STRING = r"""(?:"(?:[^"\\\n]|\\.){0,500}+"|'(?:[^'\\\n]|\\.){0,500}+')"""
_GAP = r"(?:\s++|(?://|\#)[^\n]{0,500}+(?=\n)|/\*(?s:.{0,500}?)\*/)*+"
_ARRAY = re.compile(
    rf"""(?: ^ | : | (?<=[\]}})]),                            # an array starts a line or a value,
           | (?:=|@|\b(?:default|return|do)\b)[^\n"'=]{{0,60}}?  # perhaps after its type
    )[ \t]*+(?P<start>[\[{{(])
    (?P<items>(?:{_GAP}{_STRING}{_GAP},)++{_GAP}(?:{_STRING}{_GAP})?
              | (?<=[\s=:]\[){_GAP}{_STRING}{_GAP}(?=\]))
    (?P<end>[\]}})])?""",
    re.VERBOSE | re.MULTILINE,
)
_ITEM = re.compile(rf"{_GAP}({_STRING}){_GAP},?{_GAP}")
_NAME = re.compile(r"""(\w+)["'\[\] ]*(?::[^=,{\n]*)?[:=][^:=\n]*\s*$""")


def parse_code(file: ListFile) -> Iterable[ListEntry] | None:
    """Strings between brackets, in almost any language: `words = ["flum", "wug"]`."""
    text = file.text
    arrays = list(_ARRAY.finditer(text)) if '"' in text or "'" in text else []
    if not any(file.has_format or "," in array["items"] for array in arrays):
        return None
    before = (text[max(0, array.start("start") - 100) : array.start("start")] for array in arrays)
    names = [name[1] if (name := _NAME.search(each)) else "" for each in before]
    array = arrays[pick(names, file.column, range(len(arrays)))]
    if not array["end"]:
        line = text.count("\n", 0, array.end()) + 1
        raise MalformedError(f"its array breaks off on line {line}. Is the file whole?")
    return (ListEntry(None, item[1:-1].strip()) for item in _ITEM.findall(array["items"]))
