"""The Wordle and Jotto routes. They keep no state: each request carries its whole game.

They search only lists of five-letter words, whose hints take a fraction of a second.
"""

from collections.abc import Callable
from datetime import date
from functools import lru_cache, partial
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, StrictInt

from anadrome import guessing
from anadrome.guessing import ConflictError, Game, Hint, Reply, Review
from anadrome.guessing.hints import USUAL_COUNT
from anadrome.guessing.lists import LENGTHS, USUAL_LENGTH
from anadrome.guessing.opponent import Round, Strength, computer_guess
from anadrome.guessing.puzzles import daily_secret, puzzle_code, puzzle_secret, random_secret
from anadrome.jotto import Jotto
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.language import ENGLISH
from anadrome.server.bodies import RequestBody, ResponseBody
from anadrome.server.problems import Problem
from anadrome.server.queues import run_search
from anadrome.wordle import Wordle

GameMaker = Callable[..., Game]
"""Makes the game that a request's query chose, with the weights of its body if it is given."""

MOST_TURNS = 60
REVIEW_SECONDS = 10  # a hint needs no time limit, as its search has a limit on steps

# An accent may be a character of its own. The game checks the length once the word is folded.
TypedWord = Annotated[
    str, Field(pattern=r"^[\p{L}\p{M}]+$", max_length=2 * LENGTHS[-1], examples=["CRANE"])
]
Hard = Annotated[bool, Query(description="Greens stay put, and yellows must be used again.")]
Words = Annotated[
    str | None, Query(description="An installed lexicon, in place of the usual words.")
]
Plain = Annotated[bool, Query(description="Only words with no repeated letter and no anagram.")]


class ReplyRequest(RequestBody):
    guess: TypedWord
    secret: TypedWord


class EarnedReply(ResponseBody):
    reply: Reply
    """Wordle's colours, like `GBBYG`, or Jotto's count of jots."""


class TypedTurn(RequestBody):
    guess: TypedWord
    reply: str | StrictInt
    """Colours as G, Y and B, as 2, 1 and 0, or as squares; or a count of jots."""


class Weighted(RequestBody):
    weights: dict[TypedWord, float] | None = Field(None, examples=[None])
    """The possible secrets, each with a number that says how likely it is."""
    likely: bool | None = None
    """Whether to favour the secrets that people really choose, which is the default without
    `weights`. False makes all listed answers equally likely."""


class Turns(Weighted):
    turns: list[TypedTurn] = Field([], max_length=MOST_TURNS)

    def pairs(self) -> list[tuple[str, Reply]]:
        return [(turn.guess, turn.reply) for turn in self.turns]


class HintRequest(Turns):
    count: int = Field(USUAL_COUNT, ge=1, le=10)
    """The most guesses to give."""


class MoveRequest(Turns):
    strength: Strength = Strength.EXPERT
    seed: int = 0
    """The same turns and seed give the same guess."""


class ComputerMove(ResponseBody):
    guess: str
    remaining: int
    """The number of words that fit the replies so far."""


class ReviewRequest(Weighted):
    secret: TypedWord
    guesses: list[TypedWord] = Field(min_length=1, max_length=MOST_TURNS)


class PuzzleRequest(RequestBody):
    day: date | None = None
    """Asks for that day's puzzle, and not a random one."""


class PuzzleCode(ResponseBody):
    puzzle: str
    """A code that names the secret without showing it."""


class PlayRequest(RequestBody):
    puzzle: str
    """A code that the `puzzle` route gave."""
    guesses: list[TypedWord] = Field([], max_length=MOST_TURNS)
    """Every guess so far, in order."""
    resign: bool = False


class PlayedTurn(ResponseBody):
    guess: str
    reply: Reply


class PuzzleProgress(ResponseBody):
    turns: list[PlayedTurn]
    won: bool
    secret: str | None
    """Null until the game is over."""


class CorrectedTurn(PlayedTurn):
    turn: int
    """The place of the turn that this would replace, counted from 0."""


class ReplyConflict(Problem):
    turns: list[int]
    """The places, from 0, of turns that no word fits together."""
    corrections: list[CorrectedTurn]
    """The likeliest changes after which a word fits."""


async def report_conflict(request: Request, error: ConflictError) -> Response:
    corrections = [CorrectedTurn(**each._asdict()) for each in error.corrections]
    body = ReplyConflict(detail=str(error), turns=list(error.turns), corrections=corrections)
    return JSONResponse(body.model_dump(), 409)


def _wordle(hard: Hard = False, lexicon: Words = None) -> GameMaker:
    return partial(_game, Wordle, hard=hard, lexicon=lexicon)


def _jotto(plain: Plain = False, lexicon: Words = None) -> GameMaker:
    return partial(_game, Jotto, plain=plain, lexicon=lexicon)


def _game(kind: Callable[..., Game], body: Weighted | None = None, **options: Any) -> Game:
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
    conflict = {"model": ReplyConflict, "description": "No word fits the replies."}

    @routes.post("/reply")
    def reply(body: ReplyRequest, lexicon: Words = None) -> EarnedReply:
        """What a guess earns. Neither word need be on a list."""
        language = ENGLISH if lexicon is None else load_installed(lexicon).language
        return EarnedReply(reply=rules.reply(body.guess, body.secret, language))

    @routes.post("/hint", responses={409: conflict})
    async def hint(body: HintRequest, game: Maker, request: Request) -> Hint:
        """The words that are left, and the best next guesses."""
        return await run_search(
            request, lambda: guessing.hint(game(body), body.pairs(), count=body.count)
        )

    @routes.post("/review")
    async def review(body: ReviewRequest, game: Maker, request: Request) -> Review:
        """Each guess beside the best one, with skill and luck apart."""
        return await run_search(
            request,
            lambda: guessing.review(game(body), body.secret, body.guesses, seconds=REVIEW_SECONDS),
        )

    @routes.post("/move", responses={409: conflict})
    async def move(body: MoveRequest, game: Maker, request: Request) -> ComputerMove:
        """The computer's next guess at a secret that only the caller knows."""
        guess, remaining = await run_search(
            request, lambda: computer_guess(game(body), body.pairs(), body.strength, body.seed)
        )
        return ComputerMove(guess=guess, remaining=remaining)

    @routes.post("/puzzle")
    def puzzle(body: PuzzleRequest, game: Maker) -> PuzzleCode:
        """An everyday secret to guess through `play`."""
        secret = daily_secret(game(), body.day) if body.day else random_secret(game())
        return PuzzleCode(puzzle=puzzle_code(secret, game().language))

    @routes.post("/play")
    def play(body: PlayRequest, game: Maker) -> PuzzleProgress:
        """The replies to the guesses at a puzzle. A guess that the rules forbid is refused."""
        played = Round(game(), puzzle_secret(game(), body.puzzle)).after(*body.guesses)
        return PuzzleProgress(
            turns=[PlayedTurn(**turn._asdict()) for turn in played.turns],
            won=played.won,
            secret=played.secret if played.over or body.resign else None,
        )

    return routes


router = APIRouter(prefix="/api")
router.include_router(_routes(Wordle, _wordle))
router.include_router(_routes(Jotto, _jotto))
