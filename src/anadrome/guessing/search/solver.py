"""Calling the kernels: one table, and the arrays that one thread needs to search it."""

from typing import NamedTuple

import numpy as np

from anadrome.guessing.game import Line
from anadrome.guessing.replies import reply_codes
from anadrome.guessing.search.effort import Effort
from anadrome.guessing.search.kernels import state
from anadrome.guessing.search.kernels.state import IMPOSSIBLE, NO_GUESS, Array, Choice, Node
from anadrome.guessing.search.table import DEEPEST, ReplyTable, trait_bits
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import LimitError

_SUBTABLE_FROM = 80  # candidates; for fewer, making a subtable takes longer than it saves
_MOST_SLOTS = 1 << 21  # in a memo, at 68 bytes each
_NO_PATHS = np.empty((0, 0), np.int32)

Lengths = dict[Word, int]
"""How many guesses each candidate takes."""

Known = dict[tuple[bytes, bytes], tuple[int, bool]]
"""The parts searched so far, by rows and demands: a bound on each, and whether it is exact."""


class Part(NamedTuple):
    """Some rows of a table, the guesses left to find them, and a lower bound on their total."""

    rows: Array
    left: int
    demands: Array
    bound: int = 0
    solved: bool = False


class Guess(NamedTuple):
    """A word with its code from each row. It need not be one of the table's columns."""

    word: Word
    codes: Array
    traits: Array


class Solver:
    """Every method that searches raises `HaltedError` if the effort runs out."""

    def __init__(self, table: ReplyTable, choice: Choice, effort: Effort) -> None:
        self.table, self.choice, self.effort = table, choice, effort
        self._work = _workspace(table, choice, effort)
        self.memo = self._work.memo

    def use_memo(self, memo: state.Memo) -> None:
        """Takes over the memo of another solver that has the same table and choice."""
        self._work = self._work._replace(memo=memo)

    def whole(self, left: int | None = None) -> Part:
        """All the table's candidates, with so many guesses left."""
        arrays = self.table.arrays
        rows = np.arange(len(arrays.cells), dtype=np.uint16)
        left = min(DEEPEST if left is None else left, DEEPEST)
        return Part(rows, left, np.zeros(len(arrays.traits), np.int32))

    def column(self, index: int) -> Guess:
        arrays = self.table.arrays
        return Guess(self.table.words[index], arrays.cells[:, index], arrays.traits[:, index])

    def guesses(self, words: list[Word]) -> list[Guess]:
        if all(word in self.table.column_of for word in words):
            return [self.column(self.table.column_of[word]) for word in words]
        game = self.table.game
        codes, traits = reply_codes(game, self.table.candidates, words), trait_bits(game, words)
        return [Guess(word, codes[:, at], traits[:, at]) for at, word in enumerate(words)]

    def split(self, guess: Guess, left: int | None, budget: int) -> tuple[int, list[Part]]:
        """A lower bound on a first guess's total and, if that is under the budget, its parts."""
        stack, whole = self._work.stack, self.whole(left)
        self._work.scratch.replies[: len(whole.rows)] = guess.codes
        stack.played[0] = guess.traits
        winner = self.table.row_of.get(guess.word, NO_GUESS)
        # `_node` allows n candidates only n guesses, which is too few if this one splits nothing.
        node = self._node(whole)._replace(left=whole.left)
        total, count = _run(self._work, state.SPLIT, node, budget, winner)
        self.effort.spend(20_000)
        if total >= budget:
            return total, []
        parts, below = [], stack.rows[1].copy()
        for start, size, bound, stage in stack.parts[0, :count].tolist():
            rows = below[start : start + size]
            demands = self.new_demands(guess, rows)
            parts.append(Part(rows, whole.left - 1, demands, bound, stage == state.SOLVED))
        self.effort.spend(2_000 * count)
        return total, parts

    def new_demands(self, guess: Guess, rows: Array) -> Array:
        """What hard mode demands in one of a guess's parts: the traits that the two share."""
        return np.asarray(guess.traits & self.table.arrays.traits[:, rows[0]])

    def total(self, guess: Guess, left: int | None, budget: int, known: Known) -> int:
        """A first guess's total if that is under the budget, or else a bound that reaches it.

        This is the inner loop of the kernel `solve`, but it can give each part a subtable.
        """
        total, parts = self.split(guess, left, budget)
        for part in sorted(parts, key=lambda part: len(part.rows)):
            if part.solved or total >= budget:
                continue
            key = part.rows.tobytes(), part.demands.tobytes()
            share = budget if budget == IMPOSSIBLE else budget - total + part.bound
            bound, solved = known.get(key, (0, False))
            if not solved and bound < share:
                solver, local = self._best_for(part, share)
                bound, best = solver._solve(local, share, _NO_PATHS)
                bound = max(bound, part.bound)
                known[key] = bound, best != NO_GUESS
            total += bound - part.bound
        return min(total, IMPOSSIBLE)

    def lines(self, part: Part) -> list[Line] | None:
        """The guesses that find each of a part's candidates, or None if it cannot end in time."""
        solver, part = self._best_for(part)
        if (paths := solver._paths(part)) is None:
            return None
        return [tuple(solver.table.words[path[path != NO_GUESS]]) for path in paths]

    def lengths(self, part: Part) -> Lengths | None:
        """How long each candidate's line is."""
        words = self.table.words[part.rows]
        if len(words) <= min(2, part.left):  # most parts are this small, so skip the kernel
            return dict(zip(words, (1, 2), strict=False))
        solver, part = self._best_for(part)
        if (paths := solver._paths(part)) is None:
            return None
        return dict(zip(words, (paths != NO_GUESS).sum(axis=1).tolist(), strict=True))

    def unlimited_lengths(self, part: Part) -> Lengths:
        """The same, as if the game had no limit."""
        if not (lengths := self.lengths(part._replace(left=DEEPEST - 1))):
            raise LimitError(f"Some secrets take over {DEEPEST} guesses, too many to search.")
        return lengths

    def least_loss(self, part: Part, budget: int) -> tuple[int, int]:
        """The least weight that a part must lose, if that is under the budget, and the guess."""
        from anadrome.guessing.search.kernels.losses import least_loss

        loss, column = least_loss(self._work, self._node(part), budget)
        self.effort.spend(15_000)
        return loss, column if loss < budget else NO_GUESS

    def gains(self, part: Part, weighted: bool = True) -> Array:
        """Each column's gain (see `kernels/scan.py`), or 0 if it is not legal."""
        arrays = self.table.arrays
        arrays = arrays if weighted else arrays._replace(weights=arrays.weights[:0])
        _run(self._work._replace(table=arrays), state.SCAN, self._node(part)._replace(left=DEEPEST))
        return np.array(self._work.stack.gains[0])

    def shortlist(self) -> Array:
        """The columns that lookahead would try first, best first."""
        if len(self.choice.penalties):
            _, count = _run(self._work, state.LIST, self._node(self.whole())._replace(left=DEEPEST))
            return self._work.stack.shortlist["guess"][0, :count]
        return by_gain(self.gains(self.whole()))[: self.choice.width]

    def subtable(self, part: Part) -> ReplyTable:
        parts = self.gains(part, weighted=False)
        parts[part.rows] -= 1  # a candidate's gain is one more than its parts
        self.effort.spend(500_000 + 5_000 * len(part.rows))
        return self.table.subtable(part.rows, parts)

    def _best_for(self, part: Part, budget: int = IMPOSSIBLE) -> tuple["Solver", Part]:
        """Where to search a part: here, or on a subtable if it will be scanned many times."""
        hard = self.table.game.hard
        backtracks = max(self.choice.width, self.choice.refine) > 3 or part.left < 5 or hard
        # A budget usually ends the search after a few guesses, so only a large part gains.
        least = _SUBTABLE_FROM * (1 if budget == IMPOSSIBLE or hard or part.left < 5 else 4)
        if not (backtracks and least <= len(part.rows) < len(self.table.arrays.cells)):
            return self, part
        solver = Solver(self.subtable(part), self.choice, self.effort)
        return solver, solver.whole(part.left)

    def _paths(self, part: Part) -> Array | None:
        paths = np.empty((len(self.table.arrays.cells), min(part.left, len(part.rows))), np.int32)
        paths[part.rows] = NO_GUESS
        return None if self._solve(part, IMPOSSIBLE, paths)[1] == NO_GUESS else paths[part.rows]

    def _solve(self, part: Part, budget: int, paths: Array) -> tuple[int, int]:
        result = _run(self._work, state.UNFOLD, self._node(part), budget, paths=paths)
        self.effort.spend(15_000)
        return result

    def _node(self, part: Part) -> Node:
        self._work.stack.demands[0] = part.demands
        left, weight = min(part.left, len(part.rows)), self.table.weight(part.rows)
        return Node(part.rows, left, 0, weight, self.choice.width)


def by_gain(gains: Array) -> Array:
    """The columns that split the candidates or may win, from the greatest gain down."""
    return np.argsort(-gains.astype(int), kind="stable")[: np.count_nonzero(gains > 1)]


def _run(
    work: state.Workspace,
    task: int,
    node: Node,
    budget: int = IMPOSSIBLE,
    winner: int = NO_GUESS,
    paths: Array = _NO_PATHS,
) -> tuple[int, int]:
    from anadrome.guessing.search.kernels.solve import run

    return run(work, task, node, budget, winner, paths)


def _workspace(table: ReplyTable, choice: Choice, effort: Effort) -> state.Workspace:
    """The arrays are sized for the worst case. Pages that are never touched cost no memory."""
    cells, trait_rows = table.arrays.cells, len(table.arrays.traits)
    (height, width), codes = cells.shape, len(table.game.replies) + 1
    depths = min(height, DEEPEST) + 3
    picks = min(max(choice.width, choice.refine), width) if len(choice.penalties) else 0
    # Greedy play with no limit meets about one node for each candidate, and a small memo is faster.
    straight = max(choice.width, choice.refine) == 1 and table.game.limit is None
    slots = min(1 << (8 * height if straight else 4 * height**2).bit_length(), _MOST_SLOTS)
    memo = state.Memo(
        np.zeros(slots, np.int32),
        np.empty(16 * slots + 4 * (height + trait_rows + 5), np.int32),
        np.zeros(2, int),
    )
    stack = state.Stack(
        rows=np.empty((depths, height), np.uint16),
        demands=np.empty((depths, trait_rows), np.int32),
        played=np.empty((depths, trait_rows), np.int32),
        # Wide gains slow a search by a quarter, so weighted games get their own compiled kernels.
        gains=np.empty((depths, width), np.uint32 if table.game.weights else cells.dtype),
        shortlist=np.empty((depths, picks), state.PICK),
        parts=np.empty((depths, min(codes, height) + 1), state.PART),
    )
    scratch = state.Scratch(
        replies=np.empty(height, np.uint16),
        by_code=np.zeros(codes, np.uint32),
        by_family=np.zeros(table.arrays.families.size, np.uint8),
        tallies=np.empty((codes, state.BLOCK), np.uint32),
        heaviest=np.zeros(height + 1, np.int64),
        counts=np.arange(height + 1, dtype=np.int64),
        run_ends=np.empty(height, np.int64),
    )
    counters = effort.steps, effort.retries, effort.stop
    return state.Workspace(table.arrays, choice, memo, stack, scratch, *counters)
