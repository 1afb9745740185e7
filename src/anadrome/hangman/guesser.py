"""Choosing the next letter."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from anadrome.hangman.candidates import by_length, commonest_first, fitting, shares
from anadrome.hangman.letter_model import model_of
from anadrome.hangman.planner import Stop, plan, plan_within
from anadrome.hangman.puzzle import LIVES, Letter, Playthrough, Puzzle, check_lives, pattern_of
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.errors import MalformedError, excerpt

MOST_REMEMBERED = 100_000


class Strategy(StrEnum):
    """How a guesser chooses. When no listed word fits, all three use the letter model."""

    PLANNED = "planned"
    """Searches for the fewest losses, then the fewest misses at worst and on average."""
    FREQUENCY = "frequency"
    """Takes the letter that occurs most among the candidates."""
    LETTERS = "letters"
    """Asks a model of the lexicon's spelling, which suits words that it does not list."""

    @classmethod
    def _missing_(cls, value: object) -> "Strategy":
        raise MalformedError(f"{excerpt(str(value))} is not a strategy. Use {', '.join(cls)}.")


@dataclass(frozen=True)
class Hint:
    """The letter to guess, and the grounds for it."""

    letter: Letter
    candidates: tuple[Word, ...]
    """The listed words that fit, in alphabetical order."""
    chances: Mapping[Letter, float]
    """For each unguessed letter, the chance that it is in the word."""

    def commonest(self, count: int) -> list[Word]:
        """The candidates that are used most in English, commonest first."""
        order = (-zipfs(self.candidates)).argsort(kind="stable")
        return [self.candidates[index] for index in order[:count]]


class Guesser:
    """A player whose every guess depends on the puzzle alone, so that its games repeat.

    When no word of `lexicon` fits, it turns to `fallback`, and then to a letter model trained on
    the last of the two. Threads may share one guesser.

    >>> Guesser(strategy="frequency").guess(Puzzle("_____"))
    'S'
    """

    def __init__(
        self,
        lexicon: LexiconSource = "enable",
        *,
        strategy: Strategy | str = Strategy.PLANNED,
        fallback: LexiconSource | None = None,
    ) -> None:
        self.strategy = Strategy(strategy)
        self.lexicon = load_lexicon(lexicon)
        self._words = by_length(self.lexicon)
        self._fallback = None if fallback is None else load_lexicon(fallback)
        self._remembered: dict[Puzzle, Letter] = {}

    def candidates(self, puzzle: Puzzle) -> list[Word]:
        """The listed words that fit, in alphabetical order."""
        length = len(puzzle.pattern)
        listed = fitting(self._words.get(length, ()), puzzle)
        return listed or fitting(self._fallback_words.get(length, ()), puzzle)

    def guess(self, puzzle: Puzzle, *, seconds: float | None = None) -> Letter:
        """The next letter. A search that outlasts `seconds` gives the best that it has found."""
        if puzzle in self._remembered:
            return self._remembered[puzzle]
        candidates = self.candidates(puzzle)
        if self._searches(candidates):
            letter, settled = plan_within(candidates, puzzle, seconds)
        else:
            letter, settled = self._at_sight(puzzle, candidates), True
        if settled and len(self._remembered) < MOST_REMEMBERED:
            self._remembered[puzzle] = letter
        return letter

    def hint(self, puzzle: Puzzle, *, seconds: float | None = None) -> Hint:
        """The same letter as `guess`, with the candidates and each letter's chance."""
        candidates = self.candidates(puzzle)
        if self._models(candidates):
            chances = self._modelled_chances(puzzle)
        else:
            chances = shares(candidates, puzzle.unguessed)
        return Hint(self.guess(puzzle, seconds=seconds), tuple(candidates), chances)

    def play(self, secret: str, *, lives: int = LIVES, seconds: float | None = None) -> Playthrough:
        """A whole game against the secret, with `seconds` for all of its searches."""
        game, start = Playthrough(parse_word(secret), ""), time.monotonic()
        while not game.won and game.misses < check_lives(lives):
            puzzle = Puzzle.after(game.guesses, pattern_of(*game), lives - game.misses)
            left = None if seconds is None else start + seconds - time.monotonic()
            game = Playthrough(game.word, game.guesses + self.guess(puzzle, seconds=left))
        return game

    def _choose(self, puzzle: Puzzle, candidates: Sequence[Word], stop: Stop) -> Letter:
        """`guess`, for a caller that has the candidates and a thread of its own."""
        if self._searches(candidates):
            return plan(candidates, puzzle, stop)
        return self._at_sight(puzzle, candidates)

    def _spelling(self, candidates: Sequence[Word], guessed: str) -> str:
        """Every guess to come if the secret is the sole candidate; else nothing."""
        if len(candidates) != 1 or self._models(candidates):
            return ""
        return "".join(commonest_first(candidates, sorted({*candidates[0]} - {*guessed})))

    def _searches(self, candidates: Sequence[Word]) -> bool:
        return self.strategy == Strategy.PLANNED and len(candidates) > 1

    def _models(self, candidates: Sequence[Word]) -> bool:
        return self.strategy == Strategy.LETTERS or not candidates

    def _at_sight(self, puzzle: Puzzle, candidates: Sequence[Word]) -> Letter:
        if self._models(candidates):
            chances = self._modelled_chances(puzzle)
            return max(chances, key=chances.__getitem__)
        return commonest_first(candidates, puzzle.unguessed)[0]

    def _modelled_chances(self, puzzle: Puzzle) -> dict[Letter, float]:
        return model_of(self._fallback or self.lexicon).chances(puzzle)

    @cached_property
    def _fallback_words(self) -> dict[int, list[Word]]:
        return by_length(self._fallback or ())
