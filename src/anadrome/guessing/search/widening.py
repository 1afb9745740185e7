"""Finding some way to keep to the limit, where lookahead got stuck.

Lookahead gets stuck when a guess leaves a part that is hopeless, but takes very long to prove so.
Another guess is often easy. So this gives every guess a few retries, then gives those that are
still in doubt several times as many, and so on. `Effort` says what retries and steps are.
"""

from collections.abc import Iterator
from itertools import islice

from anadrome.guessing.game import Line
from anadrome.guessing.search.effort import UNLIMITED, Effort, GaveUpError, HaltedError
from anadrome.guessing.search.kernels.state import IMPOSSIBLE, Choice
from anadrome.guessing.search.solver import Guess, Known, Solver, by_gain
from anadrome.guessing.search.table import ReplyTable
from anadrome.runtime.stopping import Stop

WIDENING_STEPS = 30_000_000_000  # for one position
_FIRST_RETRIES, _GROWTH = 100_000, 8


def widen(table: ReplyTable, choice: Choice, left: int | None, stop: Stop) -> list[Line] | None:
    """Lines that find every candidate in time, an empty list if no play can, or None if it gave up.

    Play is greedy after the first guess, which is the best of the first `width` that finish.
    """
    effort = Effort(WIDENING_STEPS, stop=stop)
    greedy = Solver(table, choice._replace(width=1, refine=0), effort)
    found = []
    try:
        for total, column in islice(_finishers(greedy, left), min(choice.width, len(table.words))):
            found.append((total, column))
    except HaltedError:
        if not found:
            return None
    effort.steps[0] = effort.retries[0] = UNLIMITED
    return _lines_after(greedy, greedy.column(min(found)[1]), left) if found else []


def _finishers(solver: Solver, left: int | None) -> Iterator[tuple[int, int]]:
    """The total and the column of each guess that finishes, in the first round that has any."""
    in_doubt = by_gain(solver.gains(solver.whole())).tolist()
    retries, finished = _FIRST_RETRIES, False
    known: Known = {}
    while in_doubt and not finished:
        columns, in_doubt = in_doubt, []
        for column in columns:
            solver.effort.retries[0] = retries
            try:
                total = solver.total(solver.column(column), left, IMPOSSIBLE, known)
            except GaveUpError:
                in_doubt.append(column)
                continue
            if total < IMPOSSIBLE:
                finished = True
                yield total, column
        retries *= _GROWTH


def _lines_after(solver: Solver, guess: Guess, left: int | None) -> list[Line]:
    lines: list[Line] = [(guess.word,)] * (guess.word in solver.table.row_of)
    for part in solver.split(guess, left, IMPOSSIBLE)[1]:
        lines += [(guess.word, *line) for line in solver.lines(part) or []]
    return lines
