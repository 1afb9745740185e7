"""Reading a file of boards: one a line, grids, JSON, or a table with a column headed `board`."""

import csv
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from math import isqrt
from typing import NamedTuple, TextIO

from anadrome.boggle.arrays import NO_TILE, Batch, batches_of, encode
from anadrome.boggle.board import Board
from anadrome.boggle.board_grids import Line, block_boards, has_grid, json_boards, line_board
from anadrome.boggle.grid import LONGEST_SIDE, SHORTEST_SIDE, Grid
from anadrome.lexicon.language import Language
from anadrome.runtime.errors import InputError, MalformedError, excerpt, naming
from anadrome.runtime.text import stream_text

_CHUNK = 1 << 17  # characters read at a time
_HEADER_LINES = 10
_PADDING = " \t,;\"'\ufeff\x1a"  # what spreadsheets and editors leave around a cell
_HEADING = re.compile(r"boards?", re.IGNORECASE)
_NOT_A_BOARD = re.compile(r"#.*|boards?|sep=|", re.IGNORECASE)
_LONGEST_JSON = 10_000_000  # characters, as it is read whole


class _Header(NamedTuple):
    line: int = 0
    """Counted from 1, or 0 for a file with no header."""
    delimiter: str | None = None
    """None if the boards are the only column."""
    column: int = 0


def read_batches(path: str | os.PathLike[str], language: Language) -> Iterator[Batch]:
    """Streams a file's boards. It skips `#` comments, scores, a header and its title."""
    with stream_text(path, language.code_page) as file:
        batches = _batches(file, path, language)
        if (first := next(batches, None)) is None:
            raise MalformedError(f"{path} holds no boards. Give one a line, like perslatgsineters.")
        yield from chain([first], batches)


def _batches(file: TextIO, path: object, language: Language) -> Iterator[Batch]:
    """The start of the file decides how all of it is read."""
    chunks = _chunks(file)
    first = next(chunks, "")
    header = _find_header(first)
    if first.lstrip().startswith("["):
        text = first + file.read(_LONGEST_JSON)
        yield from batches_of(json_boards(text, path, language))
    elif not header.line and has_grid(_lines([first]), language):
        yield from batches_of(block_boards(_lines(chain([first], chunks)), path, language))
    else:
        line = 1
        for chunk in chain([first], chunks):
            if not header.delimiter and (plain := _plain_batch(chunk, language)):
                yield plain
            else:
                yield from batches_of(_boards(chunk, line, header, path, language))
            line += chunk.count("\n")


def _lines(chunks: Iterable[str]) -> Iterator[Line]:
    lines = (line for chunk in chunks for line in chunk.removesuffix("\n").split("\n"))
    return enumerate((line.strip().strip(_PADDING).replace('"', "") for line in lines), 1)


def _chunks(file: TextIO) -> Iterator[str]:
    """Whole lines, many at a time. A line longer than a chunk is cut, and fails as a board."""
    while chunk := file.read(_CHUNK):
        yield chunk + file.readline(_CHUNK)


def _find_header(chunk: str) -> _Header:
    for number, line in enumerate(chunk.split("\n", _HEADER_LINES)[:_HEADER_LINES], 1):
        for delimiter in "" if line.startswith("#") else "\t,;":
            cells = _cells(line, delimiter)
            if headings := [*filter(_HEADING.fullmatch, cells)]:
                is_table = len([*filter(None, cells)]) > 1
                return _Header(number, delimiter if is_table else None, cells.index(headings[0]))
    return _Header()


def _cells(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error):
        return [cell.strip(_PADDING) for cell in next(csv.reader([line], delimiter=delimiter))]
    return [line]


def _plain_batch(chunk: str, language: Language) -> Batch | None:
    """Reads, all at once, lines that are unbroken square boards of one size."""
    cells = chunk.find("\n")
    side = isqrt(max(0, cells))
    if side * side != cells or not SHORTEST_SIDE <= side <= LONGEST_SIDE:
        return None
    numbers = encode(chunk, language)
    if len(numbers) % (cells + 1) or chunk[cells :: cells + 1].strip("\n"):
        return None
    tiles = numbers.reshape(-1, cells + 1)[:, :-1].copy()
    return None if NO_TILE in tiles else Batch(Grid(side, side), tiles)


def _boards(
    chunk: str, first_line: int, header: _Header, path: object, language: Language
) -> Iterator[Board]:
    for number, line in enumerate(chunk.split("\n"), first_line):
        text = line.strip().strip(_PADDING)
        if _NOT_A_BOARD.fullmatch(text):
            continue
        with naming(f"{path}, line {number}"):
            if number < header.line:
                _check_title(text, language)
            elif not _HEADING.fullmatch(cell := _board_cell(line, header) or text):
                yield line_board(cell, language)


def _board_cell(line: str, header: _Header) -> str | None:
    if header.delimiter is None:
        return None
    cells = _cells(line, header.delimiter)
    if len(cells) <= header.column or not cells[header.column]:
        raise MalformedError(f"{excerpt(line)} has nothing in the board column.")
    return cells[header.column]


def _check_title(text: str, language: Language) -> None:
    """Refuses a title, like "Spring boards", that is also a board. Skipping it might lose one."""
    try:
        Board.parse(text, language)
    except InputError:
        return
    raise MalformedError(
        f"{excerpt(text)} may be a title or a board. Start it with #, or move it below the header."
    )
