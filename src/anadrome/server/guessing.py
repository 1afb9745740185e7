"""The Wordle and Jotto routes. They keep no state: each request carries its whole game.

They search only lists of five-letter words, whose hints take a fraction of a second.
"""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from typing import Annotated, Any, TypeAlias, TypeVar

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import JSONResponse

from anadrome import guessing
from anadrome.guessing import ConflictError, Game, Hint, Review
from anadrome.guessing.lists import USUAL_LENGTH
from anadrome.guessing.opponent import Round, computer_guess
from anadrome.guessing.puzzles import daily_secret, puzzle_code, puzzle_secret, random_secret
from anadrome.guessing.reviews import review_within
from anadrome.jotto import Jotto
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.language import ENGLISH
from anadrome.server import guessing_models as models
from anadrome.server.queues import SearchQueue
from anadrome.wordle import Wordle

Result = TypeVar("Result")
GameMaker = Callable[..., Game]
"""Makes the game that a request's query chose, with the weights of its body if it is given."""

REVIEW_SECONDS = 10  # a hint needs no clock: the engine keeps to a budget of work

Hard = Annotated[bool, Query(description="Greens stay put, and yellows must be used again.")]
Words = Annotated[
    str | None, Query(description="An installed lexicon, in place of the usual words.")
]
Plain = Annotated[bool, Query(description="Only words with no repeated letter and no anagram.")]

_CONFLICT: dict[int | str, dict[str, Any]] = {
    409: {"model": models.ReplyConflict, "description": "No word fits the replies."}
}


def _wordle(hard: Hard = False, lexicon: Words = None) -> GameMaker:
    return partial(_game, Wordle, hard=hard, lexicon=lexicon)


def _jotto(plain: Plain = False, lexicon: Words = None) -> GameMaker:
    return partial(_game, Jotto, plain=plain, lexicon=lexicon)


def _game(kind: Callable[..., Game], body: models.Weighted | None = None, **options: Any) -> Game:
    """The game for a request. Only one with the request's own weights is made anew."""
    if options["lexicon"] is not None:
        options["lexicon"] = load_installed(options["lexicon"])
    if body and body.weights is not None:
        return kind(weights=body.weights, length=USUAL_LENGTH, likely=body.likely, **options)
    return _cached_game(kind, likely=False if body and body.likely is False else None, **options)


@lru_cache(maxsize=12)
def _cached_game(kind: Callable[..., Game], **options: Any) -> Game:
    return kind(**options)


def _routes(rules: type[Wordle | Jotto], chosen: Callable[..., GameMaker]) -> APIRouter:
    routes = APIRouter(prefix=f"/{rules.name.lower()}", tags=[rules.name.lower()])
    Maker: TypeAlias = Annotated[GameMaker, Depends(chosen)]

    @routes.post("/reply")
    def reply(body: models.ReplyRequest, lexicon: Words = None) -> models.EarnedReply:
        """What a guess earns. Neither word need be on a list."""
        language = ENGLISH if lexicon is None else load_installed(lexicon).language
        return models.EarnedReply(reply=rules.reply(body.guess, body.secret, language))

    @routes.post("/hint", response_model=Hint, responses=_CONFLICT)
    async def hint(body: models.HintRequest, game: Maker, searches: SearchQueue) -> Hint | Response:
        """The words that are left, and the best next guesses."""
        search = searches.run(lambda: guessing.hint(game(body), body.pairs(), count=body.count))
        return await _or_conflict(search)

    @routes.post("/review")
    async def review(body: models.ReviewRequest, game: Maker, searches: SearchQueue) -> Review:
        """Each guess beside the best one, with skill and luck apart."""
        return await searches.run(
            lambda: review_within(REVIEW_SECONDS, game(body), body.secret, body.guesses)
        )

    @routes.post("/move", response_model=models.ComputerMove, responses=_CONFLICT)
    async def move(
        body: models.MoveRequest, game: Maker, searches: SearchQueue
    ) -> models.ComputerMove | Response:
        """The computer's next guess at a secret that only the caller knows."""

        def choose() -> models.ComputerMove:
            guess, remaining = computer_guess(game(body), body.pairs(), body.strength, body.seed)
            return models.ComputerMove(guess=guess, remaining=remaining)

        return await _or_conflict(searches.run(choose))

    @routes.post("/puzzle")
    def puzzle(body: models.PuzzleRequest, game: Maker) -> models.PuzzleCode:
        """An everyday secret to guess through `play`."""
        secret = daily_secret(game(), body.day) if body.day else random_secret(game())
        return models.PuzzleCode(puzzle=puzzle_code(secret, game().language))

    @routes.post("/play")
    def play(body: models.PlayRequest, game: Maker) -> models.PuzzleProgress:
        """The replies to the guesses at a puzzle. A guess that the rules forbid is refused."""
        played = Round(game(), puzzle_secret(game(), body.puzzle)).after(*body.guesses)
        return models.PuzzleProgress(
            turns=[models.PlayedTurn(**turn._asdict()) for turn in played.turns],
            won=played.won,
            secret=played.secret if played.over or body.resign else None,
        )

    return routes


async def _or_conflict(search: Awaitable[Result]) -> Result | Response:
    try:
        return await search
    except ConflictError as error:
        corrections = [models.CorrectedTurn(**each._asdict()) for each in error.corrections]
        body = models.ReplyConflict(
            detail=str(error), turns=list(error.turns), corrections=corrections
        )
        return JSONResponse(body.model_dump(), 409)


router = APIRouter(prefix="/api")
router.include_router(_routes(Wordle, _wordle))
router.include_router(_routes(Jotto, _jotto))
