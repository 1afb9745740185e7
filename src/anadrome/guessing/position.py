"""A game in progress, as its guesser sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import chain, compress
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.notation import TurnSource, parse_game_word, parse_turns
from anadrome.guessing.replies import have_traits, reply_codes
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError, excerpt

_CELLS = 1 << 20  # replies that are scored at once, to bound the memory used


WIN_BITS = 2
"""What greedy play by entropy counts a sure win as, if the secrets have weights.

Information alone would pass over a word that is almost sure to win, for one that tells more.
"""


class Measure(StrEnum):
    """A way to judge a guess by the parts into which it splits the candidates."""

    ENTROPY = "entropy"
    """The most information: the rule of the 1971 Jotto program."""
    MINIMAX = "minimax"
    """The smallest largest part."""
    SIZE = "size"
    """The fewest candidates left, on average."""
    PARTS = "parts"
    """The most parts."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InputError(f"{excerpt(str(value))} is not a measure. Use {', '.join(cls)}.")


@dataclass(init=False, repr=False, unsafe_hash=True)
class Position:
    """A game and its turns so far, like `"crane:BYBBG"`. Treat it as read-only.

    >>> from anadrome.jotto import Jotto
    >>> start = Position(Jotto(answers=["glare", "large", "mound", "smile"]))
    >>> start.partition("smile")
    {1: ('MOUND',), 2: ('GLARE', 'LARGE'), 5: ('SMILE',)}
    >>> start.after("smile", 2).candidates
    ('GLARE', 'LARGE')

    Attributes:
        game: The rules and the word lists.
        turns: The guesses so far, each with its reply.
        candidates: The secrets that fit those turns, in alphabetical order. There may be none.
    """

    game: Game
    turns: tuple[Turn, ...]
    candidates: tuple[Word, ...]

    def __init__(self, game: Game, turns: Iterable[TurnSource] = ()) -> None:
        if not isinstance(game, Game):
            raise InputError(f"Give a game first, like `Wordle()`, not {excerpt(repr(game))}.")
        self.game, self.turns = game, parse_turns(game, turns)
        self.candidates = self._fitting(game.answers, self.turns)

    @property
    def left(self) -> int | None:
        """How many guesses the limit still allows, or None if there is no limit."""
        return None if self.game.limit is None else max(0, self.game.limit - len(self.turns))

    @cached_property
    def legal(self) -> tuple[Word, ...]:
        """The listed words that may be guessed now, in alphabetical order."""
        game = self.game
        if game._has_own_objections:
            return tuple(word for word in game.guesses if not game.objection(word, self.turns))
        if not (demands := game._demands(self.turns)):
            return game.guesses
        obeys = np.logical_and.reduce(have_traits(game, game.guesses, demands))
        return tuple(compress(game.guesses, obeys.tolist()))

    @cached_property
    def chances(self) -> dict[Word, float]:
        """Each candidate's chance of being the secret. Without weights, all are equal."""
        return dict(
            zip(self.candidates, (self._weights / self._weights.sum()).tolist(), strict=True)
        )

    def partition(self, guess: str) -> dict[Reply, tuple[Word, ...]]:
        """The candidates, split by the reply that each would give. The guess need not be legal."""
        parts: dict[int, list[Word]] = {}
        codes = reply_codes(self.game, self.candidates, [parse_game_word(self.game, guess)])
        for code, candidate in zip(codes[:, 0].tolist(), self.candidates, strict=True):
            parts.setdefault(code, []).append(candidate)
        return {self.game.replies[code]: tuple(parts[code]) for code in sorted(parts)}

    def after(self, guess: str, reply: Reply) -> "Position":
        """The position after one more turn. Raises `MalformedError` if the turn is unreadable.

        Unless the reply itself shows a win, the guess is taken not to be the secret. So in Jotto,
        five jots leave only the guess's anagrams.
        """
        turn = parse_turns(self.game, [(guess, reply)])
        return self._with(self._fitting(self.candidates, turn), *turn)

    def scores(self, measure: Measure | str = Measure.ENTROPY) -> dict[Word, float]:
        """Every legal guess's score. A higher score is always better.

        The score is the bits that the reply carries, or the number of parts. For `minimax` and
        `size` it is minus the size of the largest part, or of the secret's part on average.
        With weights, a part's size is its share of the weight, times the number of candidates.
        A win counts as a part of its own. Raises `InputError` if there are no candidates.
        """
        if not self.candidates:
            raise InputError(f"No secret fits {self}, so there is nothing to score.")
        return self._scores(self.legal, Measure(measure))

    def __str__(self) -> str:
        return " ".join(f"{guess}:{reply}" for guess, reply in self.turns) or "the start"

    def __repr__(self) -> str:
        return f"<{self.game.name} at {self}: {len(self.candidates):,} left>"

    @cached_property
    def _weights(self) -> NDArray[np.float64]:
        """The candidates' weights, scaled by a power of ten so that no sum can overflow.

        A word from beyond the answers weighs as much as the least likely answer.
        """
        if given := self.game.weights:
            weights = np.array([given.get(word, self.game._lightest) for word in self.candidates])
            if weights.any():
                power = max(np.floor(np.log10(weights.max())), -300)  # 10 ** -324 would be zero
                return np.asarray(weights / 10**power)
        return np.ones(len(self.candidates))

    def _likeliest_first(self) -> tuple[Word, ...]:
        """The candidates by their weight, and then by their use in the language."""
        chances, by_use = self.chances, commonest_first(self.candidates, self.game.language)
        return tuple(sorted(by_use, key=lambda word: -chances[word]))

    def _among(self, secrets: Iterable[Word]) -> "Position":
        """The same turns, if the secret is one of these words instead of an answer."""
        return self._with(self._fitting(tuple(sorted(set(secrets))), self.turns))

    def _with(self, candidates: Iterable[Word], *turns: Turn) -> "Position":
        """A copy with more turns, for a caller who knows the candidates already."""
        position = object.__new__(Position)
        position.game, position.turns = self.game, self.turns + turns
        position.candidates = tuple(candidates)
        return position

    def _fitting(self, words: tuple[Word, ...], turns: Iterable[Turn]) -> tuple[Word, ...]:
        game = self.game
        for guess, reply in turns:
            fits = reply_codes(game, words, [guess])[:, 0] == game._codes[reply]
            missed = None if game.wins(reply) else guess
            words = tuple(word for word in compress(words, fits.tolist()) if word != missed)
        return words

    def _scores(self, guesses: Sequence[Word], measure: Measure) -> dict[Word, float]:
        step = min(1024, _CELLS // len(self.candidates) + 1)
        batches = (guesses[start : start + step] for start in range(0, len(guesses), step))
        scores = chain.from_iterable(
            self._batch_scores(each, measure).round(9).tolist() for each in batches
        )
        return dict(zip(guesses, scores, strict=True))  # they are rounded, so that ties tie

    def _batch_scores(self, guesses: Sequence[Word], measure: Measure) -> NDArray[np.float64]:
        win = len(self.game.replies)
        codes = reply_codes(self.game, self.candidates, guesses).astype(np.intp)
        _, rows, columns = np.intersect1d(self.candidates, guesses, return_indices=True)
        codes[rows, columns] = win
        # Giving each column its own range of numbers lets one bincount size every guess's parts.
        parts = codes + (win + 1) * np.arange(len(guesses))
        if measure == Measure.PARTS:  # each of a part's n secrets counts as 1/n of it
            return np.asarray((1 / np.bincount(parts.ravel())[parts]).sum(axis=0))
        chances = self._weights / self._weights.sum()
        # For each secret and each guess, the chance of the reply that the secret gives.
        shares = np.bincount(parts.ravel(), chances.repeat(len(guesses)))[parts]
        if measure == Measure.ENTROPY:
            return np.asarray(chances @ -np.log2(shares.clip(1e-300)))
        sizes = shares * len(chances)
        return np.asarray(-(chances @ sizes if measure == Measure.SIZE else sizes.max(axis=0)))
