"""How a search chooses the guesses to try."""

import sys
from enum import StrEnum

import numpy as np

from anadrome.guessing.kernels.state import Style
from anadrome.runtime.errors import InputError, excerpt


class Measure(StrEnum):
    """What makes a guess promising, judged by the parts into which it splits the candidates."""

    ENTROPY = "entropy"
    """The most information: the rule of the 1971 Jotto program."""
    MINIMAX = "minimax"
    """The smallest largest part."""
    SIZE = "size"
    """The fewest candidates left, on average."""
    PARTS = "parts"
    """The most parts."""


EVERY_GUESS = sys.maxsize
"""The width of an exact search."""


def width_of(width: int | None, exact: bool) -> int:
    if exact and width is not None:
        raise InputError("An exact search has no width. Choose one or the other.")
    return EVERY_GUESS if exact else 1 if width is None else min(width, EVERY_GUESS - 1)


def style_of(width: int, measure: Measure | str, largest: int) -> Style:
    """The style of trying the `width` best guesses by a measure, on up to `largest` candidates."""
    if width < 1:
        raise InputError(f"The width must be 1 or more, not {width}.")
    if measure not in list(Measure):
        raise InputError(f"{excerpt(measure)} is not a measure. Use {', '.join(Measure)}.")
    sizes = np.arange(largest + 1.0)
    if measure == Measure.PARTS or width == EVERY_GUESS:
        weights = sizes[:0]
    elif measure == Measure.ENTROPY:
        weights = sizes * np.log2(sizes.clip(1))
    else:
        weights = sizes**2
    # In fixed point, sums do not depend on their order, so ties break alike everywhere.
    return Style(width, np.rint(weights * 2**28).astype(np.int64), measure == Measure.MINIMAX)
