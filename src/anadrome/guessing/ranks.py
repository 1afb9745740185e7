"""Ranking openers by the total of the strategy that follows each."""

import hashlib
from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from anadrome.guessing.game import Game
from anadrome.guessing.kernels.state import IMPOSSIBLE, Array
from anadrome.guessing.lists import WordSource, words_of
from anadrome.guessing.position import Position
from anadrome.guessing.replies import reply_codes
from anadrome.guessing.searcher import Meter, Searcher
from anadrome.guessing.styles import EVERY_GUESS, Measure, style_of, width_of
from anadrome.guessing.tables import DEEPEST
from anadrome.guessing.trials import Known, interruptibly, stop_flag, table_for, total_of
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, InputError
from anadrome.runtime.jobs import Job, run_job
from anadrome.runtime.runner import Runner

_ALONE = 64  # openers that get a chunk each, before the bound is tight and they come quickly
_CHUNK = 16


@dataclass(frozen=True)
class Opener:
    """A first guess, and how well the game goes after it."""

    word: Word
    total: int | None
    """The guesses taken over all answers, or None if no play after it keeps to the limit."""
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

    `width`, `exact` and `measure` are as for `plan`. With `top`, only so many are returned, and
    an exact search is far quicker: it need only show that each of the others is worse.
    Raises `IllegalError` if no opener can keep to the game's limit.
    """
    if top is not None and top < 1:
        raise InputError(f"The top must be 1 opener or more, not {top}.")
    words = game.guesses if openers is None else words_of(openers)
    words = sorted({game.parse_guess(word) for word in words})
    if not words:
        raise InputError("There are no openers to rank. Give at least one.")
    width = width_of(width, exact)
    best = sorted(totals(game, words, width, measure, top, runner))[:top]
    if best[0][0] == IMPOSSIBLE:
        raise impossible(game, None if openers is None else words)
    return [
        Opener(word, None, True) if total == IMPOSSIBLE else Opener(word, total, exact)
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
    batches = _batches(interruptibly(partial(_by_promise, game, words)))
    found: list[int] = []

    def budget() -> int:
        # Lookahead takes no bound, so that its results cannot depend on which chunks had one.
        if width != EVERY_GUESS or top is None or len(found) < top:
            return IMPOSSIBLE
        return min(found[top - 1] + 1, IMPOSSIBLE)  # one more, to tell a tie from a loss

    listed = hashlib.sha256(" ".join(words).encode()).hexdigest()
    inputs = {"game": game.digest, "openers": listed, "width": width, "measure": str(measure)}
    job = Job("Ranking openers", {"job": "rank", **inputs, "top": top}, len(batches))
    with stop_flag() as stop:
        work = partial(_totals, game, width, measure, stop)
        results = run_job(job, work, ((batch, budget()) for batch in batches), runner)
        for result, batch in zip(results, batches, strict=True):
            for total, word in zip(result, batch, strict=True):
                insort(found, total)
                yield total, word


def impossible(game: Game, openers: list[Word] | None) -> IllegalError:
    limit = min(game.limit or DEEPEST, DEEPEST)
    start = ""
    if openers is not None:
        start = f" that opens with {openers[0] if len(openers) == 1 else 'one of these words'}"
    return IllegalError(
        f"It is impossible: no strategy{start} finds all {len(game.answers):,} answers within "
        f"{limit} guess{'es' * (limit != 1)}. Raise the limit."
    )


def _by_promise(game: Game, words: list[Word]) -> list[Word]:
    """Good openers come first, so that the bound is soon tight: those that leave the fewest."""
    squares = [
        np.square(np.bincount(codes)).sum()
        for start in range(0, len(words), 2048)
        for codes in reply_codes(game, game.answers, words[start : start + 2048]).T
    ]
    return [word for _, word in sorted(zip(squares, words, strict=True))]


def _batches(words: list[Word]) -> list[list[Word]]:
    later = range(_ALONE, len(words), _CHUNK)
    return [*([word] for word in words[:_ALONE]), *(words[at : at + _CHUNK] for at in later)]


def _totals(
    game: Game, width: int, measure: Measure | str, stop: Array, chunk: tuple[list[Word], int]
) -> list[int]:
    words, budget = chunk
    style = style_of(width, measure, len(game.answers))
    searcher = Searcher(table_for(Position.of(game)), style, Meter.of(stop=stop))
    # Only exact totals are the same however they were reached, so only they outlive the chunk.
    known = _proven_parts(game) if width == EVERY_GUESS else {}
    return [total_of(searcher, move, game.limit, budget, known) for move in searcher.moves(words)]


@lru_cache(maxsize=1)
def _proven_parts(game: Game) -> Known:
    return {}
