"""Tiles, dice, grids and boards as the arrays that kernels read."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import Grid, neighbours

_BOARDS_A_BATCH = 8192

Tiles = NDArray[np.uint8]
"""0 for A, up to 25 for Z."""


def encode(tiles: str) -> Tiles:
    return np.frombuffer(tiles.encode(), np.uint8) - np.uint8(ord("A"))


def decode(tiles: Tiles) -> str:
    return (tiles + np.uint8(ord("A"))).tobytes().decode()


def encode_rows(rows: Sequence[str]) -> Tiles:
    """A 2-D array with a row for each string, such as a die or a board. Their lengths are equal."""
    return encode("".join(rows)).reshape(len(rows), -1)


def neighbour_sets(grid: Grid) -> NDArray[np.uint64]:
    """For each cell, a bit for each cell that touches it."""
    return np.array([sum(1 << cell for cell in cells) for cells in neighbours(grid)], np.uint64)


class Batch(NamedTuple):
    """Boards of one shape."""

    grid: Grid
    tiles: Tiles
    """A row for each board."""


def batches_of(boards: Iterable[Board]) -> Iterator[Batch]:
    for grid, alike in groupby(boards, key=grid_of):
        while rows := [board.tiles for board in islice(alike, _BOARDS_A_BATCH)]:
            yield Batch(grid, encode_rows(rows))
