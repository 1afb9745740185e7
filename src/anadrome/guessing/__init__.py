"""What Wordle and Jotto share: hints, reviews and whole strategies, for any `Game`.

Each folder imports only from those below it.

    play/        secrets and their codes, a round, and the computer as a guesser
    advice/      one position: the best guesses, hints, reviews, opening tables
    strategies/  the whole game: `plan`, `rank` and `verify`
    search/      reply tables laid out for the kernels, and what steers and stops them
    kernels/     the branch and bound, compiled by Numba
    rules/       `Game`, its word lists, replies in bulk, typed turns, positions
"""

from anadrome.guessing.advice.appraisal import Appraisal
from anadrome.guessing.advice.conflicts import ConflictError, Correction
from anadrome.guessing.advice.hints import Hint, hint
from anadrome.guessing.advice.reviews import Group, Review, TurnReview, review
from anadrome.guessing.rules.game import Game, Reply, Turn
from anadrome.guessing.search.styles import Measure
from anadrome.guessing.strategies.plans import plan
from anadrome.guessing.strategies.ranks import Opener, rank
from anadrome.guessing.strategies.strategy import Strategy
from anadrome.guessing.strategies.verification import verify

__all__ = [
    "Appraisal",
    "ConflictError",
    "Correction",
    "Game",
    "Group",
    "Hint",
    "Measure",
    "Opener",
    "Reply",
    "Review",
    "Strategy",
    "Turn",
    "TurnReview",
    "hint",
    "plan",
    "rank",
    "review",
    "verify",
]
