"""Judging guesses at any position, within a fixed amount of work.

Each search is tried in turn, from exact down to greedy, until one ends before its fuel does. Fuel
counts steps and not time, so the answer is the same on every machine.
"""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from anadrome.guessing.advice import openings, sampling
from anadrome.guessing.advice.appraisal import Appraisal as Appraisal
from anadrome.guessing.advice.appraisal import appraisal_of
from anadrome.guessing.kernels.state import IMPOSSIBLE
from anadrome.guessing.rules.position import Position
from anadrome.guessing.search.first_moves import Known, interruptibly, table_for, total_of
from anadrome.guessing.search.searcher import Move, Searcher
from anadrome.guessing.search.stopping import UNLIMITED, HaltedError, Meter, stop_flag
from anadrome.guessing.search.styles import EVERY_GUESS, Measure, has_few_replies, style_of
from anadrome.lexicon.words import Word
from anadrome.runtime.threads import map_threads

Choice = Callable[[Searcher, int | None], list[Move]]
"""Picks the moves to judge, given a searcher and the guesses left."""

Effort = tuple[int, int]
"""A search's width, and its fuel."""

_HURRY = 8_000_000  # the fuel for keeping each move to the limit, when all else has failed


def best_guesses(position: Position, count: int = 5, *, jobs: int | None = None) -> list[Appraisal]:
    """Up to `count` guesses, best first. The position must have a candidate."""
    stored = openings.stored(position)
    if len(stored) >= count:
        return stored[:count]
    if _is_rough(position):
        words = interruptibly(partial(sampling.contenders, position, count))
        return sorted(sampling.judge(position, words, jobs), key=Appraisal.order)
    found = {each.word: each for each in [*search_best(position, count, jobs=jobs), *stored]}
    return sorted(found.values(), key=Appraisal.order)[:count]


def search_best(
    position: Position, count: int, *efforts: Effort, jobs: int | None = None
) -> list[Appraisal]:
    """Like `best_guesses`, but always on the whole table, with no help from the opening tables."""
    appraisals = _appraise(position, partial(_contenders, count), efforts, jobs)
    return sorted(appraisals, key=Appraisal.order)[:count]


def appraise(position: Position, guess: Word, *efforts: Effort) -> Appraisal:
    """The merits of any word of the game's length. The position must have a candidate."""
    for stored in () if efforts else openings.stored(position):
        if stored.word == guess:
            return stored
    if not efforts and _is_rough(position):
        return sampling.judge(position, [guess], jobs=1)[0]
    return _appraise(position, lambda searcher, left: searcher.moves([guess]), efforts, jobs=1)[0]


def _is_rough(position: Position) -> bool:
    """Rough figures would be unfair beside an opening table's, which come from lookahead."""
    return sampling.is_crowded(position) and not openings.stored(position)


def _appraise(
    position: Position, choose: Choice, efforts: tuple[Effort, ...], jobs: int | None
) -> list[Appraisal]:
    # With many possible replies, counting parts is both quicker and better than entropy.
    measure = Measure.ENTROPY if has_few_replies(position.game) else Measure.PARTS
    left = position.left

    def searcher(width: int, fuel: int) -> Searcher:
        style = style_of(width, measure, len(position.candidates))
        return Searcher(table_for(position), style, Meter(fuel, stop=stop))

    def judge_greedily(moves: list[Move]) -> list[Appraisal]:
        greedy = searcher(1, UNLIMITED)  # with no limit to meet, it never backtracks
        return [_judge(greedy, searcher(1, _HURRY), move, left) for move in moves]

    def first_to_finish() -> list[Appraisal]:
        for width, fuel in efforts or _usual_efforts(position):
            with suppress(HaltedError):
                keen = searcher(width, fuel)
                return [_judge(keen, keen, move, left) for move in choose(keen, left)]
        groups = _anagram_groups(choose(searcher(1, UNLIMITED), left))
        return list(chain.from_iterable(map_threads(judge_greedily, groups, jobs)))

    with stop_flag() as stop:
        return interruptibly(first_to_finish)


def _usual_efforts(position: Position) -> list[Effort]:
    """Those searches that have a fair chance of ending in time."""
    most_parts = table_for(position).table.capacities[2]
    efforts = [
        (EVERY_GUESS, 28_000_000, 4 * most_parts + 12),
        (8, 15_000_000, 100),
        (3, 35_000_000, 1000),
    ]
    return [(width, fuel) for width, fuel, most in efforts if len(position.candidates) <= most]


def _anagram_groups(moves: list[Move]) -> list[list[Move]]:
    """In Jotto anagrams make nearly the same parts, so they should share a memo."""
    groups: dict[str, list[Move]] = {}
    for move in moves:
        groups.setdefault("".join(sorted(move.word)), []).append(move)
    return list(groups.values())


def _contenders(count: int, searcher: Searcher, left: int | None) -> list[Move]:
    size = len(searcher.replies.table.cells)
    if searcher.style.width == EVERY_GUESS:
        moves = _proven_best(count, searcher, left)
        if moves:
            return moves
    if left == 1:  # only a candidate can still win
        gains = searcher.gains(searcher.whole(None))[:size]
        return [searcher.column(row) for row in np.argsort(~gains, kind="stable")[:count]]
    width = count if searcher.style.width in (1, EVERY_GUESS) else count + searcher.style.width
    style = searcher.style._replace(width=width)
    return Searcher(searcher.replies, style, searcher.meter).promising()


def _proven_best(count: int, searcher: Searcher, left: int | None) -> list[Move]:
    """The moves of least total, among those that finish in time."""
    size, gains = len(searcher.replies.table.cells), searcher.gains(searcher.whole(None))
    best: list[tuple[int, Move]] = []
    known: Known = {}
    for column in np.argsort(~gains, kind="stable")[: np.count_nonzero(gains > 1)]:
        budget, gain = best[-1][0] if len(best) == count else IMPOSSIBLE, int(gains[column])
        if 3 * size - gain >= budget or not searcher.may_finish(gain, left):
            break
        move = searcher.column(column)
        total = total_of(searcher, move, left, budget, known)
        if total < budget:
            best = sorted([*best, (total, move)], key=lambda pair: pair[0])[:count]
    return [move for _, move in best]


def _judge(searcher: Searcher, hurrier: Searcher, move: Move, left: int | None) -> Appraisal:
    """`hurrier` plays each part within the limit if it can. If not, `searcher` plays on past it."""
    size, candidate = len(move.replies), move.word in searcher.replies.row_of
    parts, in_time = [], int(candidate and left != 0)
    for part in searcher.split(move, None, IMPOSSIBLE)[1]:
        taken = None
        if left and hurrier.meter.fuel[0] >= 0:
            with nullcontext() if hurrier is searcher else suppress(HaltedError):
                taken = hurrier.lengths(part._replace(left=min(left - 1, part.left)))
        taken = taken or searcher.lengths(part) or []
        parts.append(taken)
        if left is None:
            in_time += len(taken)
        elif left > 1:  # a last guess can always be spent on a candidate
            in_time += max(1, sum(length < left for length in taken))
    proven = searcher.style.width == EVERY_GUESS and in_time == size
    return replace(appraisal_of(move.word, candidate, parts), chance=in_time / size, proven=proven)
