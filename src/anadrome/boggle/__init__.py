"""Boggle: rolling, solving and scoring boards."""

from anadrome.boggle.board import Board
from anadrome.boggle.dice import Dice
from anadrome.boggle.game_id import GameId, roll
from anadrome.boggle.games import new_game
from anadrome.boggle.rules import word_points
from anadrome.boggle.solver import Find, Solution, solve

__all__ = [
    "Board",
    "Dice",
    "Find",
    "GameId",
    "Solution",
    "new_game",
    "roll",
    "solve",
    "word_points",
]
