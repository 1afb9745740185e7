"""From a file's bytes to clean text."""

import re

from anadrome.runtime.errors import MalformedError
from anadrome.runtime.text import encoding_of

_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|body)\b", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060\xad"
_LINE_ENDS = ("\r\n", *"\r\v\f\x85\u2028\u2029")


def decode(data: bytes) -> str:
    """The text, with newlines for line ends and without the characters that nobody sees."""
    text = _COLOUR.sub("", data.decode(encoding_of(data), errors="replace"))
    if _MARKUP.match(text):
        raise MalformedError("it is a web page or XML. Give plain text, CSV, JSON or KWG.")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    for unseen in _UNSEEN:
        text = text.replace(unseen, "")
    return text.replace("\xa0", " ").replace("\0", " ").rstrip("\x1a")
