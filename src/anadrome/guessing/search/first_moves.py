"""The first move of a search: which to try, and the total that follows one."""

from collections.abc import Sequence

import numpy as np

from anadrome.guessing.kernels.state import IMPOSSIBLE
from anadrome.guessing.rules.game import Game
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import reply_codes
from anadrome.guessing.search.searcher import Move, Searcher
from anadrome.guessing.search.stopping import GaveUpError, Meter, interruptibly
from anadrome.guessing.search.styles import Measure, style_of
from anadrome.guessing.search.table_cache import table_for
from anadrome.lexicon.words import Word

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
    return interruptibly(lambda: Searcher(table_for(position), style, Meter()).promising())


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
            bound, solved = searcher.solve(part, share)
            known[key] = bound, solved
        total += bound - part.bound
    return min(total, IMPOSSIBLE)


def patient_total(searcher: Searcher, move: Move, budget: int, known: Known, patience: int) -> int:
    """Like `total_of`, for an opener; but `UNKNOWN` if lookahead gives up on the limit."""
    searcher.meter.patience[0] = patience
    try:
        return total_of(searcher, move, searcher.table.game.limit, budget, known)
    except GaveUpError:
        return UNKNOWN
