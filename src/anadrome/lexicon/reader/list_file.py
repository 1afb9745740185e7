"""A word list's file as the parsers see it: bytes, clean text, or lines without headings."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.reader.entries import SAMPLE, ListEntry, Options, check_count
from anadrome.lexicon.reader.headings import header_length, is_total, title_length
from anadrome.runtime.errors import MalformedError
from anadrome.runtime.text import decode

_WEB_PAGE = re.compile(r"\s*<(!doctype|\?xml|html|head|body)\b", re.IGNORECASE)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_REPLACEMENTS = {
    **dict.fromkeys(["\r\n", *"\r\v\f\x85\u2028\u2029"], "\n"),
    "\xa0": " ",
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", ""),  # these are invisible
}
_DECORATION = re.compile(
    r"""^[ \t]*+(?:
        (?:\#|//|```|;;;\ ).*               # a comment, or Markdown's code fence
      | "?sep=."?\ *$                       # Excel's note of its separator
      | (?:[-=_*~|:;,+ \t]|"")++$           # a rule like -----, or an empty row like ;;;
      | (?:\d+[.)]\ *|[-*+•]\ +)(?=[^\W\d]|["'])  # the 1. or - that starts an item
    )""",
    re.VERBOSE | re.MULTILINE,
)
_BRACKETED = re.compile(r"\s*[\[({]([^\[\](){}]*)[\])}];?\s*")
_WORD_AND_NUMBER = re.compile(r"\W*+(?:[^\W\d]++\W++\d[\deE\W]*+|\d[\d.,]*+\W++[^\W\d]++\W*+)")
_LONGEST_SAMPLE = 5000  # characters of a line
_PIECES_PER_WORD = 5  # no layout needs more lines or cells than this for each word


class ListFile:
    """One file, with the user's options. A parser adds to `notices` when it is in doubt."""

    def __init__(self, data: bytes, file_name: str, options: Options) -> None:
        self.data, self.column, self.keeps_phrases = data, options.column, options.phrases
        self.has_format = bool(options.format)  # the user named it, so its parser must not decline
        self.has_weights = options.weights
        self.code_page = (options.language or ENGLISH).code_page
        self.is_csv = file_name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
        self.headings: list[ListEntry] = []
        self.header = ""  # the last heading, if it names the columns
        self.notices: list[str] = []
        self.encoding: str | None = None

    @cached_property
    def text(self) -> str:
        """The text without comments, bullets or invisible characters. Lines keep their numbers."""
        text, self.encoding = decode(self.data, self.code_page)
        if _WEB_PAGE.match(text):
            raise MalformedError("it is a web page or XML. Give plain text, CSV, JSON or KWG.")
        for old, new in _REPLACEMENTS.items():
            text = text.replace(old, new)
        check_count(max(map(text.count, "\n\t;|,")) // _PIECES_PER_WORD)
        if is_letters(text):
            return text
        return _DECORATION.sub("", unicodedata.normalize("NFC", _TERMINAL_COLOUR.sub("", text)))

    @cached_property
    def lines(self) -> list[str]:
        """Every line of the text. Titles, a header and a total are left blank, for `headings`."""
        bracketed = _BRACKETED.fullmatch(self.text)  # like [flum, wug]
        text = bracketed[1] if bracketed else self.text
        if self.has_weights and "#" in text:  # in a word list, a definition may hold a #
            text = re.sub(r"[ \t]#[ \t].*", "", text)
        lines = text.split("\n")
        check_count(len(lines) - lines.count("") - SAMPLE)  # refuses before the slow parse
        top = list(islice(((n, line) for n, line in enumerate(lines) if line.strip()), SAMPLE))
        length = title_length(top)
        below = [_start_of(line) for _, line in top[length:]]
        if extra := header_length(below, self.column, self.is_csv):
            self.header = below[extra - 1]
        end = list(islice((n for n in reversed(range(len(lines))) if lines[n].strip()), 2))
        has_total = len(end) == 2 and is_total(*(lines[n].strip() for n in end))
        for index in [n for n, _ in top[: length + extra]] + (end[:1] if has_total else []):
            # A line that could be a weight is never a heading, as the word would be lost.
            if not (self.has_weights and _WORD_AND_NUMBER.fullmatch(lines[index])):
                self.headings.append(ListEntry(index + 1, lines[index].strip(), is_heading=True))
                lines[index] = ""
        return lines

    @cached_property
    def sample(self) -> list[str]:
        """The first lines of the list proper, stripped. They decide its format."""
        return [_start_of(text) for _, text in islice(self.numbered(), SAMPLE)]

    def numbered(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, stripped, after its number."""
        return ((n, text) for n, line in enumerate(self.lines, 1) if (text := line.strip()))


def _start_of(line: str) -> str:
    """As much of a line as shows its layout. A whole list may be on one line."""
    return line if len(line) <= _LONGEST_SAMPLE else line[:_LONGEST_SAMPLE].rsplit(" ", 1)[0]


def is_letters(text: str) -> bool:
    """Whether it has only the letters A to Z and line ends, as most long lists do."""
    return text.isascii() and text.encode().replace(b"\n", b"").isalpha()
