"""Ranking openers by the total of the strategy that follows each."""

import hashlib
from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from anadrome.guessing.game import Game
from anadrome.guessing.lists import WordSource, words_of
from anadrome.guessing.notation import parse_guess
from anadrome.guessing.position import Measure, Position
from anadrome.guessing.replies import reply_codes
from anadrome.guessing.search.effort import Effort
from anadrome.guessing.search.kernels.state import IMPOSSIBLE
from anadrome.guessing.search.search import EVERY_GUESS, RETRIES, UNKNOWN, Search
from anadrome.guessing.search.table import DEEPEST
from anadrome.guessing.strategy import weighted_mean
from anadrome.lexicon.words import Word
from anadrome.runtime.checkpoint import check_checkpoint
from anadrome.runtime.errors import IllegalError, InputError, count
from anadrome.runtime.jobs import Inputs, Job, run_job
from anadrome.runtime.progress import log
from anadrome.runtime.runner import Runner
from anadrome.runtime.stopping import Stop, stop_flag

_ALONE = 64  # the first openers are slow, as no budget prunes them yet, so each gets its own chunk
_CHUNK = 16


@dataclass(frozen=True)
class Opener:
    """A first guess, and how well the game goes after it."""

    word: Word
    total: int | None
    """The guesses taken over all answers, or None if no play was found within the limit."""
    proven: bool
    """Whether an exhaustive search found no better play after it."""
    weighted_mean: float | None = None
    """The mean guesses by weight, if the game has weights. The ranking is then by this."""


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
    game._check_rule()
    if top is not None and top < 1:
        raise InputError(f"The top must be 1 opener or more, not {top}.")
    words = game.guesses if openers is None else words_of(openers, game._spelling)
    words = sorted({parse_guess(game, word) for word in words})
    if not words:
        raise InputError("There are no openers to rank. Give at least one.")
    width = width_of(game, width, exact)
    _check_weights_of_checkpoint(game, runner)
    best = best_openers(game, words, width, measure, top, runner)
    if best[0].total is None:
        budget = f"{RETRIES // 10**6} million retries for each opener"
        named = None if openers is None else words
        raise over_limit(game, named, None if best[0].proven else budget)
    return best


def best_openers(
    game: Game,
    words: list[Word],
    width: int,
    measure: Measure | str,
    top: int | None,
    runner: Runner | None,
) -> list[Opener]:
    """The `top` openers by their cost: the total that the search minimises, weighted if need be."""
    Search(Position(game), width, measure)  # bad input must fail here, and not on a cluster
    batches = _batches(_by_promise(game, words))  # good openers first, so the budget soon falls
    found: list[tuple[int, Word, Opener]] = []  # outside the `top`, a cost may be a lower bound

    def budget() -> int:
        # Lookahead gets no budget, or its results would depend on the order that chunks end in.
        if width != EVERY_GUESS or top is None or len(found) < top:
            return IMPOSSIBLE
        return min(found[top - 1][0] + 1, IMPOSSIBLE)  # one more, to tell a tie from a loss

    job = Job("Ranking openers", _inputs(game, batches, width, measure, top), len(batches))
    with stop_flag() as stop:
        work = partial(_totals, game, width, measure, stop)
        results = run_job(job, work, ((batch, budget()) for batch in batches), runner)
        for result, batch in zip(results, batches, strict=True):
            for figures, word in zip(result, batch, strict=True):
                cost, total, mean = figures if game.weights else (figures, figures, None)
                proven = width == EVERY_GUESS or cost == IMPOSSIBLE
                opener = Opener(word, total if cost < UNKNOWN else None, proven, mean)
                insort(found, (cost, word, opener))
    return [opener for _, _, opener in found[:top]]


def width_of(game: Game, width: int | None, exact: bool) -> int:
    """The width of the search that the arguments of `plan` or `rank` ask for."""
    if exact and width is not None:
        raise InputError("An exact search has no width. Choose one or the other.")
    # A reply that is only a count, as in Jotto, gives bounds that prune almost nothing.
    if exact and len(game.replies) <= game.length + 1 and len(game.answers) > 200:
        log.warning(f"An exact search of so many {game.name} answers may never end. Try a width.")
    return EVERY_GUESS if exact else 1 if width is None else min(width, EVERY_GUESS - 1)


def _check_weights_of_checkpoint(game: Game, runner: Runner | None) -> None:
    """A checkpoint holds only its game's digest, so the usual refusal could not name the option."""
    if runner and runner.checkpoint and (twin := game._equal_twin()):
        path = Path(runner.checkpoint)
        try:
            check_checkpoint(path, {"game": game._digest})
        except IllegalError:
            check_checkpoint(path, {"game": twin._digest})  # refuses that of any other game
            remedy = "Resume it with `likely=False`."
            raise IllegalError(f"{path} ranks with equal weights. {remedy}") from None


def _by_promise(game: Game, words: Sequence[Word]) -> list[Word]:
    """Openers, from those that leave the fewest candidates on average."""
    weights = Position(game)._weights
    squares = [
        np.square(np.bincount(codes, weights)).sum().round(6)
        for start in range(0, len(words), 2048)
        for codes in reply_codes(game, game.answers, words[start : start + 2048]).T
    ]
    return [word for _, word in sorted(zip(squares, words, strict=True))]


def over_limit(game: Game, openers: list[Word] | None, budget: str | None) -> IllegalError:
    """The error for a search that gave up at a `budget`, or else proved the limit impossible."""
    limit = min(game.limit or DEEPEST, DEEPEST)
    goal = f"finds all {len(game.answers):,} answers within {count(limit, 'guess')}"
    strategy = "strategy"
    if openers is not None:
        strategy += f" from {openers[0] if len(openers) == 1 else 'these openers'}"
    if budget is None:
        return IllegalError(f"It is impossible: no {strategy} {goal}. Raise the limit.")
    return IllegalError(
        f"Gave up looking for a {strategy} that {goal}, at its budget of {budget}.\n"
        "Raise the limit (`limit=0` lifts it), or settle the question with `exact=True`."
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
    game: Game, width: int, measure: Measure | str, stop: Stop, chunk: tuple[list[Word], int]
) -> list[Any]:
    """A chunk's result, as a checkpoint keeps it: totals, or with weights three figures each."""
    words, budget = chunk
    search = Search(Position(game), width, measure, Effort(stop=stop))

    def figures(word: Word, cost: int) -> list[float | None]:
        if cost >= min(budget, UNKNOWN):
            return [cost, None, None]
        lengths = search.lengths(word)
        return [cost, sum(lengths.values()), weighted_mean(game, lengths)]

    costs = search.totals(words, budget)
    return list(map(figures, words, costs) if game.weights else costs)
