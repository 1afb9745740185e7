"""Boggle: rolling, solving and scoring boards, simulating many, and finding the best."""

from importlib import import_module
from typing import TYPE_CHECKING

from anadrome.boggle.board import Board
from anadrome.boggle.dice import Dice
from anadrome.boggle.game_id import GameId, roll
from anadrome.boggle.games import new_game, solve
from anadrome.boggle.judging import Standing, judge
from anadrome.boggle.rules import word_points
from anadrome.boggle.solver import Find, Solution

if TYPE_CHECKING:
    from anadrome.boggle.best import best_board
    from anadrome.boggle.scoring import score
    from anadrome.boggle.simulation import Distribution, Simulation, simulate

__all__ = [
    "Board",
    "Dice",
    "Distribution",
    "Find",
    "GameId",
    "Simulation",
    "Solution",
    "Standing",
    "best_board",
    "judge",
    "new_game",
    "roll",
    "score",
    "simulate",
    "solve",
    "word_points",
]

# These load NumPy, which takes longer than solving a board does, so they are imported on first use.
_MODULE_OF = {
    "best_board": "best",
    "score": "scoring",
    **dict.fromkeys(["Distribution", "Simulation", "simulate"], "simulation"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
