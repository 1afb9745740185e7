"""Playing for the best chance of a win, where no play finds every candidate within the limit.

The search goes in rounds that try more and more guesses at each turn, and the last tries them all.
If its steps run out, the best play of the earlier rounds stands.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from anadrome.guessing.search.effort import Effort, HaltedError
from anadrome.guessing.search.kernels.state import IMPOSSIBLE, NO_GUESS
from anadrome.guessing.search.solver import Lengths, Part, Solver
from anadrome.lexicon.words import Word

_WIDTHS = 1, 6, 40, sys.maxsize
_SAFEST_STEPS, _PLAY_STEPS = 1_000_000_000, 60_000_000


def safest_guess(solver: Solver, left: int) -> list[Word]:
    """The guess that loses the least, or none if the first round runs out of steps."""
    loss_to_beat, found = IMPOSSIBLE, []
    with suppress(HaltedError):
        for searcher in _rounds(solver, _SAFEST_STEPS):
            loss, column = searcher.least_loss(solver.whole(left), loss_to_beat)
            if column != NO_GUESS:
                loss_to_beat, found = loss, [solver.table.words[column]]
    return found


def safest_lengths(solver: Solver, parts: list[Part]) -> list[Lengths]:
    """How many guesses each candidate takes. Play goes on past the limit, so all get a count."""
    table, plays = solver.table, [solver.unlimited_lengths(part) for part in parts]
    with suppress(HaltedError):
        for searcher in _rounds(solver, _PLAY_STEPS):
            for at, part in enumerate(parts):
                late = [table.row_of[word] for word, took in plays[at].items() if took > part.left]
                if searcher.least_loss(part, table.weight(np.array(late, int)))[1] != NO_GUESS:
                    plays[at] = _lengths(searcher, solver, part)
    return plays


def _rounds(solver: Solver, steps: int) -> Iterator[Solver]:
    effort = Effort(steps, stop=solver.effort.stop)
    # This search takes guesses in order of gain, and with penalties a scan only estimates gains.
    no_penalties = solver.choice.penalties[:0]
    for width in _WIDTHS:
        choice = solver.choice._replace(width=width, penalties=no_penalties)
        yield Solver(solver.table, choice, effort)


def _lengths(searcher: Solver, solver: Solver, part: Part) -> Lengths:
    """Follows the `searcher`'s guesses up to the limit, and the `solver`'s after it."""
    if part.left == 0:
        return solver.unlimited_lengths(part)
    column = searcher.least_loss(part, IMPOSSIBLE)[1]
    guess = searcher.column(column)
    lengths = {guess.word: 1} if column in part.rows else {}  # a candidate's column is its row
    rest = part.rows[part.rows != column]
    for code in set(guess.codes[rest].tolist()):
        rows = rest[guess.codes[rest] == code]
        after = Part(rows, part.left - 1, part.demands | searcher.new_demands(guess, rows))
        lengths |= {word: 1 + more for word, more in _lengths(searcher, solver, after).items()}
    return lengths
