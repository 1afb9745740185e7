"""What Wordle and Jotto share: positions, players, hints, reviews and strategies, for any `Game`.

The modules, from the bottom up. Each imports only those on its own line or above it.

    the rules      symbols, lists, likely, game, notation, replies, shares, position
    the search     search/, behind the class `Search`
    strategies     drawing, strategy, players, verification, ranking, planning
    one position   everyday, appraisal, sampling, openings, conflicts
    for a player   hints, reviews, puzzles, computer, evaluation
"""

from anadrome.guessing.appraisal import Appraisal
from anadrome.guessing.conflicts import ConflictError, Correction
from anadrome.guessing.evaluation import Evaluation, evaluate
from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.hints import Hint, hint
from anadrome.guessing.planning import plan
from anadrome.guessing.players import Player, exact, greedy, lookahead
from anadrome.guessing.position import Measure, Position
from anadrome.guessing.puzzles import evil_reply
from anadrome.guessing.ranking import Opener, rank
from anadrome.guessing.reviews import Group, Review, TurnReview, review
from anadrome.guessing.strategy import Strategy
from anadrome.guessing.verification import verify

__all__ = [
    "Appraisal",
    "ConflictError",
    "Correction",
    "Evaluation",
    "Game",
    "Group",
    "Hint",
    "Measure",
    "Opener",
    "Player",
    "Position",
    "Reply",
    "Review",
    "Strategy",
    "Turn",
    "TurnReview",
    "evaluate",
    "evil_reply",
    "exact",
    "greedy",
    "hint",
    "lookahead",
    "plan",
    "rank",
    "review",
    "verify",
]
