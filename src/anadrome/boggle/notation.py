"""Reading a board as people type it.

The browser has the same rules in `engine/boggle/notation.ts`. Both are tested on the cases in
`tests/fixtures/board-notation.json`.
"""

import re
import unicodedata
from math import isqrt

from anadrome.boggle.grid import LONGEST_SIDE
from anadrome.lexicon.language import Language
from anadrome.runtime.errors import LimitError, MalformedError, count, excerpt

LONGEST_TEXT = 2000

LETTER = r"[^\W\d_]"  # of any alphabet

_ROW_BREAK = re.compile(r"[/|\r\n]")
_LETTERS = re.compile(f"{LETTER}+")
# On one line with no slash, any of these may be what parts the rows.
_SOFT_ROW_BREAKS = [re.compile(mark) for mark in (";", r"\s\s+", r"(?<![,\s])\s+(?![,\s])", ",")]
# The tiles of two letters in other editions of Boggle.
_OTHER_TILE = "(?:An|Er|He|In|Th)"
_OTHER_TILE_IN_CAPITALS = re.compile(rf"(?<=[A-Z]){_OTHER_TILE}(?![a-z])|{_OTHER_TILE}(?=[A-Z])")


def read_rows(text: str, language: Language) -> list[str]:
    """The rows of a typed board, one letter a tile. English has Q for Qu."""
    if len(text) > LONGEST_TEXT:
        raise LimitError(f"{excerpt(text)} is too long to be a board. The limit is 8x8.")
    text = unicodedata.normalize("NFKC", text).strip("\ufeff")
    for mark in re.findall(rf"[^{language.alphabet}{language.alphabet.lower()}\s,;/|]", text):
        if len(tile := language.fold(mark)) != 1 or tile not in language.alphabet:
            raise MalformedError(
                f"{excerpt(text)} has {mark!r} in it. A tile is one {language.name} letter."
            )
    lines = _split(_ROW_BREAK, text)
    if not lines:
        raise MalformedError("The board has no letters.")
    if len(lines) == 1:
        lines = _rows_on_one_line(lines[0].strip(), language)
    for line in lines:
        _check_tiles(line, language)
    rows = _rectangle(lines, language) if len(lines) > 1 else _square(lines[0], language)
    if rows is None:
        qu = ", and Q for Qu" if language.has_qu else ""
        raise MalformedError(
            f"Cannot tell the shape of {excerpt(text)}: {_fault(lines, language)}.\n"
            f"Give rows of equal length with / between them{qu}, like ABC/DEF."
        )
    return rows


def row_readings(line: str, language: Language) -> list[str]:
    """The tiles that a row may mean. In a run of English letters, QU is two tiles or else one.

    There are none if the line is neither one run of letters nor separate tiles.
    """
    return _readings(line, language) if _is_one_row(line, language) else []


def _split(separator: re.Pattern[str], text: str) -> list[str]:
    return [part for part in separator.split(text) if _LETTERS.search(part)]


def _is_tile(letters: str, language: Language) -> bool:
    return len(letters) == 1 or (language.has_qu and letters.upper() == "QU")


def _is_one_row(line: str, language: Language) -> bool:
    groups = _LETTERS.findall(line)
    return len(groups) == 1 or all(_is_tile(group, language) for group in groups)


def _rows_on_one_line(line: str, language: Language) -> list[str]:
    """Cuts a line at the first kind of gap that gives equal rows."""
    for separator in _SOFT_ROW_BREAKS:
        parts = _split(separator, line)
        if not all(_is_tile(part.strip(), language) for part in parts) and _rectangle(
            parts, language
        ):
            return parts
    if _is_one_row(line, language):
        return [line]
    _check_tiles(line, language)
    return _LETTERS.findall(line)


def _check_tiles(line: str, language: Language) -> None:
    """Refuses a tile like Th, which would otherwise be split in two: `th e a`, or `ThEA`."""
    groups = _LETTERS.findall(line)
    doubles = [group for group in groups if not _is_tile(group, language)]
    tiles = _OTHER_TILE_IN_CAPITALS.findall(line)
    if len(groups) > 1 and all(len(group) == 2 for group in doubles):
        is_rare = len(doubles) < len(groups) / 2
        tiles = [each for each in doubles if is_rare or re.fullmatch(_OTHER_TILE, each.title())]
    if tiles:
        qu = ", or Qu" if language.has_qu else ""
        raise MalformedError(f"There is no {tiles[0].title()} tile. Each tile is one letter{qu}.")


def _readings(line: str, language: Language) -> list[str]:
    groups = _LETTERS.findall(language.fold(line))
    if not language.has_qu:
        return ["".join(groups)]
    with_qu_tiles = "".join(group.replace("QU", "Q") for group in groups)
    if len(groups) > 1 and all(_is_tile(group, language) for group in groups):
        return [with_qu_tiles]
    return ["".join(groups), with_qu_tiles]


def _rectangle(lines: list[str], language: Language) -> list[str] | None:
    """The reading of these lines that makes them equal.

    If two do, QU is two tiles, so that a board that we print reads back the same. That is unless
    every one is spelt Qu, or the board would be too wide.
    """
    options = [{len(row): row for row in _readings(line, language)} for line in lines]
    widths = set.intersection(*map(set, options)) - {1}
    if len(lines) < 2 or not widths:
        return None
    is_qu_tile = max(widths) > LONGEST_SIDE or all("Qu" in line for line in lines)
    width = min(widths) if is_qu_tile else max(widths)
    return [option[width] for option in options]


def _square(line: str, language: Language) -> list[str] | None:
    for tiles in _readings(line, language):
        if (side := isqrt(len(tiles))) > 1 and side * side == len(tiles):
            return [tiles[start : start + side] for start in range(0, len(tiles), side)]
    return None


def _fault(lines: list[str], language: Language) -> str:
    lengths = [len(_readings(line, language)[0]) for line in lines]
    if len(lines) == 1:
        return f"{count(lengths[0], 'letter')} in one row cannot make a square"
    cause = "differ in length" if len(set(lengths)) > 1 else "are too short"
    return f"its rows of {', '.join(map(str, lengths[:12]))} letters {cause}"
