"""The one reader of users' word lists, in whatever layout and encoding they come."""

import os
from contextlib import suppress
from pathlib import Path, PurePath

from anadrome.lexicon import download
from anadrome.lexicon.reader.entries import TOO_LONG, WordList, collect
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError, LimitError, MalformedError
from anadrome.runtime.progress import log, task
from anadrome.runtime.text import open_bytes


def read_words(path: str | os.PathLike[str]) -> list[Word]:
    """The words of a list in any layout, in the file's order and without repeats.

    Logs a warning that says what was skipped, if anything was. Raises `InputError` for a file
    that is missing, empty, binary, oversized or ambiguous.
    """
    return read_list(path).words


def read_list(path: str | os.PathLike[str], name: str | None = None) -> WordList:
    """Like `read_words`, with the file's definitions too. Messages call the file by `name`."""
    name = name or os.fspath(path)
    data = _read_capped(path, name)
    is_table = bool({".csv", ".tsv"} & {*PurePath(name.lower()).suffixes})
    try:
        with task(f"Reading {name}"):
            listed = _parse(data, is_table=is_table)
    except InputError as error:
        raise type(error)(f"Cannot read {name}: {error}") from error
    skipped = "; ".join(map(str, listed.skipped))
    if not listed.words:
        found = f"Skipped: {skipped}." if skipped else "Put one word on each line."
        too_long = any(each.reason == TOO_LONG for each in listed.skipped)
        error_type = LimitError if too_long else MalformedError
        raise error_type(f"{name} {'holds no words' if data else 'is empty'}. {found}")
    if skipped:
        total = sum(each.entries for each in listed.skipped)
        log.warning(
            f"Skipped {total:,} {'entry' if total == 1 else 'entries'} of {name}: {skipped}."
        )
    return listed


def read_url(url: str) -> WordList:
    """Like `read_list`, for a list on the web."""
    with download.downloaded(url) as path:
        return read_list(path, download.public_part(url))


def title_of(path: str | os.PathLike[str]) -> str:
    """A file's name, less whatever could not be shown or stored as text."""
    return "".join(filter(str.isprintable, PurePath(path).name))


def _parse(data: bytes, *, is_table: bool) -> WordList:
    # Imported here, as most commands read no list and need not wait for the patterns to compile.
    from anadrome.lexicon.reader.decoding import decode
    from anadrome.lexicon.reader.kwg import kwg_entries
    from anadrome.lexicon.reader.layouts import read_text

    if (entries := kwg_entries(data)) is not None:
        return collect(entries)
    return read_text(decode(data), is_table=is_table)


def _read_capped(path: str | os.PathLike[str], name: str) -> bytes:
    size, chunks = 0, []
    with open_bytes(path) as file:
        with suppress(OSError):  # standard input has no size
            _check_size(Path(path).stat().st_size, name)
        while chunk := file.read(1 << 20):
            chunks.append(chunk)
            _check_size(size := size + len(chunk), name)
    return b"".join(chunks)


def _check_size(size: int, name: str) -> None:
    if size > download.LARGEST_FILE:
        megabytes = download.LARGEST_FILE // 10**6
        raise LimitError(f"{name} is over the limit of {megabytes} MB for a word list, unpacked.")
