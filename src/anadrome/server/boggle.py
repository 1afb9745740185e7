"""The Boggle routes."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from anadrome import boggle
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.server.bodies import ResponseBody
from anadrome.server.queues import run_lookup

router = APIRouter(prefix="/api/boggle", tags=["boggle"])

_BOARD = "A game ID, or the tiles: / ends a row, and in English Q is the Qu tile."
_LEXICON = "An installed lexicon. The default is the ID's, or else enable."
_MIN_LENGTH = "The default is the ID's; else 3, or 4 from 25 tiles up."


class BoggleSolution(ResponseBody):
    board: str
    """The tiles by rows, with Q for English's Qu. Unless the board is square, / parts its rows."""
    min_length: int
    """The fewest letters in a word."""
    points: int
    """The sum over all the words."""
    words: tuple[boggle.Find, ...]
    """The longest first, and then in alphabetical order."""


@router.get("/solve")
async def solve(
    request: Request,
    board: Annotated[str, Query(description=_BOARD, examples=["N3E0"])],
    lexicon: Annotated[str | None, Query(description=_LEXICON)] = None,
    min_length: Annotated[int | None, Query(ge=3, le=LONGEST_WORD, description=_MIN_LENGTH)] = None,
) -> BoggleSolution:
    """Every word on a board, with its points and a path of cells that spells it."""

    def work() -> boggle.Solution:
        words = None if lexicon is None else load_installed(lexicon)
        return boggle.solve(board, lexicon=words, min_length=min_length)

    found = await run_lookup(request, work)
    return BoggleSolution(
        board=str(found.board), min_length=found.min_length, points=found.points, words=found.words
    )
