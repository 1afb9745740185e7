"""A player: from a puzzle to its candidates, and on to the next letter."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from anadrome.hangman.candidates import by_length, fitting
from anadrome.hangman.planner import plan_within
from anadrome.hangman.puzzle import (
    LIVES,
    Letter,
    Playthrough,
    Puzzle,
    check_lives,
    pattern_of,
    puzzle_after,
)
from anadrome.hangman.strategies import Chooser, StrategyName
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Lexicon, Word, parse_word

MOST_REMEMBERED = 100_000


@dataclass(frozen=True)
class Hint:
    """The letter to guess, and the grounds for it."""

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

    When no word of `lexicon` fits, it turns to `fallback`, and then to a letter model trained on
    the last of the two. Threads may share one guesser.

    >>> Guesser(strategy="frequency").guess(Puzzle("_____"))
    'S'
    """

    def __init__(
        self,
        *,
        lexicon: LexiconSource = "enable",
        strategy: StrategyName = "planned",
        fallback: LexiconSource | None = None,
    ) -> None:
        self._lexicon = load_lexicon(lexicon)
        self._fallback = None if fallback is None else load_lexicon(fallback)
        self._chooser = Chooser(strategy, self._fallback or self._lexicon)
        self._words = by_length(self._lexicon)
        self._remembered: dict[Puzzle, Letter] = {}

    @property
    def lexicon(self) -> Lexicon:
        """The words that it tries first."""
        return self._lexicon

    @property
    def strategy(self) -> StrategyName:
        """The name of its strategy."""
        return self._chooser.strategy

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
        candidates = self.candidates(puzzle)
        if self._chooser.searches(candidates):
            letter, settled = plan_within(candidates, puzzle, seconds)
        else:
            letter, settled = self._chooser.at_sight(puzzle, candidates), True
        if settled and len(self._remembered) < MOST_REMEMBERED:
            self._remembered[puzzle] = letter
        return letter

    def hint(self, puzzle: Puzzle, *, seconds: float = math.inf) -> Hint:
        """The same letter as `guess`, with the candidates and each letter's chance."""
        candidates = self.candidates(puzzle)
        chances = self._chooser.chances(puzzle, candidates)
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

    @cached_property
    def _fallback_words(self) -> dict[int, list[Word]]:
        return by_length(self._fallback or ())
