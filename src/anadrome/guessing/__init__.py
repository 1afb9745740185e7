"""What Wordle and Jotto share."""

from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.hints import Hint, hint
from anadrome.guessing.merits import Appraisal
from anadrome.guessing.plans import plan
from anadrome.guessing.ranks import Opener, rank
from anadrome.guessing.reviews import Group, Review, TurnReview, review
from anadrome.guessing.slips import ConflictError, Correction
from anadrome.guessing.strategy import Strategy, verify
from anadrome.guessing.styles import Measure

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
