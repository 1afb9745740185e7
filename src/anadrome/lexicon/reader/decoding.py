"""From a file's bytes to clean text, or to the reason that it has none."""

import re
from contextlib import suppress

from anadrome.runtime.errors import MalformedError
from anadrome.runtime.text import encoding_of

_SAMPLE = 1 << 16
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive, workbook or document",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text file",
    b"\xfd7zXZ": "an xz archive",
    b"BZh91AY": "a bzip2 archive",
    b"SQLite format 3\0": "a database",
}
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|body)\b", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060\xad"
_LINE_ENDS = ("\r\n", *"\r\v\f\x85\u2028\u2029")


def decode(data: bytes) -> str:
    """The text, with newlines for line ends and without the characters that nobody sees."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise _not_text(kind)
    if data[257:263] in (b"ustar\0", b"ustar "):
        raise _not_text("a tar archive")
    text = _COLOUR.sub("", data.decode(_encoding(data), errors="replace"))
    if _is_binary(text[:_SAMPLE]):
        raise _not_text("a binary file")
    if _MARKUP.match(text):
        raise _not_text("a web page or XML")
    return _tidy(text)


def _not_text(kind: str) -> MalformedError:
    return MalformedError(f"it is {kind}, not a word list. Give plain text, CSV, JSON or KWG.")


def _encoding(data: bytes) -> str:
    # A stray NUL is no sign of UTF-16. `_is_binary` judges how many are too many.
    encoding = encoding_of(data) or encoding_of(data.replace(b"\0", b" ")) or "utf-8"
    return _legacy_encoding(data) if encoding == "cp1252" else encoding


def _legacy_encoding(data: bytes) -> str:
    """Western accents stand alone among plain letters. Only other scripts need a guess."""
    if run := re.search(rb"[\x80-\xff]{4}", data):
        import charset_normalizer  # slow to import

        start = data.rfind(b"\n", 0, run.start()) + 1
        sample = data[start : start + _SAMPLE].rsplit(b"\n", 1)[0]
        guess = charset_normalizer.from_bytes(sample).best()
        with suppress(UnicodeError):
            if guess and b"Az,\n".decode(guess.encoding) == "Az,\n":
                return guess.encoding
    return "cp1252"


def _is_binary(sample: str) -> bool:
    sample = sample.rstrip("\0\x1a") or sample  # padding, and DOS's end-of-file mark
    return len(_CONTROL.findall(sample)) + sample.count("\ufffd") > len(sample) / 25


def _tidy(text: str) -> str:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    for unseen in _UNSEEN:
        text = text.replace(unseen, "")
    return text.replace("\xa0", " ").replace("\0", " ").rstrip("\x1a")
