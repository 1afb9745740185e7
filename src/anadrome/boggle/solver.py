"""Finding the words on one board, in plain Python: quicker than loading a kernel for it."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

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
    paths = dict(_paths(board, _spellable(board, lexicon.words, min_length)))
    words = sorted(paths, key=lambda word: (-len(word), word))
    return Solution(board, min_length, tuple(Find(w, word_points(w), paths[w]) for w in words))


def is_on_board(word: Word, board: Board) -> bool:
    return any(_paths(board, [word]))


def count_words(board: Board, lexicon: Lexicon, min_length: int, most: int) -> int:
    """How many words a board has, up to `most`. Stopping there is far quicker than solving."""
    words = (word for word, _ in _paths(board, list(lexicon.words)) if len(word) >= min_length)
    return len(list(islice(words, most)))


def _spellable(board: Board, words: tuple[Word, ...], min_length: int) -> list[Word]:
    """The words that need no letter which the board lacks."""
    letters = letters_of(board.tiles)
    shown = "".join(set(letters))
    return [w for w in words if not w.strip(shown) and min_length <= len(w) <= len(letters)]


def _paths(board: Board, missing: list[Word]) -> Iterator[tuple[Word, Path]]:
    """Each word on the board, with a path. It takes the word out of `missing`, to prune."""
    touching = neighbours(grid_of(board))
    letters = [letters_of(tile) for tile in board.tiles]
    stack: list[tuple[str, Path]] = [(letter, (cell,)) for cell, letter in enumerate(letters)]
    stack.reverse()
    for _ in range(_MOST_STEPS):
        if not stack:
            return
        prefix, path = stack.pop()
        index = bisect_left(missing, prefix)
        if index < len(missing) and missing[index] == prefix:
            yield missing.pop(index), path
        if index < len(missing) and missing[index].startswith(prefix):
            steps = (cell for cell in reversed(touching[path[-1]]) if cell not in path)
            stack += [(prefix + letters[cell], (*path, cell)) for cell in steps]
    raise LimitError(
        f"{board} has over {_MOST_STEPS:,} paths to try under this lexicon, which is the limit. "
        "Leave out the words with long runs of one letter."
    )
