"""The layouts of word lists, in the order that they are tried.

A parser takes a `ListFile` and gives an entry for each word, heading or stray line in it. It
returns None if the file does not look like its layout, unless the user named it. To add a layout,
write its parser, and give it a row in `PARSERS` and in the table in docs/choosing-words.md.
"""

from collections.abc import Callable, Iterable
from itertools import chain

from anadrome.lexicon.reader import json_lists, kwg, lines, source_code, tables
from anadrome.lexicon.reader.entries import ListEntry, Options, WordList, check_count, collect
from anadrome.lexicon.reader.list_file import ListFile, is_letters
from anadrome.lexicon.words import LONGEST_WORD, Word
from anadrome.runtime.errors import IllegalError, MalformedError

# The layouts that are easiest to recognise come first. Those with only spaces to go by come last.
PARSERS: dict[str, Callable[[ListFile], Iterable[ListEntry] | None]] = {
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
_WITH_COLUMNS = ["json", "code", "table", "columns"]
_WITH_NUMBERS = ["json", "table", "columns", "lines"]


def parse(data: bytes, file_name: str, options: Options) -> WordList:
    """A file's words. The caller puts "Cannot read FILE: " before an error's message."""
    file = ListFile(data, file_name, options)
    for name in _formats_to_try(options):
        if (entries := PARSERS[name](file)) is not None:
            break
    else:
        raise MalformedError(f"it is not in the format {options.format}. Leave out `format`.")
    if name == "lines" and not options.weights and (words := _clean_words(file, options)):
        listed = collect(file.headings, options)._replace(words=words)
    else:
        listed = collect(chain(file.headings, entries), options)
    return listed._replace(format=name, notices=file.notices, encoding=file.encoding)


def _formats_to_try(options: Options) -> list[str]:
    if options.accents not in (None, "skip", "fold"):
        raise IllegalError("`accents` must be skip or fold.")
    if options.weights:
        return _WITH_NUMBERS
    names = list(PARSERS if options.column is None else _WITH_COLUMNS)
    if options.format and options.format not in names:
        condition = "" if options.column is None else "with `column`, "
        raise IllegalError(f"{condition}`format` must be one of: {', '.join(names)}.")
    return [options.format] if options.format else names


def _clean_words(file: ListFile, options: Options) -> list[Word] | None:
    """The fast path: the words, if each line has just one and there is nothing to skip."""
    text = "\n".join(file.lines)
    if not is_letters(text) or max(map(len, file.lines)) > LONGEST_WORD:
        return None
    check_count(len(words := text.upper().split()))
    is_spelt = not options.language or options.language.spells("".join(words))
    return words if is_spelt and len(set(words)) == len(words) else None
