"""Boards of one shape, gathered into arrays: from a file, or from any stream of them."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from math import isqrt
from typing import NamedTuple, TextIO

import numpy as np

from anadrome.boggle.arrays import Tiles, encode_rows
from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import LONGEST_SIDE, SHORTEST_SIDE, Grid
from anadrome.runtime.errors import InputError, MalformedError
from anadrome.runtime.text import open_text

_BOARDS_A_BATCH = 8192
_BLOCK = 1 << 17  # characters read at a time
_PADDING = " \t,;\"'\ufeff\x1a"  # what spreadsheets and editors leave around a cell
_NOT_A_BOARD = re.compile(r"#.*|boards?|sep=|", re.IGNORECASE)


class Batch(NamedTuple):
    grid: Grid
    tiles: Tiles
    """A row for each board."""


def batches_of(boards: Iterable[Board]) -> Iterator[Batch]:
    for grid, alike in groupby(boards, key=grid_of):
        while rows := [board.tiles for board in islice(alike, _BOARDS_A_BATCH)]:
            yield Batch(grid, encode_rows(rows))


def read_batches(path: str | os.PathLike[str]) -> Iterator[Batch]:
    """Streams a file of one board a line. It skips blank lines, `#` comments and a header."""
    line, is_empty = 1, True
    with open_text(path) as file:
        for block in _blocks(file):
            plain = _plain_batch(block)
            for batch in [plain] if plain else batches_of(_parse_lines(block, line, path)):
                is_empty = False
                yield batch
            line += block.count("\n")
    if is_empty:
        raise MalformedError(f"{path} holds no boards. Give one a line, like perslatgsineters.")


def _blocks(file: TextIO) -> Iterator[str]:
    """Whole lines, many at a time. A line longer than a block is cut, and fails as a board."""
    while block := file.read(_BLOCK):
        yield block + file.readline(_BLOCK)


def _plain_batch(block: str) -> Batch | None:
    """Reads, all at once, lines that are unbroken square boards of one size."""
    cells = block.find("\n")
    side = isqrt(max(0, cells))
    if side * side != cells or not SHORTEST_SIDE <= side <= LONGEST_SIDE:
        return None
    if len(block) % (cells + 1) or not block.isascii():
        return None
    lines = np.frombuffer(block.encode(), np.uint8).reshape(-1, cells + 1)
    tiles = (lines[:, :-1] | 0x20) - np.uint8(ord("a"))  # that bit makes a capital lower case
    if tiles.max() >= 26 or (lines[:, -1] != ord("\n")).any():
        return None
    return Batch(Grid(side, side), tiles)


def _parse_lines(block: str, first_line: int, path: object) -> Iterator[Board]:
    for number, line in enumerate(block.split("\n"), first_line):
        text = line.strip().strip(_PADDING)
        if not _NOT_A_BOARD.fullmatch(text):
            try:
                yield Board.parse(text)
            except InputError as error:
                raise type(error)(f"{path}, line {number}: {error}") from None
