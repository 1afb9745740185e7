"""Trying a first move from a position: its total, or the whole of its play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock
from typing import TypeVar

from anadrome.guessing.kernels.state import IMPOSSIBLE, Array
from anadrome.guessing.position import Position
from anadrome.guessing.searcher import Meter, Move, Searcher
from anadrome.guessing.styles import Measure, style_of
from anadrome.guessing.tables import ReplyTable
from anadrome.runtime.threads import map_threads

Result = TypeVar("Result")

Known = dict[tuple[bytes, bytes], tuple[int, bool]]
"""By a part's rows and demands, its bound and whether it is solved. Moves often share parts."""


def table_for(position: Position) -> ReplyTable:
    """The position's table. The last few are kept, and threads that want one build it once."""
    lock, built = _shelf(position)
    with lock:
        if not built:
            plain = Searcher(ReplyTable.of(position), style_of(1, Measure.PARTS, 0), Meter.of())
            built.append(plain.narrowed(plain.whole(None)))
    return built[0]


@lru_cache(maxsize=8)
def _shelf(position: Position) -> tuple[Lock, list[ReplyTable]]:
    return Lock(), []


def total_of(searcher: Searcher, move: Move, left: int | None, budget: int, known: Known) -> int:
    """The move's total if that is under the budget, and else a lower bound that reaches it."""
    total, parts = searcher.split(move, left, budget)
    for part in sorted(parts, key=lambda part: len(part.rows)):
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


@contextmanager
def stop_flag() -> Iterator[Array]:
    """A flag that halts searches on other threads as the block ends, say by Ctrl-C."""
    stop = Meter.of().stop
    try:
        yield stop
    finally:
        stop[0] = 1


def interruptibly(work: Callable[[], Result]) -> Result:
    """Runs `work` on a thread, since the main one cannot see Ctrl-C from inside a kernel."""
    [result] = map_threads(lambda _: work(), [None], jobs=1)
    return result
