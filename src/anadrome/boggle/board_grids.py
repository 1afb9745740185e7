"""Boards that a file spreads over several lines: as blocks of rows, or as arrays in JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from anadrome.boggle.board import Board, grid_of
from anadrome.boggle.grid import LONGEST_SIDE, SHORTEST_SIDE
from anadrome.boggle.notation import LETTER, row_readings
from anadrome.lexicon.language import Language
from anadrome.runtime.errors import MalformedError, naming

Line = tuple[int, str]
"""A line's number, and its text without padding."""

_SCORE = re.compile(rf"""(?<={LETTER})[\s:=,;"']++\d[\d,.]*+$""")
_SIZE = re.compile(r"([0-9]{1,2})(?:[\s,;xX\u00d7]+([0-9]{1,2}))?")
_ONE_ROW = re.compile(rf"(?:{LETTER}|[\s,;])++")


class _Block(NamedTuple):
    """Lines with no blank line between them, and the numbers in any size line above them."""

    lines: list[Line]
    size: list[int]
    is_long: bool = False  # whether it is part of a block that is too tall for a board

    def is_grid(self, language: Language) -> bool:
        side = len(self.lines)
        is_square = SHORTEST_SIDE <= side <= LONGEST_SIDE and all(
            _ONE_ROW.fullmatch(text) and side in _widths(text, language) for _, text in self.lines
        )
        return bool(self.size) or (is_square and not self.is_long)


def _widths(row: str, language: Language) -> list[int]:
    """How many tiles a line may have as a row. Th counts as one, so that the error can name it."""
    groups = re.findall(f"{LETTER}+", row)
    is_spaced = 1 in map(len, groups) and max(map(len, groups)) <= 2
    return [len(groups)] if is_spaced else [*map(len, row_readings(row, language))]


def line_board(text: str, language: Language) -> Board:
    """The board on one line, less any score after it: `perslatgsineters: 3623`."""
    return Board.parse(_SCORE.sub("", text), language)


def has_grid(lines: Iterable[Line], language: Language) -> bool:
    return any(block.is_grid(language) for block in _blocks(lines, language))


def block_boards(lines: Iterable[Line], path: object, language: Language) -> Iterator[Board]:
    """One board for each square block and each block under a size line, or else for each line."""
    for block in _blocks(lines, language):
        texts = [text for _, text in block.lines]
        with naming(f"{path}, line {block.lines[0][0]}"):
            if block.is_grid(language):
                yield _grid_board(texts, block.size, language)
                continue
            if len(texts) > 1 and all(re.fullmatch(LETTER * 4, text) for text in texts):
                raise MalformedError(
                    f"These {len(texts)} lines could be rows, or 2x2 boards. Put a blank line "
                    "between boards, and a size like 3x4 above one that is not square."
                )
        for number, text in block.lines:
            with naming(f"{path}, line {number}"):
                yield line_board(text, language)


def _blocks(lines: Iterable[Line], language: Language) -> Iterator[_Block]:
    """Cuts the lines into blocks. A tall one comes in pieces, so that any file can be streamed."""
    block = _Block([], [])
    for number, text in lines:
        size = _SIZE.fullmatch(text)
        is_comment = text.startswith(("#", "sep="))
        if block.lines and (size or not text or (is_comment and block.is_grid(language))):
            yield block
            block = _Block([], [])
        if size:
            block = _Block([], [int(side) for side in size.groups(size[1])])
        elif text and not is_comment:
            if len(block.lines) > LONGEST_SIDE:
                yield block
                block = _Block([], [], is_long=True)
            block.lines.append((number, text))
    if block.lines:
        yield block


def _grid_board(rows: list[str], size: list[int], language: Language) -> Board:
    # In a row like QUIT, the width says whether QU is one tile or two.
    width = next((side for side in size if side != len(rows)), len(rows))
    fitting = [[each for each in row_readings(row, language) if len(each) == width] for row in rows]
    board = Board.parse("/".join(rows), language)
    if len(rows) > 1 and all(fitting):
        board = Board("".join(each[0] for each in fitting), width, language)
    grid = grid_of(board)
    if size and sorted(size) != sorted([grid.rows, grid.columns]):
        raise MalformedError(f"This board is {grid}, but its size line says {size[0]}x{size[1]}.")
    return board


def json_boards(text: str, path: object, language: Language) -> Iterator[Board]:
    """The board in an array of rows, or the boards in an array of those or of whole boards."""
    with naming(path):
        try:
            yield from _boards_in(json.loads(text, parse_int=float), language)
        except (json.JSONDecodeError, RecursionError) as error:
            raise MalformedError(f"Its JSON is broken, or over 10 MB: {error}.") from error


def _boards_in(value: Any, language: Language) -> Iterator[Board]:
    if isinstance(value, str):
        yield Board.parse(value, language)
    elif not isinstance(value, list):
        raise MalformedError('Give an array of rows, like ["ABC", "DEF"].')
    elif value and _are_tiles(value):
        yield Board.parse(" ".join(value), language)
    elif value and all(map(_are_tiles, value)):
        yield Board.parse("/".join(map(" ".join, value)), language)
    elif len(value) > 1 and all(_is_row(item, language) for item in value):
        yield _grid_board(value, [], language)
    else:
        for item in value:
            yield from _boards_in(item, language)


def _are_tiles(value: Any) -> bool:
    """Whether it is like ["A", "Qu"]. A list like ["AB", "CD"] is of rows."""
    is_short = isinstance(value, list) and all(isinstance(x, str) and len(x) < 3 for x in value)
    return is_short and any(len(each) == 1 for each in value)


def _is_row(value: Any, language: Language) -> bool:
    if not (isinstance(value, str) and _ONE_ROW.fullmatch(value)):
        return False
    return any(len(tiles) <= LONGEST_SIDE for tiles in row_readings(value, language))
