"""Reading a board as people type it."""

import re
from math import isqrt

from anadrome.runtime.errors import LimitError, MalformedError, excerpt

_STRAY = re.compile(r"[^A-Za-z\s,;/|]")
_ROW_BREAK = re.compile(r"[/|\r\n]")
_LETTERS = re.compile(r"[A-Z]+")
LONGEST_TEXT = 2000

# On one line with no slash, any of these may be what parts the rows.
_SOFT_ROW_BREAKS = [re.compile(mark) for mark in (";", r"\s\s+", r"(?<![,\s])\s+(?![,\s])", ",")]


def read_rows(text: str) -> list[str]:
    """The rows of a typed board, one letter a tile, with Q for Qu."""
    if len(text) > LONGEST_TEXT:
        raise LimitError(f"{excerpt(text)} is too long to be a board. The limit is 8x8.")
    if stray := _STRAY.search(text):
        raise MalformedError(
            f"{excerpt(text)} has {stray[0]!r} in it. A board has only the letters A to Z."
        )
    lines = _split(_ROW_BREAK, text.upper())
    if not lines:
        raise MalformedError("The board has no letters.")
    rows = _rectangle(lines) if len(lines) > 1 else _one_line(lines[0].strip())
    if rows is None:
        raise MalformedError(
            f"Cannot tell the shape of {excerpt(text)}: read {_describe(lines)}.\n"
            "Give rows of equal length with / between them, and Q for Qu, like ABC/DEF."
        )
    return rows


def _split(separator: re.Pattern[str], text: str) -> list[str]:
    return [part for part in separator.split(text) if _LETTERS.search(part)]


def _one_line(line: str) -> list[str] | None:
    for separator in _SOFT_ROW_BREAKS:
        parts = _split(separator, line)
        if not all(_is_tile(part.strip()) for part in parts) and (rows := _rectangle(parts)):
            return rows
    groups = _LETTERS.findall(line)
    if len(groups) > 1 and not all(map(_is_tile, groups)):
        return None
    return next(filter(None, map(_square, _readings(line))), None)


def _is_tile(letters: str) -> bool:
    return len(letters) == 1 or letters == "QU"


def _readings(line: str) -> list[str]:
    """The tiles that a line may mean: in a run of letters, QU is two tiles or else one."""
    groups = _LETTERS.findall(line)
    with_qu_tiles = "".join(group.replace("QU", "Q") for group in groups)
    if len(groups) > 1 and all(map(_is_tile, groups)):
        return [with_qu_tiles]
    return ["".join(groups), with_qu_tiles]


def _rectangle(lines: list[str]) -> list[str] | None:
    """The one reading of these lines that makes them equal. If two do, the square one."""
    options = [{len(row): row for row in _readings(line)} for line in lines]
    widths = set.intersection(*map(set, options)) - {1}
    if len(widths) > 1:
        widths &= {len(lines)}
    if len(lines) < 2 or not widths:
        return None
    (width,) = widths
    return [option[width] for option in options]


def _square(tiles: str) -> list[str] | None:
    side = isqrt(len(tiles))
    if side < 2 or side * side != len(tiles):
        return None
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]


def _describe(lines: list[str]) -> str:
    if len(lines) == 1:
        groups = _LETTERS.findall(lines[0])
        if len(groups) == 1 or all(map(_is_tile, groups)):
            return f"{len(_readings(lines[0])[0])} letters in one row, which make no square"
        lines = groups
    return f"rows of {', '.join(str(len(_readings(line)[0])) for line in lines[:12])} letters"
