"""Opening a user's text file, however it was saved."""

import codecs
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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
_SAVE, _UNPACK = "Save it as plain text or CSV.", "Unpack it first."
_SIGNATURES = {
    rb"PK\x03\x04.{0,2000}(\.xml|_rels|mimetype)": ("a workbook or document", _SAVE),
    rb"\xd0\xcf\x11\xe0": ("an Excel or Word file", _SAVE),
    rb"%PDF-": ("a PDF", _SAVE),
    rb"\{\\rtf": ("a rich text file", _SAVE),
    rb"SQLite format 3\0": ("a database", _SAVE),
    rb"PK\x03\x04": ("a zip archive", _UNPACK),
    rb"\xfd7zXZ": ("an xz archive", _UNPACK),
    rb"BZh\d1AY": ("a bzip2 archive", _UNPACK),
    rb".{257}ustar[\0 ]": ("a tar archive", _UNPACK),
}
_NOT_IN_TEXT = r"[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f\ufffd]"  # ESC colours a terminal's output
_SAMPLE, _LONG_SAMPLE = 4096, 1 << 16


@contextmanager
def open_bytes(path: str | os.PathLike[str]) -> Iterator["io.BufferedReader[Any]"]:
    """Opens a file, or standard input for `-`, and undoes gzip."""
    with ExitStack() as stack:
        try:
            piped = os.fspath(path) == "-"
            if piped and sys.stdin is None:
                raise OSError("standard input is closed")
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
        try:
            encoding = encoding_of(file.peek(_SAMPLE)[:_SAMPLE])
        except MalformedError as error:
            raise MalformedError(f"Cannot read {path}: {error}") from error
        text = io.TextIOWrapper(file, encoding, errors="replace")
        try:
            yield text
        finally:
            text.detach()


def encoding_of(data: bytes) -> str:
    """The encoding of a file that starts with these bytes. Raises `MalformedError` if it has none.

    The message says what the file is instead, and is to follow "Cannot read FILE: ".
    """
    for signature, (kind, remedy) in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise MalformedError(f"it is {kind}, not a text file. {remedy}")
    encoding = _unicode_encoding(data) or _code_page(data)
    if _is_binary(data[:_LONG_SAMPLE].decode(encoding, "replace")):
        raise MalformedError(f"it is a binary file, not a text file. {_SAVE}")
    return encoding


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16: English text leaves every other byte zero.
    head = data[:_LONG_SAMPLE]
    even, odd = (head[start::2].count(0) > 0.4 * len(head) for start in (0, 1))
    if even != odd:
        return "utf-16-le" if odd else "utf-16-be"
    if data.isascii():
        return "utf-8"
    # A few bad bytes among many good characters are damage, and no sign of another encoding.
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(data)
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if text.count("\ufffd") * 2 <= beyond_ascii else None


def _code_page(data: bytes) -> str:
    """Western accents stand alone among plain letters. Only other scripts need a guess."""
    if run := re.search(rb"[\x80-\xff]{4}", data):
        import charset_normalizer  # slow to import

        start = data.rfind(b"\n", 0, run.start()) + 1
        sample = data[start : start + _LONG_SAMPLE].rsplit(b"\n", 1)[0]
        guess = charset_normalizer.from_bytes(sample).best()
        with suppress(UnicodeError):
            if guess and b"Az,\n".decode(guess.encoding) == "Az,\n":
                return guess.encoding
    return "cp1252"


def _is_binary(sample: str) -> bool:
    sample = sample.rstrip("\0\x1a") or sample  # padding, and DOS's end-of-file mark
    return len(re.findall(_NOT_IN_TEXT, sample)) > len(sample) / 25
