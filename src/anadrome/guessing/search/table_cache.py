"""The reply tables of the last few positions."""

from functools import lru_cache
from threading import Lock

from anadrome.guessing.rules.position import Position
from anadrome.guessing.search.searcher import Searcher
from anadrome.guessing.search.stopping import Meter
from anadrome.guessing.search.styles import Measure, style_of
from anadrome.guessing.search.tables import ReplyTable


def table_for(position: Position) -> ReplyTable:
    """The position's table, without redundant guesses. Threads that want it build it once."""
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
