"""What a guess is worth at a position: searching for the best ones, and playing them out.

Searches are tried in turn, from exact down to greedy, until one ends within its steps. If they find
no sure win, another looks for the best chance.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import fsum

import numpy as np
from numpy.typing import ArrayLike

from anadrome.guessing.everyday import one_of_each
from anadrome.guessing.position import Position
from anadrome.guessing.replies import ignores_places
from anadrome.guessing.search.effort import Effort, HaltedError, interruptibly
from anadrome.guessing.search.search import EVERY_GUESS, Search
from anadrome.guessing.search.solver import Lengths
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import stop_flag
from anadrome.runtime.threads import map_threads

Attempt = tuple[int, int]
"""A search's width, and the steps that it may take."""

_ANAGRAMS = 6  # a promising set of letters seldom spells more words than this


@dataclass(frozen=True)
class Appraisal:
    """A guess, and how the game goes after it under the best play found.

    Means and chances count each candidate by its weight, if the game has weights.

    Attributes:
        word: The guess.
        bits: The information that its reply carries, on average.
        expected: The mean number of guesses still to make, this one included.
        worst: The most guesses still to make under that play, this one included.
        chance: The chance of finding the secret within the limit.
        candidate: Whether it may be the secret.
        proven: Whether it always wins in time, and an exact search found no better play after it.
    """

    word: Word
    bits: float
    expected: float
    worst: int
    chance: float
    candidate: bool
    proven: bool


def search_best(
    position: Position, count: int, *attempts: Attempt, jobs: int | None = None
) -> list[Appraisal]:
    """Up to `count` guesses, best first. The position must have a candidate."""
    found = _appraise(position, partial(_contenders, count), attempts, jobs)
    if (position.left or 0) > 1 and all(each.chance < 1 for each in found):
        tried = [each.word for each in found]
        found += _appraise(position, partial(_safest, tried), attempts, jobs)
    return best_first(found)[:count]


def search_after(
    position: Position,
    guesses: list[Word],
    *attempts: Attempt,
    jobs: int | None = None,
    exact: bool = True,
) -> list[Appraisal]:
    """The figures for any words of the game's length. The position must have a candidate."""
    return _appraise(position, lambda _: guesses, attempts, jobs, exact)


def appraisal_of(
    position: Position, word: Word, parts: Sequence[Lengths], *, exact: bool = False
) -> Appraisal:
    """The figures for a guess, from what `Search.play_out` gave."""
    weights = dict(zip(position.candidates, position._weights.tolist(), strict=True))
    candidate, left, whole = word in weights, position.left, fsum(weights.values())
    parts = [{word: 0}] * candidate + list(parts)
    lengths = {secret: 1 + more for part in parts for secret, more in part.items()}
    in_time = [secret for secret, length in lengths.items() if left is None or length <= left]
    always = len(in_time) == len(weights)
    return Appraisal(
        word=word,
        bits=bits_of([fsum(map(weights.__getitem__, part)) for part in parts]),
        expected=fsum(weights[secret] * length for secret, length in lengths.items()) / whole,
        worst=max(lengths.values()),
        # Losing even a word of no weight ranks a guess below one that loses none.
        chance=1.0 if always else min(fsum(map(weights.__getitem__, in_time)) / whole, 1 - 1e-9),
        candidate=candidate,
        proven=exact and always,
    )


def merit(guess: Appraisal) -> tuple[float, float, int, bool]:
    """A key that sorts the best first. It rounds, since sums of weights are not exact."""
    return -round(guess.chance, 12), round(guess.expected, 12), guess.worst, not guess.candidate


def best_first(guesses: Iterable[Appraisal]) -> list[Appraisal]:
    """Sorts by merit, then by bits, then by the alphabet."""
    return sorted(guesses, key=lambda each: (merit(each), -round(each.bits, 9), each.word))


def bits_of(sizes: ArrayLike) -> float:
    """The entropy of a partition whose parts have these sizes, or weights."""
    shares = np.asarray(sizes) / np.sum(sizes)
    shares = shares[shares > 0]
    return abs(float(shares @ np.log2(shares)))


def _appraise(
    position: Position,
    choose: Callable[[Search], list[Word]],
    attempts: Sequence[Attempt],
    jobs: int | None,
    exact: bool = True,
) -> list[Appraisal]:
    """Plays out the guesses that `choose` picks, with the first search that ends in time."""

    def appraise(search: Search, word: Word) -> Appraisal:
        return appraisal_of(
            position, word, search.play_out(word), exact=search.width == EVERY_GUESS
        )

    def greedy() -> Search:
        return Search(position, effort=Effort(stop=stop))

    def first_to_finish() -> list[Appraisal]:
        for width, steps in attempts or _usual_attempts(position, exact):
            with suppress(HaltedError):
                search = Search(position, width, effort=Effort(steps, stop=stop))
                return [appraise(search, word) for word in choose(search)]
        return list(map_threads(lambda word: appraise(greedy(), word), choose(greedy()), jobs))

    with stop_flag() as stop:
        return interruptibly(first_to_finish)


def _usual_attempts(position: Position, exact: bool) -> list[Attempt]:
    """The searches that are likely to end in time, with this many candidates."""
    attempts = [  # the width, the steps allowed, and the most candidates, all set by trial
        (EVERY_GUESS, 28_000_000, 4 * Search(position).most_parts() + 12 if exact else 0),
        (8, 15_000_000, 100),
        (3, 35_000_000, 1000),
    ]
    return [(width, steps) for width, steps, most in attempts if len(position.candidates) <= most]


def _contenders(count: int, search: Search) -> list[Word]:
    """The guesses that are worth playing out, to find the best `count`."""
    position = search.position
    if search.width == EVERY_GUESS and (proven := search.best(count)):
        return one_of_each(position, proven)
    if position.left == 1:  # only a candidate can still win
        return one_of_each(position, search.promising_candidates()[: count * _ANAGRAMS])[:count]
    if search.width not in (1, EVERY_GUESS):
        count += search.width
    listed = count * _ANAGRAMS if ignores_places(position.game) else count
    return one_of_each(position, search.promising(listed))[:count]


def _safest(tried: list[Word], search: Search) -> list[Word]:
    """The guess with the best chance of a win, unless it has been tried."""
    return [word for word in one_of_each(search.position, search.safest()) if word not in tried]
