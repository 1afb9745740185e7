"""Choosing rich boards, and crossing them. A board here is a 2-D array of tiles.

Climbs end on different peaks, and the best often share a core but differ along an edge. Small
changes cannot lead from one to another, because the boards between are poor. Joining a side of one
board to the rest of another makes that jump in a single step.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import Tiles

_NEAR = 2  # boards that differ in so few cells are near copies: a climb gets from one to the other


def unlike(boards: Iterable[Tiles], count: int) -> list[Tiles]:
    """The first `count` boards that are not near copies of an earlier choice."""
    chosen: list[Tiles] = []
    for board in boards:
        if not _is_near(board[None], chosen)[0]:
            chosen.append(board)
        if len(chosen) == count:
            break
    return chosen


def crosses(board: Tiles, mate: Tiles) -> Tiles:
    """Each way to replace some rows or columns at one side of `board` with those of `mate`.

    The mate may be turned or mirrored first. Near copies of either parent are left out.
    """
    row, column = np.indices(board.shape)
    cuts = [line < cut for line in (row, column) for cut in range(1, line.max() + 1)]
    sides = [*cuts, *(~cut for cut in cuts)]
    children = np.array([np.where(side, image, board) for image in _images(mate) for side in sides])
    return children[~_is_near(children, [board, mate])]


def _images(board: Tiles) -> list[Tiles]:
    """The turns and reflections that keep the board's shape. They all have the same words."""
    images = [board, board[::-1], board[:, ::-1], board[::-1, ::-1]]
    return images + [image.T for image in images if image.T.shape == board.shape]


def _is_near(boards: Tiles, others: list[Tiles]) -> NDArray[np.bool_]:
    """For each of `boards`, whether it is a near copy of any image of `others`."""
    images = np.array([image for other in others for image in _images(other)])
    differences = boards[:, None] != images.reshape(-1, *boards.shape[1:])
    return np.asarray((differences.sum(axis=(2, 3)) <= _NEAR).any(axis=1))
