"""Reading a board as people type it.

The browser has the same rules in `engine/boggle/notation.ts`. Both are tested on the cases in
`tests/fixtures/board-notation.json`.
"""

import re
import unicodedata
from math import isqrt

from anadrome.boggle.grid import LONGEST_SIDE
from anadrome.runtime.errors import LimitError, MalformedError, excerpt

LONGEST_TEXT = 2000

_STRAY = re.compile(r"[^A-Za-z\s,;/|]")
_ROW_BREAK = re.compile(r"[/|\r\n]")
_LETTERS = re.compile(r"[A-Za-z]+")
# On one line with no slash, any of these may be what parts the rows.
_SOFT_ROW_BREAKS = [re.compile(mark) for mark in (";", r"\s\s+", r"(?<![,\s])\s+(?![,\s])", ",")]
# The tiles of two letters in other editions of Boggle.
_OTHER_TILE = "(?:An|Er|He|In|Th)"
_OTHER_TILE_IN_CAPITALS = re.compile(rf"(?<=[A-Z]){_OTHER_TILE}(?![a-z])|{_OTHER_TILE}(?=[A-Z])")


def read_rows(text: str) -> list[str]:
    """The rows of a typed board, one letter a tile, with Q for Qu."""
    if len(text) > LONGEST_TEXT:
        raise LimitError(f"{excerpt(text)} is too long to be a board. The limit is 8x8.")
    text = unicodedata.normalize("NFKC", text).strip("\ufeff")
    if stray := _STRAY.search(text):
        raise MalformedError(
            f"{excerpt(text)} has {stray[0]!r} in it. A board has only the letters A to Z."
        )
    lines = _split(_ROW_BREAK, text)
    if not lines:
        raise MalformedError("The board has no letters.")
    if len(lines) == 1:
        lines = _rows_on_one_line(lines[0].strip())
    for line in lines:
        _check_tiles(line)
    rows = _rectangle(lines) if len(lines) > 1 else _square(lines[0])
    if rows is None:
        raise MalformedError(
            f"Cannot tell the shape of {excerpt(text)}: {_fault(lines)}.\n"
            "Give rows of equal length with / between them, and Q for Qu, like ABC/DEF."
        )
    return rows


def row_readings(line: str) -> list[str]:
    """The tiles that a row may mean. In a run of letters, QU is two tiles or else one.

    There are none if the line is neither one run of letters nor separate tiles.
    """
    return _readings(line) if _is_one_row(line) else []


def _split(separator: re.Pattern[str], text: str) -> list[str]:
    return [part for part in separator.split(text) if _LETTERS.search(part)]


def _is_tile(letters: str) -> bool:
    return len(letters) == 1 or letters.upper() == "QU"


def _is_one_row(line: str) -> bool:
    groups = _LETTERS.findall(line)
    return len(groups) == 1 or all(map(_is_tile, groups))


def _rows_on_one_line(line: str) -> list[str]:
    """Cuts a line at the first kind of gap that gives equal rows."""
    for separator in _SOFT_ROW_BREAKS:
        parts = _split(separator, line)
        if not all(_is_tile(part.strip()) for part in parts) and _rectangle(parts):
            return parts
    if _is_one_row(line):
        return [line]
    _check_tiles(line)
    return _LETTERS.findall(line)


def _check_tiles(line: str) -> None:
    """Refuses a tile like Th, which would otherwise be split in two: `th e a`, or `ThEA`."""
    groups = _LETTERS.findall(line)
    doubles = [group for group in groups if not _is_tile(group)]
    tiles = _OTHER_TILE_IN_CAPITALS.findall(line)
    if len(groups) > 1 and all(len(group) == 2 for group in doubles):
        is_rare = len(doubles) < len(groups) / 2
        tiles = [each for each in doubles if is_rare or re.fullmatch(_OTHER_TILE, each.title())]
    if tiles:
        raise MalformedError(
            f"There is no {tiles[0].title()} tile. Each tile is one letter, or Qu."
        )


def _readings(line: str) -> list[str]:
    groups = _LETTERS.findall(line.upper())
    with_qu_tiles = "".join(group.replace("QU", "Q") for group in groups)
    if len(groups) > 1 and all(map(_is_tile, groups)):
        return [with_qu_tiles]
    return ["".join(groups), with_qu_tiles]


def _rectangle(lines: list[str]) -> list[str] | None:
    """The reading of these lines that makes them equal.

    If two do, QU is two tiles, so that a board that we print reads back the same. That is unless
    every one is spelt Qu, or the board would be too wide.
    """
    options = [{len(row): row for row in _readings(line)} for line in lines]
    widths = set.intersection(*map(set, options)) - {1}
    if len(lines) < 2 or not widths:
        return None
    is_qu_tile = max(widths) > LONGEST_SIDE or all("Qu" in line for line in lines)
    width = min(widths) if is_qu_tile else max(widths)
    return [option[width] for option in options]


def _square(line: str) -> list[str] | None:
    for tiles in _readings(line):
        if (side := isqrt(len(tiles))) > 1 and side * side == len(tiles):
            return [tiles[start : start + side] for start in range(0, len(tiles), side)]
    return None


def _fault(lines: list[str]) -> str:
    lengths = [len(_readings(line)[0]) for line in lines]
    if len(lines) == 1:
        return f"{lengths[0]} letter{'s' * (lengths[0] > 1)} in one row cannot make a square"
    cause = "differ in length" if len(set(lengths)) > 1 else "are too short"
    return f"its rows of {', '.join(map(str, lengths[:12]))} letters {cause}"
