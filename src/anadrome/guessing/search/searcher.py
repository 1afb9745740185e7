"""Python's handle on the search: a table, and the room that one thread needs to work on it."""

from typing import NamedTuple

import numpy as np

from anadrome.guessing.kernels import state
from anadrome.guessing.kernels.state import IMPOSSIBLE, NO_GUESS, Array, Node, Style
from anadrome.guessing.rules.game import Line
from anadrome.guessing.rules.replies import places_of, sum_codes
from anadrome.guessing.search.stopping import Meter
from anadrome.guessing.search.tables import DEEPEST, ReplyTable, trait_bits
from anadrome.lexicon.words import Word

_NARROW_FROM = 80  # candidates, from which a table of their own repays its making
_MOST_SLOTS = 1 << 21  # in a memo, at 68 bytes each
_NO_PATHS = np.empty((0, 0), np.int32)


class Part(NamedTuple):
    """Some rows of a table, the guesses left to find them, and what is known of their total."""

    rows: Array
    left: int
    demands: Array
    bound: int = 0
    solved: bool = False


class Move(NamedTuple):
    """A guess as a table's rows see it. It need not be one of the table's columns."""

    word: Word
    replies: Array
    traits: Array


class Searcher:
    """Every method that searches raises `HaltedError` when the meter says to stop."""

    def __init__(self, table: ReplyTable, style: Style, meter: Meter) -> None:
        self.table, self.style, self.meter = table, style, meter
        self._search = _room(table, style, meter)

    def whole(self, left: int | None) -> Part:
        """All the table's candidates."""
        arrays = self.table.arrays
        rows = np.arange(len(arrays.cells), dtype=np.uint16)
        left = min(DEEPEST if left is None else left, DEEPEST)
        return Part(rows, left, np.zeros(len(arrays.traits), np.int32))

    def column(self, index: int) -> Move:
        arrays = self.table.arrays
        return Move(self.table.words[index], arrays.cells[:, index], arrays.traits[:, index])

    def moves(self, words: list[Word]) -> list[Move]:
        """Any words of the game's length, listed or not."""
        game = self.table.game
        places = places_of(words, game.length)
        codes, traits = sum_codes(game, self.table.places, places), trait_bits(game, places)
        return [Move(word, codes[:, at], traits[:, at]) for at, word in enumerate(words)]

    def split(self, move: Move, left: int | None, budget: int) -> tuple[int, list[Part]]:
        """A lower bound on a first move's total and, if that is under the budget, its parts."""
        from anadrome.guessing.kernels.entries import split_root

        stack, whole = self._search.stack, self.whole(left)
        self._search.scratch.replies[: len(whole.rows)] = move.replies
        stack.played[0] = move.traits
        winner = self.table.row_of.get(move.word, NO_GUESS)
        node = self._node(whole)._replace(left=whole.left)  # this move may split nothing
        total, count = split_root(self._search, node, winner, budget)
        self.meter.spend(20_000)
        if total >= budget:
            return total, []
        parts, below = [], stack.rows[1].copy()
        for start, size, bound, stage in stack.parts[0, :count].tolist():
            rows = below[start : start + size]
            demands = move.traits & self.table.arrays.traits[:, rows[0]]
            parts.append(Part(rows, whole.left - 1, demands, bound, stage == state.SOLVED))
        self.meter.spend(2_000 * count)
        return total, parts

    def solve(self, part: Part, budget: int) -> tuple[int, bool]:
        """The part's total and True; or a bound that reaches the budget, and False."""
        searcher, local = self._focus(part)
        total, guess = searcher._solve(local, budget, _NO_PATHS)
        return max(total, part.bound), guess != NO_GUESS

    def lines(self, part: Part) -> list[Line] | None:
        """The best play for each of the part's candidates, or None if it cannot finish in time."""
        searcher, part = self._focus(part)
        if (paths := searcher._paths(part)) is None:
            return None
        return [tuple(searcher.table.words[path[path != NO_GUESS]]) for path in paths]

    def lengths(self, part: Part) -> list[int] | None:
        """The lengths of those lines."""
        if len(part.rows) <= min(2, part.left):  # most parts, and not worth a kernel's call
            return [1, 2][: len(part.rows)]
        searcher, part = self._focus(part)
        paths = searcher._paths(part)
        return None if paths is None else (paths != NO_GUESS).sum(axis=1).tolist()

    def gains(self, part: Part) -> Array:
        """For each column, the parts that it makes, plus 1 for a candidate; 0 if it is illegal."""
        self._scan(part, listing=False)
        return np.array(self._search.stack.gains[0])

    def promising(self) -> list[Word]:
        """The first guesses that lookahead would try, best first."""
        if len(self.style.weights):
            count = self._scan(self.whole(None), listing=True)
            columns = self._search.stack.shortlist["guess"][0, :count]
        else:
            gains = self.gains(self.whole(None))
            count = min(self.style.width, int(np.count_nonzero(gains > 1)))
            columns = np.argsort(~gains, kind="stable")[:count]
        return list(self.table.words[columns])

    def may_finish(self, parts: int, left: int | None) -> bool:
        """Whether a first move of so many parts could leave them all small enough."""
        arrays, left = self.table.arrays, self.whole(left).left
        return left > 0 and parts * max(1, int(arrays.capacities[left - 1])) >= len(arrays.cells)

    def narrowed(self, part: Part) -> ReplyTable:
        parts = self.gains(part)
        parts[part.rows] -= 1
        self.meter.spend(500_000 + 5_000 * len(part.rows))
        return self.table.narrowed(part.rows, parts)

    def _focus(self, part: Part) -> tuple["Searcher", Part]:
        """Where to search a part: here, or on a table of its own if there is much to do."""
        backtracks = self.style.width > 3 or part.left < 5 or self.table.game.hard
        if not (backtracks and _NARROW_FROM <= len(part.rows) < len(self.table.arrays.cells)):
            return self, part
        searcher = Searcher(self.narrowed(part), self.style, self.meter)
        return searcher, searcher.whole(part.left)

    def _paths(self, part: Part) -> Array | None:
        paths = np.empty((len(self.table.arrays.cells), min(part.left, len(part.rows))), np.int32)
        paths[part.rows] = NO_GUESS
        return None if self._solve(part, IMPOSSIBLE, paths)[1] == NO_GUESS else paths[part.rows]

    def _solve(self, part: Part, budget: int, paths: Array) -> tuple[int, int]:
        from anadrome.guessing.kernels.entries import unfold

        verdict = unfold(self._search, self._node(part), budget, paths)
        self.meter.spend(15_000)
        return verdict

    def _scan(self, part: Part, listing: bool) -> int:
        from anadrome.guessing.kernels.entries import scan_root

        return scan_root(self._search, self._node(part)._replace(left=DEEPEST), listing)

    def _node(self, part: Part) -> Node:
        self._search.stack.demands[0] = part.demands
        return Node(part.rows, min(part.left, len(part.rows)), 0)


def _room(table: ReplyTable, style: Style, meter: Meter) -> state.Search:
    """Most of it is never touched, and so costs nothing."""
    cells, words = table.arrays.cells, len(table.arrays.traits)
    (height, width), codes = cells.shape, len(table.game.replies) + 1
    depths = min(height, DEEPEST) + 2
    picks = min(style.width, width) if len(style.weights) else 0
    # Greedy play with no limit meets about one node for each candidate, and sparse slots are slow.
    straight = style.width == 1 and table.game.limit is None
    slots = min(1 << (8 * height if straight else 4 * height**2).bit_length(), _MOST_SLOTS)
    memo = state.Memo(
        np.zeros(slots, np.int32),
        np.empty(16 * slots + 4 * (height + words + 4), np.int32),
        np.zeros(2, int),
    )
    stack = state.Stack(
        rows=np.empty((depths, height), np.uint16),
        demands=np.empty((depths, words), np.int32),
        played=np.empty((depths, words), np.int32),
        gains=np.empty((depths, width), cells.dtype),
        shortlist=np.empty((depths, picks), state.PICK),
        parts=np.empty((depths, min(codes, height) + 1), state.PART),
    )
    scratch = state.Scratch(
        replies=np.empty(height, np.uint16),
        by_code=np.zeros(codes, np.uint16),
        labels=np.empty((codes, state.LANES), cells.dtype),
        tallies=np.empty((state.FEW_CODES, state.LANES), np.uint16),
    )
    counters = meter.fuel, meter.patience, meter.stop
    return state.Search(table.arrays, style, memo, stack, scratch, *counters)
