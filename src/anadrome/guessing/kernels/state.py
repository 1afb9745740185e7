"""What the kernels work on. A *total* sums, over some candidates, the guesses that each takes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

LANES = 64
"""The guesses that are scanned at once. So many neighbouring columns make a *block*."""

FEW_CODES = 32
"""The codes that one pass of a scan can tell apart."""

IMPOSSIBLE = 1 << 30
"""The total of candidates that cannot all be found in time. As a budget, it means no bound."""

NO_GUESS = -1


class Table(NamedTuple):
    """Replies, with a row for each candidate and a column for each guess.

    The first columns are the candidates themselves, in the rows' order. The cell where a word
    meets itself is unlike any other in its column. Columns of zeros pad out the last block.
    """

    cells: Array
    ceilings: Array
    """For each block, a number above all its codes: no guess there makes more parts than that."""
    traits: Array
    """For each column, the traits that hard mode can demand, as bits down the rows. Else empty."""
    floors: Array
    """By number of candidates, a total that no play can beat."""
    capacities: Array
    """By guesses left, the most candidates that could all be found."""


class Style(NamedTuple):
    """Which guesses to try at each node."""

    width: int
    weights: Array
    """By size, what a part counts against its guess. If empty, most parts is best."""
    minimax: bool
    """Whether only the heaviest part counts."""


class Memo(NamedTuple):
    slots: Array
    records: Array
    used: Array
    """How much of each of the other two."""


class Stack(NamedTuple):
    """Room for the nodes that are open, with a row for each depth."""

    rows: Array
    demands: Array
    played: Array
    """The traits of the guess that is being tried."""
    gains: Array
    shortlist: Array
    parts: Array


class Scratch(NamedTuple):
    replies: Array
    """What the guess that is being tried earns from each candidate."""
    by_code: Array
    """All zero between uses."""
    labels: Array
    tallies: Array


class Search(NamedTuple):
    table: Table
    style: Style
    memo: Memo
    stack: Stack
    scratch: Scratch
    fuel: Array
    """The work that may still be done, in units of about a nanosecond."""
    patience: Array
    """The candidates that may still be split by guesses past the width, to keep to the limit."""
    stop: Array


class Node(NamedTuple):
    """Candidates to find, as rows in ascending order, and the guesses left for it."""

    rows: Array
    left: int
    depth: int


class Verdict(NamedTuple):
    """A node's least total and the guess that attains it, or a lower bound and `NO_GUESS`."""

    total: int
    guess: int


# A part is a run of the next depth's rows. Its bound tightens from one stage to the next.
PART = np.dtype([(field, np.int32) for field in ("start", "size", "bound", "stage")])
GLANCED, SURVEYED, SOLVED = range(3)

PICK = np.dtype([(field, np.int64) for field in ("guess", "weight", "shape")])
