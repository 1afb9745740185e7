"""Finding the words on one board, in plain Python: quicker than loading a kernel for it."""

from bisect import bisect_left
from dataclasses import dataclass

from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import neighbours
from anadrome.boggle.rules import letters_of, minimum_length, word_points
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import LimitError

Path = tuple[int, ...]

# The richest 8x8 boards take a tenth of this; only long runs of one letter come near it.
_MOST_STEPS = 3_000_000


@dataclass(frozen=True)
class Find:
    """A word on a board, with one path of cells that spells it. Cells count by rows, from 0."""

    word: Word
    points: int
    path: Path


@dataclass(frozen=True)
class Solution:
    """Every word on a board: the longest first, and then in alphabetical order."""

    board: Board
    min_length: int
    words: tuple[Find, ...]

    @property
    def points(self) -> int:
        """The board's score: the points of all its words."""
        return sum(find.points for find in self.words)


def solve_board(board: Board, lexicon: Lexicon, min_length: int | None) -> Solution:
    min_length = minimum_length(len(board.tiles), min_length)
    paths = _paths(board, _spellable(board, lexicon.words, min_length))
    words = sorted(paths, key=lambda word: (-len(word), word))
    return Solution(board, min_length, tuple(Find(w, word_points(w), paths[w]) for w in words))


def _spellable(board: Board, words: tuple[Word, ...], min_length: int) -> list[Word]:
    """The words that need no letter which the board lacks."""
    letters = letters_of(board.tiles)
    shown = "".join(set(letters))
    return [w for w in words if not w.strip(shown) and min_length <= len(w) <= len(letters)]


def _paths(board: Board, missing: list[Word]) -> dict[Word, Path]:
    """A path for each word on the board. A found word leaves `missing`, which prunes the search."""
    touching = neighbours(grid_of(board))
    letters = [letters_of(tile) for tile in board.tiles]
    paths: dict[Word, Path] = {}
    stack: list[tuple[str, Path]] = [(letter, (cell,)) for cell, letter in enumerate(letters)]
    stack.reverse()
    for _ in range(_MOST_STEPS):
        if not stack:
            return paths
        prefix, path = stack.pop()
        index = bisect_left(missing, prefix)
        if index < len(missing) and missing[index] == prefix:
            paths[missing.pop(index)] = path
        if index < len(missing) and missing[index].startswith(prefix):
            steps = (cell for cell in reversed(touching[path[-1]]) if cell not in path)
            stack += [(prefix + letters[cell], (*path, cell)) for cell in steps]
    raise LimitError(
        f"{board} has over {_MOST_STEPS:,} paths to try under this lexicon, which is the limit. "
        "Leave out the words with long runs of one letter."
    )
