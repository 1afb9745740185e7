"""The shape of a board, whatever its letters. Cells are numbered by rows, from 0."""

import re
from dataclasses import dataclass
from functools import cache

from anadrome.runtime.errors import IllegalError, LimitError, MalformedError, excerpt

SHORTEST_SIDE = 2
LONGEST_SIDE = 8


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int

    def __post_init__(self) -> None:
        if min(self.rows, self.columns) < SHORTEST_SIDE:
            raise IllegalError(f"A {self} board is too small. The smallest is 2x2.")
        if max(self.rows, self.columns) > LONGEST_SIDE:
            raise LimitError(f"A {self} board is over the limit of 8x8.")

    @classmethod
    def parse(cls, text: str) -> "Grid":
        match = re.fullmatch(r"\s*([0-9]{1,4})\s*[xX\u00d7]\s*([0-9]{1,4})\s*", text)
        if not match:
            raise MalformedError(f"{excerpt(text)} is not a size. Give rows by columns, like 4x4.")
        return cls(int(match[1]), int(match[2]))

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


@cache
def neighbours(grid: Grid) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it by a side or a corner."""
    places = [divmod(cell, grid.columns) for cell in range(grid.cells)]
    return tuple(
        tuple(cell for cell, (r, c) in enumerate(places) if max(abs(r - row), abs(c - column)) == 1)
        for row, column in places
    )
