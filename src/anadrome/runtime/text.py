"""Opening a user's text file, however it was saved."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from anadrome.runtime.errors import InputError, LimitError, MalformedError, naming

LARGEST_FILE = 200_000_000
"""The limit in bytes on a download, or on a file that is read whole, after decompression."""

CODE_PAGE = "Windows-1252"
"""How Windows saves English text that is not in a UTF."""

_HEAD = 1 << 20  # bytes at the start of a stream, which decide its encoding
_GZIP = b"\x1f\x8b"
_NOT_TEXT = "it is a binary file, or text in another encoding. Save it as UTF-8."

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
}


@contextmanager
def _open_bytes(path: str | os.PathLike[str]) -> Iterator["io.BufferedReader[Any]"]:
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
        file: io.BufferedReader[Any] = io.BufferedReader(source, _HEAD)
        stack.callback(file.detach)
        if file.peek(2).startswith(_GZIP):
            file = stack.enter_context(io.BufferedReader(gzip.GzipFile(fileobj=file), _HEAD))
        try:
            yield file
        except (gzip.BadGzipFile, zlib.error, EOFError) as error:
            raise MalformedError(f"{path} is a damaged gzip file: {error}.") from error


def read_bytes(path: str | os.PathLike[str], name: str) -> bytes:
    """The whole of a file. The error for one that is too large calls it `name`."""
    with _open_bytes(path) as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise LimitError(f"{name} is over the limit of {LARGEST_FILE // 10**6} MB, unpacked.")
    return data


def decode(data: bytes, code_page: str = CODE_PAGE) -> tuple[str, str | None]:
    """The text in these bytes, and the name of its encoding if that is no UTF.

    An error's message is meant to follow "Cannot read FILE: ".
    """
    import charset_normalizer  # slow to import

    _refuse_other_kinds(data)
    # Given an empty sample to judge, the library takes the first encoding that fits all the bytes.
    # With a real sample it looks for prose, and may prefer Ã‰TÃ‰ to the ÉTÉ that a word list has.
    encodings = ["utf_8", "utf_16", "utf_32", code_page]
    match = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise MalformedError(_NOT_TEXT)
    return str(match), code_page if match.encoding.startswith("cp") else None


def read_text(path: str | os.PathLike[str], code_page: str = CODE_PAGE) -> str:
    """Reads a whole file as text, with every line end as a newline."""
    data = read_bytes(path, os.fspath(path))
    with naming(f"Cannot read {path}"):
        return decode(data, code_page)[0].replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def stream_text(path: str | os.PathLike[str], code_page: str = CODE_PAGE) -> Iterator[TextIO]:
    """Streams a file of any size, in the encoding of its first megabyte."""
    from charset_normalizer.utils import identify_sig_or_bom

    with _open_bytes(path) as file:
        head = file.peek()
        encoding = identify_sig_or_bom(head)[0]
        with naming(f"Cannot read {path}"):
            _refuse_other_kinds(head)
            if "\0" in head.decode(encoding or "utf_8", "replace"):
                raise MalformedError(_NOT_TEXT)
            if len(head) == _HEAD:  # its last character may have been cut in two
                head = head.rstrip(bytes(range(128, 256)))
            encoding = encoding or decode(head, code_page)[1] or "utf_8"
        text = io.TextIOWrapper(file, encoding.replace("utf_8", "utf_8_sig"), errors="replace")
        try:
            yield text
        finally:
            text.detach()


def _refuse_other_kinds(data: bytes) -> None:
    for signature, (kind, remedy) in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise MalformedError(f"it is {kind}, not a text file. {remedy}")
