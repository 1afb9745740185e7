"""A board of letter tiles."""

from dataclasses import dataclass

from anadrome.boggle.grid import Grid
from anadrome.boggle.notation import read_rows
from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.runtime.errors import MalformedError, excerpt


@dataclass(frozen=True)
class Board:
    """A rectangle of tiles, from 2x2 to 8x8. `tiles` has them by rows. In English, Q is Qu.

    >>> board = Board.parse("qu i t / e s a")
    >>> board.rows, str(board)
    (('QIT', 'ESA'), 'QIT/ESA')
    """

    tiles: str
    columns: int
    language: Language = ENGLISH

    def __post_init__(self) -> None:
        object.__setattr__(self, "language", language_of(self.language))
        if not self.language.spells(self.tiles):
            name = self.language.name
            raise MalformedError(f"Tiles are {name} capitals, not {excerpt(self.tiles)}.")
        if self.columns < 1 or grid_of(self).cells != len(self.tiles):
            raise MalformedError(f"{len(self.tiles)} tiles do not fill rows of {self.columns}.")

    @classmethod
    def parse(cls, text: str, language: Language | str = "en") -> "Board":
        """Reads a board as people type it, and raises `InputError` if its shape cannot be told.

        Slashes, new lines or spaces part the rows, and spaces or commas may part the letters.
        With no separators, a square count of letters is one tile a letter, even in `qu`.
        """
        language = language_of(language)
        rows = read_rows(text, language)
        return cls("".join(rows), len(rows[0]), language)

    @property
    def rows(self) -> tuple[str, ...]:
        """The tiles of each row, from the top."""
        starts = range(0, len(self.tiles), self.columns)
        return tuple(self.tiles[start : start + self.columns] for start in starts)

    def __str__(self) -> str:
        return self.tiles if len(self.rows) == self.columns else "/".join(self.rows)


def grid_of(board: Board) -> Grid:
    return Grid(len(board.tiles) // board.columns, board.columns)


def as_board(board: Board | str, language: Language) -> Board:
    """A board of that language. A `Board` of another gives its tiles, if the language has them."""
    if isinstance(board, str):
        return Board.parse(board, language)
    return board if board.language is language else Board(board.tiles, board.columns, language)
