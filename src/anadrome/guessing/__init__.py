"""What Wordle and Jotto share: positions, players, hints, reviews and strategies, for any `Game`.

Start reading at `game`, `position` and `players`. There are four layers, and each imports only
those listed before it.

The rules
    game, lists, symbols    a game, its words and weights, and what they are spelt in
    notation, shares        typed turns, and a pasted game
    replies, position       many replies at once, and the candidates that some turns leave
    conflicts               which turn to correct, when they leave none
The search
    search/                 exact search and lookahead, behind the class `Search`
Whole strategies
    players, strategy       a function that chooses a guess, and all the guesses that it makes
    planning, ranking       the best strategy, and the best openers
    verification            checking a strategy file
The coach
    appraisal, sampling     the figures for one guess, by a search or from a sample
    openings, everyday      those figures worked out in advance, and the words that people know
    hints, reviews          the best guesses now, and how good a game's guesses were
    evaluation              how a player compares with following the hints
    puzzles, opponent       the secrets that we deal, and playing against a person
"""

from anadrome.guessing.appraisal import Appraisal
from anadrome.guessing.conflicts import ConflictError, Correction
from anadrome.guessing.evaluation import Evaluation, evaluate
from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.hints import Hint, hint
from anadrome.guessing.opponent import evil_reply
from anadrome.guessing.planning import plan
from anadrome.guessing.players import Player, exact, greedy, lookahead
from anadrome.guessing.position import Measure, Position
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
