"""Ranking openers by the total of the strategy that follows each."""

import hashlib
from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from anadrome.guessing.kernels.state import IMPOSSIBLE, Array
from anadrome.guessing.rules.game import Game
from anadrome.guessing.rules.lists import WordSource, words_of
from anadrome.guessing.rules.notation import parse_guess
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import check_table_size
from anadrome.guessing.search.first_moves import (
    UNKNOWN,
    Known,
    by_promise,
    patient_total,
)
from anadrome.guessing.search.searcher import Searcher
from anadrome.guessing.search.stopping import PATIENCE, Meter
from anadrome.guessing.search.styles import EVERY_GUESS, Measure, style_of, width_of
from anadrome.guessing.search.table_cache import table_for
from anadrome.guessing.search.tables import DEEPEST
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, InputError
from anadrome.runtime.jobs import Inputs, Job, run_job
from anadrome.runtime.runner import Runner
from anadrome.runtime.stopping import stop_flag

_ALONE = 64  # openers that get a chunk each, before the bound is tight and they come quickly
_CHUNK = 16


@dataclass(frozen=True)
class Opener:
    """A first guess, and how well the game goes after it."""

    word: Word
    total: int | None
    """The guesses taken over all answers, or None if no play was found within the limit."""
    proven: bool
    """Whether an exhaustive search found no better play after it."""


def rank(
    game: Game,
    *,
    openers: WordSource | None = None,
    width: int | None = None,
    exact: bool = False,
    measure: Measure | str = Measure.ENTROPY,
    top: int | None = None,
    runner: Runner | None = None,
) -> list[Opener]:
    """The `openers` (by default, every guess) from best to worst, and equals alphabetically.

    `width`, `exact` and `measure` are as in `plan`. With `top`, only so many are returned, and
    an exact search is far quicker: it need only show that each of the others is worse.
    Raises `IllegalError` if it finds no opener that keeps to the game's limit, and `LimitError`
    as `plan` does. The result does not depend on the `runner`.
    """
    if top is not None and top < 1:
        raise InputError(f"The top must be 1 opener or more, not {top}.")
    words = game.guesses if openers is None else words_of(openers)
    words = sorted({parse_guess(game, word) for word in words})
    if not words:
        raise InputError("There are no openers to rank. Give at least one.")
    check_table_size(game, len(game.answers), len(game.guesses))
    width = width_of(game, width, exact)
    best = sorted(totals(game, words, width, measure, top, runner))[:top]
    if best[0][0] >= UNKNOWN:
        raise over_limit(game, None if openers is None else words, best[0][0] == IMPOSSIBLE)
    return [
        Opener(word, total if total < UNKNOWN else None, exact or total == IMPOSSIBLE)
        for total, word in best
    ]


def totals(
    game: Game,
    words: list[Word],
    width: int,
    measure: Measure | str,
    top: int | None,
    runner: Runner | None,
) -> Iterator[tuple[int, Word]]:
    """Each opener's total, the most promising first; for one outside the top, a bound may do."""
    style_of(width, measure, 0)  # bad input must fail here, and not on a cluster
    batches = _batches(by_promise(game, words))  # so that the bound is soon tight
    found: list[int] = []

    def budget() -> int:
        # Lookahead takes no bound, so that its results cannot depend on which chunks had one.
        if width != EVERY_GUESS or top is None or len(found) < top:
            return IMPOSSIBLE
        return min(found[top - 1] + 1, IMPOSSIBLE)  # one more, to tell a tie from a loss

    job = Job("Ranking openers", _inputs(game, batches, width, measure, top), len(batches))
    with stop_flag() as stop:
        work = partial(_totals, game, width, measure, stop)
        results = run_job(job, work, ((batch, budget()) for batch in batches), runner)
        for result, batch in zip(results, batches, strict=True):
            for total, word in zip(result, batch, strict=True):
                insort(found, total)
                yield total, word


def over_limit(game: Game, openers: list[Word] | None, proven: bool) -> IllegalError:
    limit = min(game.limit or DEEPEST, DEEPEST)
    goal = f"finds all {len(game.answers):,} answers within {limit} guess{'es' * (limit != 1)}"
    strategy = "strategy"
    if openers is not None:
        strategy += f" from {openers[0] if len(openers) == 1 else 'these openers'}"
    if proven:
        return IllegalError(f"It is impossible: no {strategy} {goal}. Raise the limit.")
    return IllegalError(
        f"Gave up looking for a {strategy} that {goal}.\n"
        "Raise the limit (--limit 0 lifts it), or settle the question with --exact."
    )


def _batches(words: list[Word]) -> list[list[Word]]:
    later = range(_ALONE, len(words), _CHUNK)
    return [*([word] for word in words[:_ALONE]), *(words[at : at + _CHUNK] for at in later)]


def _inputs(
    game: Game, batches: list[list[Word]], width: int, measure: Measure | str, top: int | None
) -> Inputs:
    """All that a checkpoint's records depend on. They hold no words, so the batches count too."""
    exact = width == EVERY_GUESS
    return {
        "job": "rank",
        "game": game._digest,
        "openers": hashlib.sha256("\n".join(map(" ".join, batches)).encode()).hexdigest(),
        "width": "exact" if exact else width,
        "measure": None if exact else str(measure),
        "top": top if exact else None,
    }


def _totals(
    game: Game, width: int, measure: Measure | str, stop: Array, chunk: tuple[list[Word], int]
) -> list[int]:
    words, budget = chunk
    style = style_of(width, measure, len(game.answers))
    searcher = Searcher(table_for(Position.of(game)), style, Meter(stop=stop))
    # Only exact totals are the same however they were reached, so only they outlive the chunk.
    known = _proven_parts(game) if width == EVERY_GUESS else {}
    moves = searcher.moves(words)
    return [patient_total(searcher, move, budget, known, PATIENCE) for move in moves]


@lru_cache(maxsize=1)
def _proven_parts(game: Game) -> Known:
    return {}
