"""The built-in players: from a puzzle to its candidates, and on to the next letter."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple, get_args

from anadrome.hangman.candidates import by_length, commonest_letters, fitting, shares, weights_of
from anadrome.hangman.game import Dealer
from anadrome.hangman.letter_model import model_of
from anadrome.hangman.likely import RAREST_UNLISTED, likely_weights, run_together
from anadrome.hangman.phrases import favouring, is_phrase, open_words
from anadrome.hangman.planner import plan, run_within
from anadrome.hangman.puzzle import LIVES, Letter, Playthrough, Puzzle
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.common import is_sensitive
from anadrome.lexicon.frequency import commonest_first, used_words
from anadrome.lexicon.language import Language
from anadrome.lexicon.secrets import uses_likely
from anadrome.lexicon.weights import WeightsSource, read_weights
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, MalformedError, excerpt
from anadrome.runtime.stopping import Stop, stop_flag

Player = Callable[[Puzzle, Sequence[Word]], Letter]
"""A function from a puzzle and its candidates to the next guess."""
StrategyName = Literal["planned", "frequency", "letters"]
STRATEGIES = get_args(StrategyName)

MOST_REMEMBERED = 100_000
_QUICK_SEARCH = 20  # candidates; a search of so few needs no time limit


@dataclass(frozen=True)
class Hint:
    """The letter to guess, with the candidates and chances behind it."""

    letter: Letter
    """One that has not been guessed."""
    candidates: tuple[Word, ...]
    """The known words that fit, or that fit any word of a phrase, in alphabetical order."""
    chances: Mapping[Letter, float]
    """For each unguessed letter, the chance that it is in the secret."""
    words: tuple[tuple[str, Mapping[Word, float]], ...]
    """For each unfinished word in turn: its pattern, and its candidates' chances, best first."""
    _language: Language = field(repr=False)

    def commonest(self, count: int) -> list[Word]:
        """Up to `count` of the candidates that are used most, commonest first."""
        return list(commonest_first(self.candidates, self._language)[:count])


class _OpenWord(NamedTuple):
    """An unfinished word of a puzzle, with its own candidates and their weights."""

    puzzle: Puzzle
    words: Sequence[Word]
    weights: list[float]

    def chances(self) -> dict[Word, float]:
        """Each candidate's chance: the likeliest first, and of equals the commonest."""
        each = dict(zip(self.words, self.weights or [1.0] * len(self.words), strict=True))
        by_use = commonest_first(self.words, self.puzzle.language)
        ranked = sorted(by_use, key=lambda word: -each[word])
        total = sum(each[word] for word in ranked)
        return {word: each[word] / total for word in ranked}


class Guesser:
    """A player whose every guess depends on the puzzle alone, so that its games repeat.

    The strategy `planned` searches for the fewest losses, then the fewest misses at worst and on
    average. `frequency` takes the letter that occurs most among the candidates. `letters` asks a
    model of how the words of `fallback` are spelled, which suits secrets that are not listed.

    `strategy` may also be a function of your own, from a puzzle and its candidates to a letter.
    A guesser is such a function too, so yours can call one.

    For a lexicon that we ship or fetch, it plays for the likely secrets: our own weights, which
    favour common words and add names and new words. Any other list is the whole truth, with equal
    weights. `likely` chooses either. With `weights`, the candidates are the weighted words.

    When no candidate fits, it tries the words of `fallback`, and then that model. By default,
    `fallback` is `lexicon`. `language` is as for `load_lexicon`, and the puzzles must be in the
    lexicon's. Threads may share one guesser.

    >>> Guesser(strategy="frequency", likely=False).guess(Puzzle("_____"))
    'S'

    Attributes:
        lexicon: The words that it tries first.
        strategy: The name of its strategy, or the function that it was given.
    """

    def __init__(
        self,
        *,
        lexicon: LexiconSource = "enable",
        strategy: StrategyName | Player = "planned",
        fallback: LexiconSource | None = None,
        weights: WeightsSource | None = None,
        likely: bool | None = None,
        language: Language | str | None = None,
    ) -> None:
        self.lexicon = self._fallback = load_lexicon(lexicon, language=language)
        self._language = self.lexicon.language
        if fallback is not None:
            self._fallback = load_lexicon(fallback, language=self._language)
        self.strategy = check_strategy(strategy)
        self._likely = uses_likely(likely, weights, lexicon)
        self._weights = likely_weights(self.lexicon) if self._likely else {}
        if weights is not None:
            self._weights = read_weights(weights, language=self._language)
        self._words = by_length(self._weights or self.lexicon)
        self._remembered: dict[Puzzle, Letter] = {}

    def candidates(self, puzzle: Puzzle) -> list[Word]:
        """Its words that fit, or else the fallback's, in alphabetical order.

        For a phrase, these are the words that fit any of its unfinished words.
        """
        self._check(puzzle)
        if is_phrase(puzzle.pattern):
            found: set[Word] = set()
            for word, usual in open_words(puzzle):  # a word of one letter may be any, as in X-RAY
                found.update(usual, self.candidates(word), fitting(word.unguessed, word))
            return sorted(found)
        length = len(puzzle.pattern)
        listed = fitting(self._words.get(length, ()), puzzle)
        return listed or fitting(self._fallback_words.get(length, ()), puzzle)

    def unlisted(self, puzzle: Puzzle) -> list[Word]:
        """Names, new words and others that fit but are not candidates, commonest first."""
        used: set[Word] = set()
        language = self._language
        for word, _ in open_words(puzzle):
            used.update(fitting(used_words(RAREST_UNLISTED, len(word.pattern), language), word))
        others = sorted(used.difference(self.candidates(puzzle)))
        return [
            word for word in commonest_first(others, language) if not is_sensitive(word, language)
        ]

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
        self._check(puzzle)
        words = sorted(set(map(self._language.fold, candidates)))
        if not is_phrase(puzzle.pattern):  # for a phrase, `_by_word` does this for each word
            words = fitting(words, puzzle)
        return self._choose_within(math.inf, puzzle, words)[0]

    def hint(self, puzzle: Puzzle, *, seconds: float = math.inf) -> Hint:
        """The same letter as `guess`, with the candidates and each letter's chance."""
        candidates = self.candidates(puzzle)
        unfinished = self._by_word(puzzle, candidates)
        chances = self._chances(unfinished)
        words = tuple((word.puzzle.pattern, word.chances()) for word in unfinished)
        letter = self.guess(puzzle, seconds=seconds)
        return Hint(letter, tuple(candidates), chances, words, self._language)

    def play(self, secret: str, *, lives: int = LIVES, seconds: float = math.inf) -> Playthrough:
        """A whole game against the secret, with `seconds` for all of its searches."""
        game = Dealer([secret], language=self._language).deal(lives=lives)
        deadline = time.monotonic() + seconds
        while not game.answer:
            game.guess_letter(self.guess(game.puzzle, seconds=deadline - time.monotonic()))
        return Playthrough(game.answer, game.guesses)

    def _check(self, puzzle: Puzzle) -> None:
        if isinstance(puzzle, str):
            raise TypeError(f"Give a puzzle, like Puzzle({puzzle!r}, missed='E').")
        if puzzle.language is not self._language:
            raise IllegalError(
                f"The puzzle is in {puzzle.language.name}, but {self.lexicon.name} is in "
                f'{self._language.name}. Give the puzzle `language="{self._language.code}"`.'
            )

    def _choose_within(
        self, seconds: float, puzzle: Puzzle, candidates: Sequence[Word]
    ) -> tuple[Letter, bool]:
        """The letter, and whether its search finished in time."""
        if self.strategy == "planned" and len(candidates) > _QUICK_SEARCH:
            return run_within(seconds, partial(self._choose, puzzle, candidates))
        with stop_flag() as stop:
            return self._choose(puzzle, candidates, stop), True

    def _choose(self, puzzle: Puzzle, candidates: Sequence[Word], stop: Stop) -> Letter:
        if callable(self.strategy):
            return _legal(self.strategy(puzzle, tuple(candidates)), puzzle)
        unfinished = self._by_word(puzzle, candidates)
        word, fit, weights = unfinished[0]
        if len(unfinished) > 1 or self.strategy == "letters" or not fit:
            chances = self._chances(unfinished)
            return max(chances, key=chances.__getitem__)
        if self.strategy == "planned" and len(fit) > 1:
            return plan(word, fit, stop, weights)
        return commonest_letters(fit, word.unguessed, self._language, weights)[0]

    def _by_word(self, puzzle: Puzzle, candidates: Sequence[Word]) -> list[_OpenWord]:
        if not is_phrase(puzzle.pattern):
            return [_OpenWord(puzzle, candidates, weights_of(candidates, self._weights))]
        unfinished = []
        for word, usual in open_words(puzzle):
            fit = fitting(candidates, word)
            # Any letter may stand alone, whether or not it has a weight.
            weights = weights_of(fit, self._weights) if len(word.pattern) > 1 else []
            unfinished.append(_OpenWord(word, fit, favouring(usual, fit, weights)))
        return unfinished

    def _chances(self, unfinished: list[_OpenWord]) -> dict[Letter, float]:
        """Each letter's chance of a hit. The words of a phrase are taken to be independent."""
        chances = dict.fromkeys(unfinished[0].puzzle.unguessed, 0.0)
        for word, fit, weights in unfinished:
            if self.strategy == "letters" or not fit:
                in_word = self._spelling_chances(word)
            else:
                in_word = shares(fit, word, weights)
            chances = {letter: p + (1 - p) * in_word[letter] for letter, p in chances.items()}
        return chances

    def _spelling_chances(self, puzzle: Puzzle) -> dict[Letter, float]:
        tries_pairs = self._likely and self.strategy != "letters"
        chances = run_together(puzzle, self._words, self._weights) if tries_pairs else {}
        return chances or model_of(self._fallback).chances(puzzle)

    def _sure_letters(self, candidates: Sequence[Word], guessed: str) -> str:
        """If one candidate is left, its unguessed letters in the order of play."""
        if len(candidates) != 1 or self.strategy not in ("planned", "frequency"):
            return ""
        letters = sorted({*candidates[0]} - {*guessed})
        return "".join(commonest_letters(candidates, letters, self._language))

    @cached_property
    def _fallback_words(self) -> dict[int, list[Word]]:
        return by_length(self._fallback)


def hint_json(
    puzzle: Puzzle, hint: Hint, unlisted: list[Word], most: int | None = None
) -> dict[str, Any]:
    """A hint as the command line and the server give it. `most` cuts `unlisted` and `words`."""
    return {
        "letter": hint.letter,
        "remaining": len(hint.candidates),
        "candidates": hint.candidates,
        "chances": hint.chances,
        "pattern": puzzle.pattern,
        "words": [
            {"pattern": pattern, "remaining": len(fit), "chances": dict([*fit.items()][:most])}
            for pattern, fit in hint.words
        ],
        "unlisted": unlisted[:most],
    }


def check_strategy(strategy: StrategyName | Player) -> StrategyName | Player:
    if not callable(strategy) and strategy not in STRATEGIES:
        known = ", ".join(STRATEGIES)
        raise MalformedError(f"{excerpt(str(strategy))} is not a strategy. Use {known}.")
    return strategy


def _legal(guess: object, puzzle: Puzzle) -> Letter:
    """A player's guess as a capital. Raises `IllegalError` unless it is an unguessed letter."""
    if isinstance(guess, str) and (letter := puzzle.language.fold(guess)) in set(puzzle.unguessed):
        return letter
    raise IllegalError(
        f"The player guessed {guess!r} at {puzzle}. It must return one unguessed letter."
    )
