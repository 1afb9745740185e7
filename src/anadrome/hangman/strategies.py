"""The three ways to choose a letter, given the candidates."""

from collections.abc import Sequence
from typing import Literal, get_args

from anadrome.hangman.candidates import commonest_letters, shares
from anadrome.hangman.letter_model import model_of
from anadrome.hangman.planner import plan
from anadrome.hangman.puzzle import Letter, Puzzle
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import MalformedError, excerpt
from anadrome.runtime.stopping import Stop

StrategyName = Literal["planned", "frequency", "letters"]
STRATEGIES = get_args(StrategyName)


def check_strategy(name: StrategyName) -> StrategyName:
    if name not in STRATEGIES:
        known = ", ".join(STRATEGIES)
        raise MalformedError(f"{excerpt(str(name))} is not a strategy. Use {known}.")
    return name


class Chooser:
    """One strategy. With no candidate, each asks a letter model trained on `spelled_like`."""

    def __init__(self, strategy: StrategyName, spelled_like: Lexicon) -> None:
        self.strategy = check_strategy(strategy)
        self._spelled_like = spelled_like

    def choose(self, puzzle: Puzzle, candidates: Sequence[Word], stop: Stop) -> Letter:
        if self.searches(candidates):
            return plan(candidates, puzzle, stop)
        return self.at_sight(puzzle, candidates)

    def searches(self, candidates: Sequence[Word]) -> bool:
        return self.strategy == "planned" and len(candidates) > 1

    def at_sight(self, puzzle: Puzzle, candidates: Sequence[Word]) -> Letter:
        """The choice where there is no search."""
        if self._models(candidates):
            chances = self.chances(puzzle, candidates)
            return max(chances, key=chances.__getitem__)
        return commonest_letters(candidates, puzzle.unguessed)[0]

    def chances(self, puzzle: Puzzle, candidates: Sequence[Word]) -> dict[Letter, float]:
        """For each unguessed letter, the chance that it is in the word."""
        if self._models(candidates):
            return model_of(self._spelled_like).chances(puzzle)
        return shares(candidates, puzzle.unguessed)

    def _models(self, candidates: Sequence[Word]) -> bool:
        return self.strategy == "letters" or not candidates


def sure_letters(strategy: StrategyName, candidates: Sequence[Word], guessed: str) -> str:
    """Every guess that a `Chooser` has left if the secret is the sole candidate; else nothing."""
    if len(candidates) != 1 or strategy == "letters":
        return ""
    return "".join(commonest_letters(candidates, sorted({*candidates[0]} - {*guessed})))
