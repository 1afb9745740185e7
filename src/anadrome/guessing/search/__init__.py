"""The search for good guesses. Greedy play, lookahead and exact search are one branch and bound.

search    `Search`, which takes a position, and speaks in words
solver    calls the kernels, and speaks in a table's rows and columns
chances   what a hint does where no play is sure to keep to the limit
widening  what a plan does where lookahead gets stuck on the limit
table     the table of replies
effort    what ends a search early
kernels/  the compiled code
"""

from anadrome.guessing.search.effort import UNLIMITED, Effort, HaltedError, interruptibly
from anadrome.guessing.search.kernels.state import IMPOSSIBLE
from anadrome.guessing.search.search import EVERY_GUESS, RETRIES, UNKNOWN, Search
from anadrome.guessing.search.solver import Lengths
from anadrome.guessing.search.table import DEEPEST
from anadrome.guessing.search.widening import WIDENING_STEPS

__all__ = [
    "DEEPEST",
    "EVERY_GUESS",
    "IMPOSSIBLE",
    "RETRIES",
    "UNKNOWN",
    "UNLIMITED",
    "WIDENING_STEPS",
    "Effort",
    "HaltedError",
    "Lengths",
    "Search",
    "interruptibly",
]
