"""The bodies of the Wordle and Jotto routes. Hints and reviews go out as the library's types."""

from datetime import date
from typing import Annotated

from pydantic import Field, StrictInt

from anadrome.guessing import Reply
from anadrome.guessing.hints import USUAL_COUNT
from anadrome.guessing.lists import LENGTHS
from anadrome.guessing.opponent import Strength
from anadrome.server.bodies import RequestBody, ResponseBody
from anadrome.server.problems import Problem

MOST_TURNS = 60

# An accent may be a character of its own. The game checks the length once the word is folded.
TypedWord = Annotated[
    str, Field(pattern=r"^[\p{L}\p{M}]+$", max_length=2 * LENGTHS[-1], examples=["CRANE"])
]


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
