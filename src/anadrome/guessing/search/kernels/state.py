"""The arrays that the kernels work on, and the terms that they use.

A *node* is a set of candidates that are still to be found. Its *total* is the number of guesses
that each takes, times that candidate's weight, added up. Without weights, each weighs 1. A *budget*
is a total to beat: a search may stop once it shows that a node's total is at least its budget.

`scan.py` defines a guess's *gain*, and `guessing/game.py` the *traits* that hard mode demands.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

BLOCK = 64
"""How many guesses (neighbouring columns of the table) one vector instruction handles."""

FEW_CODES = 32
"""How many different reply codes one pass over a block can tell apart."""

IMPOSSIBLE = 1 << 30
"""The total of a node that cannot be finished within the limit. As a budget, it means no budget."""

NO_GUESS = -1


class Table(NamedTuple):
    """Every reply's code, with a row for each candidate and a column for each guess.

    The first columns are the candidates, in the same order as the rows, so row 7 is guessed by
    column 7. That winning cell has a code of its own. Columns of zeros fill up the last block.
    """

    cells: Array
    weights: Array
    """Each row's weight, a whole number. The heaviest come first. It is empty if all are equal."""
    code_limits: Array
    """For each block, a number greater than all its codes. No guess in it makes more parts."""
    traits: Array
    """Each column's traits as bits, a group of 32 to a row. Outside hard mode there are no rows."""
    families: Array
    """For each row and each place, a number shared by the rows that differ only in that place."""
    anagrams: Array
    """For each row, a number that its anagrams share. It is empty if replies tell them apart."""
    floors: Array
    """`floors[n]` is a lower bound on the total of any n candidates that each weigh 1."""
    capacities: Array
    """`capacities[k]` is the most candidates that k guesses could be sure to finish."""


class Choice(NamedTuple):
    """Which guesses to try at each node: the `width` whose parts have the least penalty."""

    width: int
    penalties: Array
    """A part's penalty, by its weight. If this is empty, the guesses of greatest gain are tried."""
    minimax: bool
    """Whether a guess's penalty is that of its worst part, instead of the sum."""
    win_bonus: int
    """What a candidate gets off its penalty, for each unit of its own weight."""
    refine: int = 0
    """The width at the nodes that end up in the strategy, if it is greater than `width`."""


class Memo(NamedTuple):
    """A hash table of the nodes that were searched already. See `memo.py`."""

    slots: Array
    records: Array
    used: Array
    """How many slots are in use, and how much of `records`."""


class Stack(NamedTuple):
    """The state of each open node. Kernels cannot allocate, so each array has a row per depth."""

    rows: Array
    demands: Array
    """The traits that hard mode demands of the next guess."""
    played: Array
    """The traits of the guess that is being tried."""
    gains: Array
    shortlist: Array
    parts: Array


class Scratch(NamedTuple):
    """Temporary arrays, which hold nothing across a recursive call."""

    replies: Array
    """The code that the guess being tried earns from each candidate."""
    by_code: Array
    """A counter for each code. Whoever uses it sets it back to zeros."""
    by_family: Array
    """The same for each family."""
    tallies: Array
    """For each code and each guess of a block, a weight."""
    heaviest: Array
    """`heaviest[k]` is the total weight of the node's k heaviest candidates."""
    counts: Array
    """The same if each weighed 1: 0, 1, 2 and so on."""
    run_ends: Array
    """Where each run of rows of equal weight ends."""


class Workspace(NamedTuple):
    """All that one thread needs for a search. The last three belong to an `Effort`."""

    table: Table
    choice: Choice
    memo: Memo
    stack: Stack
    scratch: Scratch
    steps: Array
    retries: Array
    stop: Array


class Node(NamedTuple):
    """Candidates, as rows of the table in ascending order, and the guesses left to find them."""

    rows: Array
    left: int
    depth: int
    weight: int
    """The sum of the candidates' weights."""
    width: int
    """How many guesses to try here."""


class Result(NamedTuple):
    """A node's least total and the guess that attains it, or a lower bound and `NO_GUESS`."""

    total: int
    guess: int


PART = np.dtype([(field, np.int32) for field in ("start", "size", "bound", "stage")])
"""A part is a slice of the next depth's rows. Its stage says how its lower bound was found."""
QUICK, SCANNED, SOLVED = range(3)
"""The stages: by `quick_bound`, by a scan or a search that missed its budget, or exactly."""

SCAN, LIST, SPLIT, UNFOLD = range(4)
"""What Python can ask of `solve.run`:

SCAN    writes every guess's gain
LIST    also writes the shortlist, and returns its length second
SPLIT   splits the node by `scratch.replies`, less the `winner`'s row, and returns a lower bound on
        the total and the number of parts
UNFOLD  returns the least total and its guess, and fills in `paths`
"""

PICK = np.dtype([(field, np.int64) for field in ("guess", "penalty", "shape")])
"""A guess on a shortlist. `shape` is a hash of its partition."""
