"""The built-in players: from a puzzle to its candidates, and on to the next letter."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal, get_args

from anadrome.hangman.candidates import by_length, commonest_letters, fitting, shares
from anadrome.hangman.letter_model import model_of
from anadrome.hangman.planner import plan, run_within
from anadrome.hangman.puzzle import (
    LIVES,
    Letter,
    Playthrough,
    Puzzle,
    check_lives,
    pattern_of,
    puzzle_after,
)
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Lexicon, Word, parse_word
from anadrome.runtime.errors import IllegalError, MalformedError, excerpt
from anadrome.runtime.stopping import Stop, stop_flag

Player = Callable[[Puzzle, Sequence[Word]], Letter]
"""A function from a puzzle and its candidates to the next guess."""
StrategyName = Literal["planned", "frequency", "letters"]
STRATEGIES = get_args(StrategyName)

MOST_REMEMBERED = 100_000
_FEW = 20  # a search of this many candidates is too quick to need a time limit


@dataclass(frozen=True)
class Hint:
    """The letter to guess, with the candidates and chances behind it."""

    letter: Letter
    """One that has not been guessed."""
    candidates: tuple[Word, ...]
    """The listed words that fit, in alphabetical order."""
    chances: Mapping[Letter, float]
    """For each unguessed letter, the chance that it is in the word."""

    def commonest(self, count: int) -> list[Word]:
        """Up to `count` of the candidates that are used most in English, commonest first."""
        return list(commonest_first(self.candidates)[:count])


class Guesser:
    """A player whose every guess depends on the puzzle alone, so that its games repeat.

    The strategy `planned` searches for the fewest losses, then the fewest misses at worst and on
    average. `frequency` takes the letter that occurs most among the candidates. `letters` asks a
    model of the lexicon's spelling, which suits words that it does not list.

    `strategy` may also be a function of your own, from a puzzle and its candidates to a letter.
    A guesser is such a function too, so yours can call one.

    When no word of `lexicon` fits, it tries `fallback`, and then a letter model trained on
    `fallback`, or on `lexicon` if there is none. Threads may share one guesser.

    >>> Guesser(strategy="frequency").guess(Puzzle("_____"))
    'S'
    """

    def __init__(
        self,
        *,
        lexicon: LexiconSource = "enable",
        strategy: StrategyName | Player = "planned",
        fallback: LexiconSource | None = None,
    ) -> None:
        self._lexicon = load_lexicon(lexicon)
        self._fallback = None if fallback is None else load_lexicon(fallback)
        self._strategy = check_strategy(strategy)
        self._words = by_length(self._lexicon)
        self._remembered: dict[Puzzle, Letter] = {}

    @property
    def lexicon(self) -> Lexicon:
        """The words that it tries first."""
        return self._lexicon

    @property
    def strategy(self) -> StrategyName | Player:
        """The name of its strategy, or the function that it was given."""
        return self._strategy

    def candidates(self, puzzle: Puzzle) -> list[Word]:
        """The lexicon's words that fit, or else the fallback's, in alphabetical order."""
        if isinstance(puzzle, str):
            raise TypeError(f"Give a puzzle, like Puzzle({puzzle!r}, missed='E').")
        length = len(puzzle.pattern)
        listed = fitting(self._words.get(length, ()), puzzle)
        return listed or fitting(self._fallback_words.get(length, ()), puzzle)

    def guess(self, puzzle: Puzzle, *, seconds: float = math.inf) -> Letter:
        """The next letter. A search that outlasts `seconds` gives the best that it has found."""
        if puzzle in self._remembered:
            return self._remembered[puzzle]
        letter, finished = self._choose_within(seconds, puzzle, self.candidates(puzzle))
        if finished and len(self._remembered) < MOST_REMEMBERED:
            self._remembered[puzzle] = letter
        return letter

    def __call__(self, puzzle: Puzzle, candidates: Sequence[Word]) -> Letter:
        """The next letter, if the secret is one of these words. It skips any that do not fit."""
        words = fitting(sorted({word.upper() for word in candidates}), puzzle)
        return self._choose_within(math.inf, puzzle, words)[0]

    def hint(self, puzzle: Puzzle, *, seconds: float = math.inf) -> Hint:
        """The same letter as `guess`, with the candidates and each letter's chance."""
        candidates = self.candidates(puzzle)
        chances = self._chances(puzzle, candidates)
        return Hint(self.guess(puzzle, seconds=seconds), tuple(candidates), chances)

    def play(self, secret: str, *, lives: int = LIVES, seconds: float = math.inf) -> Playthrough:
        """A whole game against the secret, with `seconds` for all of its searches."""
        check_lives(lives)
        game, deadline = Playthrough(parse_word(secret), ""), time.monotonic() + seconds
        while not game.won and game.misses < lives:
            puzzle = puzzle_after(game.guesses, pattern_of(*game), lives - game.misses)
            letter = self.guess(puzzle, seconds=deadline - time.monotonic())
            game = Playthrough(game.word, game.guesses + letter)
        return game

    def _choose_within(
        self, seconds: float, puzzle: Puzzle, candidates: Sequence[Word]
    ) -> tuple[Letter, bool]:
        if self._strategy == "planned" and len(candidates) > _FEW:
            return run_within(seconds, partial(self._choose, puzzle, candidates))
        with stop_flag() as stop:
            return self._choose(puzzle, candidates, stop), True

    def _choose(self, puzzle: Puzzle, candidates: Sequence[Word], stop: Stop) -> Letter:
        if callable(self._strategy):
            return _legal(self._strategy(puzzle, tuple(candidates)), puzzle)
        if self._strategy == "letters" or not candidates:
            chances = self._chances(puzzle, candidates)
            return max(chances, key=chances.__getitem__)
        if self._strategy == "planned" and len(candidates) > 1:
            return plan(puzzle, candidates, stop)
        return commonest_letters(candidates, puzzle.unguessed)[0]

    def _chances(self, puzzle: Puzzle, candidates: Sequence[Word]) -> dict[Letter, float]:
        if self._strategy == "letters" or not candidates:
            return model_of(self._fallback or self._lexicon).chances(puzzle)
        return shares(candidates, puzzle.unguessed)

    def _sure_letters(self, candidates: Sequence[Word], guessed: str) -> str:
        """With one candidate left, the guesses that it will make to spell it. Otherwise none."""
        if len(candidates) != 1 or self._strategy not in ("planned", "frequency"):
            return ""
        return "".join(commonest_letters(candidates, sorted({*candidates[0]} - {*guessed})))

    @cached_property
    def _fallback_words(self) -> dict[int, list[Word]]:
        return by_length(self._fallback or ())


def check_strategy(strategy: StrategyName | Player) -> StrategyName | Player:
    if not callable(strategy) and strategy not in STRATEGIES:
        known = ", ".join(STRATEGIES)
        raise MalformedError(f"{excerpt(str(strategy))} is not a strategy. Use {known}.")
    return strategy


def _legal(guess: object, puzzle: Puzzle) -> Letter:
    """A player's guess as a capital. Raises `IllegalError` unless it is an unguessed letter."""
    if isinstance(guess, str) and guess.upper() in set(puzzle.unguessed):
        return guess.upper()
    raise IllegalError(
        f"The player guessed {guess!r} at {puzzle}. It must return one unguessed letter."
    )
