"""The Boggle routes."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from anadrome import boggle
from anadrome.lexicon.catalog import load_installed
from anadrome.server.searches import SearchQueue

router = APIRouter(prefix="/api/boggle", tags=["boggle"])


class BoggleSolution(BaseModel):
    board: str
    min_length: int
    points: int
    words: tuple[boggle.Find, ...]


@router.get("/solve")
async def solve(
    searches: SearchQueue,
    board: Annotated[str, Query(description="A board or a game ID.", examples=["N3E0"])],
    lexicon: Annotated[str | None, Query(description="An installed lexicon's name.")] = None,
    min_length: Annotated[int | None, Query(ge=3, le=64)] = None,
) -> BoggleSolution:
    """Every word on a board, with its points and a path of cells that spells it."""

    def work() -> boggle.Solution:
        words = None if lexicon is None else load_installed(lexicon)
        return boggle.solve(board, lexicon=words, min_length=min_length)

    found = await searches.run(work)
    return BoggleSolution(
        board=str(found.board), min_length=found.min_length, points=found.points, words=found.words
    )
