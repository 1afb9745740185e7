"""Tiles, dice, grids and boards as the arrays that kernels read."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import Grid, neighbours
from anadrome.lexicon.language import Language

_BOARDS_A_BATCH = 8192

Tiles = NDArray[np.uint8]
"""Each is the index of its letter in `Language.letters`: in English, 0 for A up to 25 for Z."""

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]

FACES = 6
MOST_LETTERS = 36
NO_TILE = 255


def encode(tiles: str, language: Language) -> Tiles:
    """Takes letters in either case. Any other character gives `NO_TILE`."""
    return _tile_numbers(language).take(np.frombuffer(tiles.encode("utf-16-le"), "<u2"))


@cache
def _tile_numbers(language: Language) -> Tiles:
    numbers = np.full(1 << 16, NO_TILE, np.uint8)
    for letters in (language.letters, language.letters.lower()):
        numbers[[*map(ord, letters)]] = range(len(letters))
    return numbers


def decode(tiles: Tiles, language: Language) -> str:
    return "".join(language.letters[tile] for tile in tiles.flat)


def encode_rows(rows: Sequence[str], language: Language) -> Tiles:
    """A 2-D array with a row for each string, such as a die or a board. Their lengths are equal."""
    return encode("".join(rows), language).reshape(len(rows), -1)


def neighbour_sets(grid: Grid) -> NDArray[np.uint64]:
    """For each cell, a bit for each cell that touches it."""
    return np.array([sum(1 << cell for cell in cells) for cells in neighbours(grid)], np.uint64)


class Batch(NamedTuple):
    """Boards of one shape."""

    grid: Grid
    tiles: Tiles
    """A row for each board."""


def batches_of(boards: Iterable[Board]) -> Iterator[Batch]:
    for (grid, language), alike in groupby(boards, lambda board: (grid_of(board), board.language)):
        while rows := [board.tiles for board in islice(alike, _BOARDS_A_BATCH)]:
            yield Batch(grid, encode_rows(rows, language))
