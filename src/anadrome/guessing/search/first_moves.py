"""What plans, ranks and appraisals share: a position's table, and the trial of a first move."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from threading import Lock
from typing import TypeVar

import numpy as np

from anadrome.guessing.kernels.state import IMPOSSIBLE
from anadrome.guessing.rules.game import Game
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import reply_codes
from anadrome.guessing.search.searcher import Move, Searcher
from anadrome.guessing.search.stopping import GaveUpError, Meter
from anadrome.guessing.search.styles import Measure, style_of
from anadrome.guessing.search.tables import ReplyTable
from anadrome.lexicon.words import Word
from anadrome.runtime.threads import map_threads

Result = TypeVar("Result")

UNKNOWN = IMPOSSIBLE - 1
"""The total of a move that lookahead gave up on."""

Known = dict[tuple[bytes, bytes], tuple[int, bool]]
"""By a part's rows and demands, its bound and whether it is solved. Moves often share parts."""


def by_promise(game: Game, words: Sequence[Word]) -> list[Word]:
    """Openers, from those that leave the fewest candidates on average."""
    squares = [
        np.square(np.bincount(codes)).sum()
        for start in range(0, len(words), 2048)
        for codes in reply_codes(game, game.answers, words[start : start + 2048]).T
    ]
    return [word for _, word in sorted(zip(squares, words, strict=True))]


def promising(position: Position, count: int, measure: Measure | str) -> list[Word]:
    """The best guesses by a measure alone, no two of which split the candidates alike."""
    style = style_of(count, measure, len(position.candidates))
    moves = interruptibly(lambda: Searcher(table_for(position), style, Meter()).promising())
    return [move.word for move in moves]


def table_for(position: Position) -> ReplyTable:
    """The position's table. The last few are kept, and threads that want one build it once."""
    lock, built = _shelf(position)
    with lock:
        if not built:
            table = ReplyTable.of(position.game, position.candidates, position.legal)
            plain = Searcher(table, style_of(1, Measure.PARTS, 0), Meter())
            built.append(plain.narrowed(plain.whole(None)))
    return built[0]


@lru_cache(maxsize=8)
def _shelf(position: Position) -> tuple[Lock, list[ReplyTable]]:
    return Lock(), []


def total_of(searcher: Searcher, move: Move, left: int | None, budget: int, known: Known) -> int:
    """The move's total if that is under the budget, and else a lower bound that reaches it."""
    total, parts = searcher.split(move, left, budget)
    for part in sorted(parts, key=lambda part: len(part.rows)):  # the cheapest way to fail
        if part.solved or total >= budget:
            continue
        key = part.rows.tobytes(), part.demands.tobytes()
        share = budget if budget == IMPOSSIBLE else budget - total + part.bound
        bound, solved = known.get(key, (0, False))
        if not solved and bound < share:
            *_, bound, solved = searcher.solve(part, share)
            known[key] = bound, solved
        total += bound - part.bound
    return min(total, IMPOSSIBLE)


def patient_total(searcher: Searcher, move: Move, budget: int, known: Known, patience: int) -> int:
    """Like `total_of`, for an opener; but `UNKNOWN` if lookahead gives up on the limit."""
    searcher.meter.patience[0] = patience
    try:
        return total_of(searcher, move, searcher.replies.game.limit, budget, known)
    except GaveUpError:
        return UNKNOWN


def interruptibly(work: Callable[[], Result]) -> Result:
    """Runs `work` on a thread, since the main one cannot see Ctrl-C from inside a kernel."""
    [result] = map_threads(lambda _: work(), [None], jobs=1)
    return result
