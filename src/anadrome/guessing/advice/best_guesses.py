"""Finding and judging the best guesses at any position, within a fixed amount of work.

Each search is tried in turn, from exact down to greedy, until one ends before its fuel does. Fuel
counts steps and not time, so the answer is the same on every machine.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from anadrome.guessing.advice import openings, sampling
from anadrome.guessing.advice.appraisal import Appraisal, appraisal_of, best_first
from anadrome.guessing.advice.playouts import play_out, play_out_greedily
from anadrome.guessing.advice.spellings import letters_of, one_of_each
from anadrome.guessing.kernels.state import IMPOSSIBLE
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import ignores_places
from anadrome.guessing.search.first_moves import Known, total_of
from anadrome.guessing.search.searcher import Searcher
from anadrome.guessing.search.stopping import (
    UNLIMITED,
    HaltedError,
    Meter,
    interruptibly,
)
from anadrome.guessing.search.styles import EVERY_GUESS, advice_style
from anadrome.guessing.search.table_cache import table_for
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import stop_flag
from anadrome.runtime.threads import map_threads

Choice = Callable[[Searcher], list[Word]]
"""Picks the guesses to judge."""

Effort = tuple[int, int]
"""A search's width, and its fuel."""

_SPELLINGS = 6  # of a promising set of letters: seldom more, on average over a shortlist


def best_guesses(position: Position, count: int, *, jobs: int | None = None) -> list[Appraisal]:
    """Up to `count` guesses, best first, no two alike. The position must have a candidate."""
    stored = openings.stored(position)
    if len(stored) >= count:
        return stored[:count]
    if _is_sampled(position):
        words = interruptibly(partial(sampling.contenders, position, count))
        return best_first(sampling.judge(position, words, jobs))
    found = {each.word: each for each in [*search_best(position, count, jobs=jobs), *stored]}
    return best_first(found.values())[:count]


def search_best(
    position: Position, count: int, *efforts: Effort, jobs: int | None = None
) -> list[Appraisal]:
    """Like `best_guesses`, but always on the whole table, with no help from the opening tables."""
    return best_first(_judge(position, partial(_contenders, position, count), efforts, jobs))[
        :count
    ]


def appraise(
    position: Position, guess: Word, *efforts: Effort, jobs: int | None = None
) -> Appraisal:
    """The merits of any word of the game's length. The position must have a candidate."""
    [equal] = one_of_each(position, [guess]) if guess in position.candidates else [guess]
    known = [] if efforts else [each for each in openings.stored(position) if each.word == equal]
    if not (known or efforts) and _is_sampled(position):
        known = sampling.judge(position, [equal], jobs)
    [appraisal] = known or _judge(position, lambda _: [equal], efforts, jobs)
    return replace(appraisal, word=guess)


def _is_sampled(position: Position) -> bool:
    """Rough figures would be unfair beside an opening table's, which come from lookahead."""
    return sampling.is_crowded(position) and not openings.stored(position)


def _judge(
    position: Position, choose: Choice, efforts: tuple[Effort, ...], jobs: int | None
) -> list[Appraisal]:
    style = partial(advice_style, position.game, largest=len(position.candidates))

    def searcher(width: int, fuel: int) -> Searcher:
        return Searcher(table_for(position), style(width), Meter(fuel, stop=stop))

    def keenly(keen: Searcher, word: Word) -> Appraisal:
        parts = play_out(keen, word, position.left)
        return appraisal_of(position, word, parts, exhaustive=keen.style.width == EVERY_GUESS)

    def greedily(word: Word) -> Appraisal:
        parts = play_out_greedily(table_for(position), style(1), word, position.left, stop)
        return appraisal_of(position, word, parts)

    def first_to_finish() -> list[Appraisal]:
        for effort in efforts or _usual_efforts(position):
            with suppress(HaltedError):
                keen = searcher(*effort)
                return [keenly(keen, word) for word in choose(keen)]
        return list(map_threads(greedily, choose(searcher(1, UNLIMITED)), jobs))

    with stop_flag() as stop:
        return interruptibly(first_to_finish)


def _usual_efforts(position: Position) -> list[Effort]:
    """Those searches that have a fair chance of ending in time."""
    most_parts = table_for(position).arrays.capacities[2]
    efforts = [
        (EVERY_GUESS, 28_000_000, 4 * most_parts + 12),
        (8, 15_000_000, 100),
        (3, 35_000_000, 1000),
    ]
    return [(width, fuel) for width, fuel, most in efforts if len(position.candidates) <= most]


def _contenders(position: Position, count: int, searcher: Searcher) -> list[Word]:
    width = searcher.style.width
    if width == EVERY_GUESS and (proven := _proven_best(position, count, searcher)):
        return one_of_each(position, proven)
    if position.left == 1:  # only a candidate can still win
        gains = searcher.gains(searcher.whole(None))[: len(position.candidates)]
        words = searcher.table.words[np.argsort(~gains, kind="stable")]
        return one_of_each(position, words[: count * _SPELLINGS])[:count]
    if width not in (1, EVERY_GUESS):
        count += width
    listed = count * _SPELLINGS if ignores_places(position.game) else count
    lister = Searcher(searcher.table, searcher.style._replace(width=listed), searcher.meter)
    return one_of_each(position, lister.promising())[:count]


def _proven_best(position: Position, count: int, searcher: Searcher) -> list[Word]:
    """The guesses of least total, among those that finish in time."""
    size, gains = len(position.candidates), searcher.gains(searcher.whole(None))
    best: list[tuple[int, Word]] = []
    known: Known = {}
    tried: set[str] = set()
    for column in np.argsort(~gains, kind="stable")[: np.count_nonzero(gains > 1)]:
        budget, gain = best[-1][0] if len(best) == count else IMPOSSIBLE, int(gains[column])
        if 3 * size - gain >= budget or not searcher.may_finish(gain, position.left):
            break
        move = searcher.column(column)
        if (letters := letters_of(position.game, move.word)) not in tried:
            tried.add(letters)
            if (total := total_of(searcher, move, position.left, budget, known)) < budget:
                best = sorted([*best, (total, move.word)], key=lambda pair: pair[0])[:count]
    return [word for _, word in best]
