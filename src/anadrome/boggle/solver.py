"""Finding the words on one board, in plain Python: quicker than loading a kernel for it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import neighbours
from anadrome.boggle.rules import letters_of, minimum_length, word_points
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import LimitError, count
from anadrome.runtime.markup import display, some_of, table, tag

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

    def __contains__(self, word: str) -> bool:
        folded = self.board.language.fold(word)
        return any(find.word == folded for find in self.words)

    @property
    def _totals(self) -> str:
        return f"{count(len(self.words), 'word')}, {count(self.points, 'point')}"

    def __repr__(self) -> str:
        return f"<Solution of {self.board}: {self._totals}>"

    def _repr_html_(self) -> str:
        tiles = [
            [tag("b", letters_of(tile, self.board.language).title()) for tile in row]
            for row in self.board.rows
        ]
        by_length = groupby((find.word for find in self.words), len)
        words = [(length, some_of(found, 12)) for length, found in by_length]
        return display(table((), tiles), tag("p", self._totals), table(("Letters", "Words"), words))


def solve_board(board: Board, lexicon: Lexicon, min_length: int | None) -> Solution:
    min_length = minimum_length(len(board.tiles), min_length)
    missing = _spellable(board, lexicon.words, min_length)
    # A found word leaves `missing`, which prunes the rest of the search.
    paths = {missing.pop(index): path for index, path in _paths(board, missing)}
    words = sorted(paths, key=lambda word: (-len(word), word))
    return Solution(board, min_length, tuple(Find(w, word_points(w), paths[w]) for w in words))


def is_on_board(word: Word, board: Board) -> bool:
    return any(_paths(board, [word]))


def count_words(board: Board, lexicon: Lexicon, min_length: int, most: int) -> int:
    """How many words a board has, up to `most`. Stopping there is far quicker than solving."""
    found = set()
    for index, _ in _paths(board, lexicon.words):
        if len(lexicon.words[index]) >= min_length:
            found.add(index)
        if len(found) == most:
            break
    return len(found)


def _spellable(board: Board, words: tuple[Word, ...], min_length: int) -> list[Word]:
    """The words that need no letter which the board lacks."""
    letters = letters_of(board.tiles, board.language)
    shown = "".join(set(letters))
    return [w for w in words if not w.strip(shown) and min_length <= len(w) <= len(letters)]


def _paths(board: Board, words: Sequence[Word]) -> Iterator[tuple[int, Path]]:
    """Each path that spells one of the sorted words, with that word's index."""
    touching = neighbours(grid_of(board))
    letters = [letters_of(tile, board.language) for tile in board.tiles]
    stack: list[tuple[str, Path]] = [(letter, (cell,)) for cell, letter in enumerate(letters)]
    stack.reverse()
    for _ in range(_MOST_STEPS):
        if not stack:
            return
        prefix, path = stack.pop()
        index = bisect_left(words, prefix)
        if index < len(words) and words[index] == prefix:
            yield index, path
        if index < len(words) and words[index].startswith(prefix):
            steps = (cell for cell in reversed(touching[path[-1]]) if cell not in path)
            stack += [(prefix + letters[cell], (*path, cell)) for cell in steps]
    raise LimitError(
        f"{board} has over {_MOST_STEPS:,} paths to try under this lexicon, which is the limit. "
        "Leave out the words with long runs of one letter."
    )
