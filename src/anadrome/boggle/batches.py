"""Boards of one shape, gathered into an array for the kernels."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from anadrome.boggle.arrays import Tiles, encode_rows
from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import Grid

_BOARDS_A_BATCH = 8192


class Batch(NamedTuple):
    grid: Grid
    tiles: Tiles
    """A row for each board."""


def batches_of(boards: Iterable[Board]) -> Iterator[Batch]:
    for grid, alike in groupby(boards, key=grid_of):
        while rows := [board.tiles for board in islice(alike, _BOARDS_A_BATCH)]:
            yield Batch(grid, encode_rows(rows))
