"""The layouts of word lists, in the order that they are tried.

A parser takes a `Source` and gives an entry for each word, heading or stray line in it. It declines
with None if the file lacks its mark, unless the user has named its format. To add a layout, write
its parser, and give it a row in `PARSERS` and in the table in docs/lexicons.md.
"""

from collections.abc import Callable, Iterable
from itertools import chain

from anadrome.lexicon.reader import json_lists, kwg, lines, source_code, tables
from anadrome.lexicon.reader.entries import Entry, Options, WordList, check_count, collect
from anadrome.lexicon.reader.source import Source, is_letters
from anadrome.lexicon.words import LONGEST_WORD, Word
from anadrome.runtime.errors import IllegalError, MalformedError

# The most explicit marks come first, and lines with nothing but spaces last.
PARSERS: dict[str, Callable[[Source], Iterable[Entry] | None]] = {
    "kwg": kwg.parse_graph,
    "json": json_lists.parse_json,
    "code": source_code.parse_code,
    "anagrams": lines.parse_anagrams,
    "hunspell": lines.parse_hunspell,
    "table": tables.parse_table,
    "glossary": lines.parse_glossary,
    "columns": tables.parse_columns,
    "lines": lines.parse_lines,
    "words": lines.parse_words,
}
_WITH_COLUMNS = ("json", "code", "table", "columns")


def parse(data: bytes, file_name: str, options: Options) -> WordList:
    """A file's words. The message of an error is to follow "Cannot read FILE: "."""
    source = Source(data, file_name, options)
    for name in _formats_to_try(options):
        if (entries := PARSERS[name](source)) is not None:
            break
    else:
        raise MalformedError(f"it is not in the format {options.format}. Leave out `format`.")
    if name == "lines" and (words := _clean_words(source)):
        listed = collect(source.headings, options)._replace(words=words)
    else:
        listed = collect(chain(source.headings, entries), options)
    notices = source.notices + listed.notices
    return listed._replace(format=name, notices=notices, has_numbers=source.has_numbers)


def _formats_to_try(options: Options) -> list[str]:
    if options.accents not in ("skip", "fold"):
        raise IllegalError("`accents` must be skip or fold.")
    names = list(PARSERS if options.column is None else _WITH_COLUMNS)
    if options.format and options.format not in names:
        condition = "" if options.column is None else "with `column`, "
        raise IllegalError(f"{condition}`format` must be one of: {', '.join(names)}.")
    return [options.format] if options.format else names


def _clean_words(source: Source) -> list[Word] | None:
    """The fast path: the words, if each line has just one and there is nothing to skip."""
    text = "\n".join(source.lines)
    if not is_letters(text) or max(map(len, source.lines)) > LONGEST_WORD:
        return None
    check_count(len(words := text.upper().split()))
    return words if len(set(words)) == len(words) else None
