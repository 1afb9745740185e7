"""Opening a user's text file, however it was saved."""

import codecs
import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from anadrome.runtime.errors import InputError, MalformedError

_GZIP = b"\x1f\x8b"
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_SAMPLE = 4096


@contextmanager
def open_bytes(path: str | os.PathLike[str]) -> Iterator["io.BufferedReader[Any]"]:
    """Opens a file, or standard input for `-`, and undoes gzip."""
    with ExitStack() as stack:
        try:
            piped = os.fspath(path) == "-"
            source = sys.stdin.buffer if piped else stack.enter_context(Path(path).open("rb"))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"Cannot read {path}: {cause}. Check the path.") from error
        file: io.BufferedReader[Any] = io.BufferedReader(source)
        stack.callback(file.detach)
        if file.peek(2).startswith(_GZIP):
            file = stack.enter_context(io.BufferedReader(gzip.GzipFile(fileobj=file)))
        try:
            yield file
        except (gzip.BadGzipFile, zlib.error, EOFError) as error:
            raise MalformedError(f"{path} is a damaged gzip file: {error}.") from error


@contextmanager
def open_text(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """Streams a file as text, in any usual encoding, with every line end read as a newline."""
    with open_bytes(path) as file:
        encoding = encoding_of(file.peek(_SAMPLE)[:_SAMPLE])
        if encoding is None:
            raise MalformedError(f"{path} is not a text file. Save it as plain text or CSV.")
        text = io.TextIOWrapper(file, encoding, errors="replace")
        try:
            yield text
        finally:
            text.detach()


def encoding_of(head: bytes) -> str | None:
    """The encoding of a file that starts with these bytes, or None if it is not text."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if b"\0" in head:
        # Unmarked UTF-16: English text leaves every other byte zero.
        even, odd = (head[start::2].count(0) / len(head) for start in (0, 1))
        return "utf-16-le" if odd > 0.4 > even else "utf-16-be" if even > 0.4 > odd else None
    try:
        codecs.getincrementaldecoder("utf-8")().decode(head)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
