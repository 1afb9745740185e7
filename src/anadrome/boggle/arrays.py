"""Tiles, dice and grids as the arrays that kernels read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.grid import Grid, neighbours

Tiles = NDArray[np.uint8]
"""0 for A, up to 25 for Z."""


class Spellings(NamedTuple):
    """Many words end to end: word `i` is `tiles[starts[i] : starts[i + 1]]`."""

    tiles: Tiles
    starts: NDArray[np.int64]


def encode(tiles: str) -> Tiles:
    return np.frombuffer(tiles.encode(), np.uint8) - np.uint8(ord("A"))


def decode(tiles: Tiles) -> str:
    return (tiles + np.uint8(ord("A"))).tobytes().decode()


def encode_rows(rows: Sequence[str]) -> Tiles:
    """A row for each of some strings of equal length, such as dice or boards."""
    return encode("".join(rows)).reshape(len(rows), -1)


def encode_spellings(spellings: Sequence[str]) -> Spellings:
    return Spellings(encode("".join(spellings)), np.cumsum([0, *map(len, spellings)]))


def neighbour_sets(grid: Grid) -> NDArray[np.uint64]:
    """For each cell, a bit for each cell that touches it."""
    return np.array([sum(1 << cell for cell in cells) for cells in neighbours(grid)], np.uint64)
