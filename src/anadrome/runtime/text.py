"""Opening a user's text file, however it was saved."""

import gzip
import io
import math
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from anadrome.runtime.errors import InputError, MalformedError

_GZIP = b"\x1f\x8b"
_USUAL = ["ascii", "utf_8", "cp1252"]  # in order of preference
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_CHAOS_OF_BINARY = 0.9  # by the library's measure, in which plain prose is 0
_SAMPLE = 4096

# How the files that people give by mistake begin, so that the error can say what to do with them.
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
    rb"\0{4}": ("a binary file", _SAVE),
}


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
            encoding = encoding_of(_sample(file))
        except MalformedError as error:
            raise MalformedError(f"Cannot read {path}: {error}") from error
        text = io.TextIOWrapper(file, encoding, errors="replace")
        try:
            yield text
        finally:
            text.detach()


def encoding_of(data: bytes) -> str:
    """The encoding of these bytes: a UTF or Windows-1252. Raises `MalformedError` for no text.

    The message says what the file is instead, and is meant to follow "Cannot read FILE: ".
    """
    import charset_normalizer  # slow to import

    for signature, (kind, remedy) in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise MalformedError(f"it is {kind}, not a text file. {remedy}")
    # The library ranks readings by how much they look like prose, and drops any over `threshold`.
    # A few accents or emoji look better to it as Chinese in UTF-16, so we ask for every reading and
    # prefer a usual one. Real UTF-16 is not mistaken for those, as they show its zero bytes.
    matches = charset_normalizer.from_bytes(data, threshold=math.inf, cp_isolation=_USUAL + _WIDE)
    usual = [each for each in matches if each.encoding in _USUAL and "\0" not in str(each)]
    match = min(usual, key=lambda each: _USUAL.index(each.encoding), default=matches.best())
    if match is None or not (usual or match.bom or match.chaos < _CHAOS_OF_BINARY):
        raise MalformedError("it is a binary file, or text in an old encoding. Save it as UTF-8.")
    return "utf_8_sig" if match.encoding in ("ascii", "utf_8") else match.encoding


def _sample(file: "io.BufferedReader[Any]") -> bytes:
    """The start of a stream, without consuming it, and without a character cut in half."""
    head = file.peek(_SAMPLE)
    ends = (end for end in range(_SAMPLE, 0, -4) if head[end - 1] < 0x80)
    return head if len(head) < _SAMPLE else head[: next(ends, _SAMPLE)]
