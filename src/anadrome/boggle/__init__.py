"""Boggle: rolling, solving and scoring boards, and studies of many."""

from anadrome.boggle.best import best_board
from anadrome.boggle.board import Board
from anadrome.boggle.dice import Dice
from anadrome.boggle.game_id import GameId, roll
from anadrome.boggle.games import new_game, solve
from anadrome.boggle.rules import word_points
from anadrome.boggle.scoring import score
from anadrome.boggle.simulation import Distribution, Simulation, simulate
from anadrome.boggle.solver import Find, Solution

__all__ = [
    "Board",
    "Dice",
    "Distribution",
    "Find",
    "GameId",
    "Simulation",
    "Solution",
    "best_board",
    "new_game",
    "roll",
    "score",
    "simulate",
    "solve",
    "word_points",
]
