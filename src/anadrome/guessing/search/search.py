"""The questions that the rest of the package asks about a position."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from threading import Lock, get_ident

import numpy as np

from anadrome.guessing.game import Line
from anadrome.guessing.position import WIN_BITS, Measure, Position
from anadrome.guessing.replies import ignores_places
from anadrome.guessing.search.chances import safest_guess, safest_lengths
from anadrome.guessing.search.effort import (
    UNLIMITED,
    Effort,
    GaveUpError,
    HaltedError,
    interruptibly,
)
from anadrome.guessing.search.kernels.state import IMPOSSIBLE, Array, Choice, Memo
from anadrome.guessing.search.solver import Known, Lengths, Part, Solver, by_gain
from anadrome.guessing.search.table import ReplyTable, check_table_size
from anadrome.guessing.search.widening import widen
from anadrome.lexicon.words import Word, alphagram
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError
from anadrome.runtime.threads import map_threads

EVERY_GUESS = sys.maxsize
"""The width of an exact search."""

UNKNOWN = IMPOSSIBLE - 1
"""The total of a guess that lookahead gave up on."""

RETRIES = 30_000_000  # for each opener of a ranking, and each part of a plan; see `Effort`
_GREEDY_STEPS = 8_000_000  # that a greedy play-out may spend on keeping to the limit
_LARGE_FAMILY = 6  # members
_TIE_BREAK = 1 << 12  # a bonus that outweighs rounding in the penalties, and nothing else
_BY_GAIN = Choice(1, np.empty(0, np.int64), False, 0)
_BUILDING = Lock()  # so that threads which want the same table build it once


class Search:
    """A search from one position, which tries the `width` best guesses by `measure` at each turn.

    With no `measure`, it takes the one that suits the game. `guesses` stands in for the legal
    words. The methods raise `HaltedError` if the `effort` runs out. Kernels cannot see Ctrl-C, so
    call all but `lines` off the main thread.
    """

    def __init__(
        self,
        position: Position,
        width: int = 1,
        measure: Measure | str | None = None,
        effort: Effort | None = None,
        guesses: Sequence[Word] | None = None,
    ) -> None:
        if width < 1:
            raise InputError(f"The width must be 1 or more, not {width}.")
        if measure is None:  # with many replies, counting parts is quicker and better than entropy
            measure = Measure.ENTROPY if position.game._has_few_replies else Measure.PARTS
        check_table_size(position.game, len(position.candidates), len(guesses or position.legal))
        self.position, self.width, self._guesses = position, width, guesses
        self._measure, self._effort = Measure(measure), effort or Effort()

    def most_parts(self) -> int:
        """The most parts that any guess makes."""
        return int(self._table.arrays.capacities[2])

    def promising(self, count: int) -> list[Word]:
        """The best guesses by the measure alone, with no lookahead."""
        lister = Solver(self._table, self._choice._replace(width=count), self._effort)
        return list(self._table.words[lister.shortlist()])

    def promising_candidates(self) -> list[Word]:
        """The candidates, from the greatest gain down."""
        gains = self._solver.gains(self._solver.whole())[: len(self.position.candidates)]
        return list(self._table.words[by_gain(gains)])

    def against_families(self, count: int) -> list[Word]:
        """The guesses that best break up families like _IGHT, which are what overrun a limit.

        Each family costs a guess 2 ** n, where n is the most members that give it one reply.
        """
        words, arrays = self._table.words, self._table.arrays
        costs = np.zeros(len(words))
        families = np.flatnonzero(np.bincount(arrays.families.ravel()) >= _LARGE_FAMILY)
        for family in families:
            codes = arrays.cells[(arrays.families == family).any(axis=1), : len(words)]
            costs += 2.0 ** (codes[:, None] == codes).sum(axis=0).max(axis=0)
        return list(words[np.argsort(costs, kind="stable")[: count if len(families) else 0]])

    def best(self, count: int = 1) -> list[Word]:
        """Up to `count` guesses with the least totals, of those that finish within the limit."""
        if self.width == EVERY_GUESS:
            return self._proven_best(count)
        words = self.promising(self.width)
        ranked = sorted(zip(self.totals(words), words, strict=True), key=lambda pair: pair[0])
        return [word for total, word in ranked[:count] if total < UNKNOWN]

    def safest(self) -> list[Word]:
        """The guess with the best chance of finishing within the limit, if it finds one."""
        return safest_guess(self._solver, self.position.left or 1)

    def totals(self, words: list[Word], budget: int = IMPOSSIBLE) -> Iterator[int]:
        """Each guess's total, or `IMPOSSIBLE`, or `UNKNOWN`. Past the budget it may be a bound."""
        # Only exact totals are the same however they were reached, so only they are shared.
        known: Known = {}
        if self.width == EVERY_GUESS and not self._guesses:
            known, memos = _proven(self.position)
            self._solver.use_memo(memos.setdefault(get_ident(), self._solver.memo))
        for guess in self._solver.guesses(words):
            self._effort.retries[0] = RETRIES
            try:
                yield self._solver.total(guess, self.position.left, budget, known)
            except GaveUpError:
                yield UNKNOWN

    def lengths(self, word: Word) -> Lengths:
        """How many guesses each candidate takes, after a first guess that `totals` solved."""
        solver, lengths = self._solver, {word: 1} if word in self._table.row_of else {}
        self._effort.retries[0] = UNLIMITED
        for part in solver.split(solver.guesses([word])[0], self.position.left, IMPOSSIBLE)[1]:
            lengths |= {each: 1 + more for each, more in (solver.lengths(part) or {}).items()}
        return lengths

    def play_out(self, word: Word) -> list[Lengths]:
        """For each part that a guess leaves, how many more guesses each of its candidates takes.

        A part that cannot finish within the limit is played for the best chance of a win.
        """
        left, solver = self.position.left, self._solver
        timely = solver
        if self.width == 1:  # greedy play must always end, so it gives up on the limit early
            timely = Solver(
                self._table, self._choice, Effort(_GREEDY_STEPS, stop=self._effort.stop)
            )
        played, late = [], []
        for part in solver.split(solver.guesses([word])[0], None, IMPOSSIBLE)[1]:
            lengths, limited = None, part._replace(left=min((left or 1) - 1, part.left))
            if limited.left and timely.effort.steps[0] >= 0:
                with suppress(HaltedError):
                    lengths = timely.lengths(limited)
            if lengths or not limited.left:
                played.append(lengths or solver.unlimited_lengths(part))
            else:
                late.append(limited)
        played += safest_lengths(solver, late) if late else []
        self._effort.spend(0)
        return played

    def lines(
        self, words: list[Word], jobs: int | None, refine: int = 0
    ) -> tuple[list[list[Line]], bool]:
        """The lines after each guess that finishes in time, and whether the rest surely cannot.

        Each later guess in a line is the best of `refine`, if that is more than the width.
        """
        solver, stop = interruptibly(lambda: self._solver), self._effort.stop
        choice = self._choice._replace(refine=refine)
        lines: dict[Word, list[Line]] = {}
        tasks: list[tuple[Word, Part]] = []
        for guess in solver.guesses(words):
            total, parts = interruptibly(
                partial(solver.split, guess, self.position.left, IMPOSSIBLE)
            )
            if total < IMPOSSIBLE:
                lines[guess.word] = [(guess.word,)] * (guess.word in self._table.row_of)
                tasks += [(guess.word, part) for part in parts]
        # Small parts fail soonest. If none can fail, large ones go first, to balance the cores.
        tasks.sort(key=lambda task: len(task[1].rows), reverse=self.position.left is None)

        def play(task: tuple[Word, Part]) -> list[Line] | None:
            """The part's lines: an empty list if it is impossible, or None if in doubt."""
            word, part = task
            own = Solver(self._table, choice, Effort(retries=RETRIES, stop=stop))
            try:
                return (own.lines(part) or []) if word in lines else []
            except GaveUpError:
                own.effort.retries[0] = UNLIMITED
                return widen(own.subtable(part), choice, part.left, stop)

        proven = True
        with progress.task("Planning", sum(len(part.rows) ** 2 for _, part in tasks)) as advance:
            for (word, part), found in zip(tasks, map_threads(play, tasks, jobs), strict=True):
                if word in lines and found:
                    lines[word] += [(word, *line) for line in found]
                elif lines.pop(word, None) is not None:
                    proven &= found is not None
                advance(len(part.rows) ** 2)
        return list(lines.values()), proven

    def any_lines(self) -> list[Line] | None:
        """The lines after any guess that finishes in time. See `widen`."""
        return widen(self._table, self._choice, self.position.left, self._effort.stop)

    def _proven_best(self, count: int) -> list[Word]:
        solver, size, left = self._solver, len(self.position.candidates), self.position.left
        if left == 0:
            return []
        gains, whole = solver.gains(solver.whole()), solver.whole(left)
        largest_part = max(1, int(self._table.arrays.capacities[whole.left - 1]))
        weight = self._table.weight(whole.rows)
        best: list[tuple[int, Word]] = []
        known: Known = {}
        tried: set[str] = set()
        for column in by_gain(gains):
            budget, gain = best[-1][0] if len(best) == count else IMPOSSIBLE, int(gains[column])
            if 3 * weight - gain >= budget or gain * largest_part < size:
                break  # by the bounds in `kernels/scan.py`, and later guesses gain no more
            guess = solver.column(column)
            letters = alphagram(guess.word) if ignores_places(self.position.game) else guess.word
            if letters not in tried:
                tried.add(letters)
                if (total := solver.total(guess, left, budget, known)) < budget:
                    best = sorted([*best, (total, guess.word)], key=lambda pair: pair[0])[:count]
        return [word for _, word in best]

    @cached_property
    def _table(self) -> ReplyTable:
        if self._guesses is not None:
            return ReplyTable.of(self.position, self._guesses)
        with _BUILDING:
            return _shared_table(self.position)

    @cached_property
    def _choice(self) -> Choice:
        if self._measure == Measure.PARTS or self.width == EVERY_GUESS:
            return _BY_GAIN._replace(width=self.width)
        weights = self._table.arrays.weights
        heaviest = int(weights.sum()) or len(self.position.candidates)
        penalties, one = _penalties(self._measure, heaviest.bit_length())
        bonus = WIN_BITS * one if len(weights) and self._measure == Measure.ENTROPY else _TIE_BREAK
        return Choice(self.width, penalties, self._measure == Measure.MINIMAX, bonus)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self._table, self._choice, self._effort)


@lru_cache(maxsize=8)
def _penalties(measure: Measure, bits: int) -> tuple[Array, int]:
    """The penalty of a part of each weight under `2 ** bits`, and the number that stands for 1.

    Sums of integers do not depend on their order, so ties break alike on every machine.
    """
    weights, one = np.arange(2.0**bits), 2 ** min(28, 60 - 2 * bits)  # squares fit in 64 bits
    penalties = weights * np.log2(weights.clip(1)) if measure == Measure.ENTROPY else weights**2
    return np.rint(penalties * one).astype(np.int64), one


@lru_cache(maxsize=8)
def _shared_table(position: Position) -> ReplyTable:
    """The position's table, without its redundant guesses."""
    whole = ReplyTable.of(position, position.legal)
    solver = Solver(whole, _BY_GAIN, Effort())
    return solver.subtable(solver.whole())


@lru_cache(maxsize=1)
def _proven(position: Position) -> tuple[Known, dict[int, Memo]]:
    """What exact searches have found: for first guesses' parts, and each thread's memo."""
    return {}, {}
