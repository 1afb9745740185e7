"""How a search chooses the guesses to try."""

import sys
from enum import StrEnum

import numpy as np

from anadrome.guessing.kernels.state import FEW_CODES, Style
from anadrome.guessing.rules.game import Game
from anadrome.runtime.errors import InputError, excerpt
from anadrome.runtime.progress import log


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


def has_few_replies(game: Game) -> bool:
    """Whether guesses make few parts, as in Jotto. Then bounds are weak, and entropy matters."""
    return len(game.replies) < FEW_CODES


def width_of(game: Game, width: int | None, exact: bool) -> int:
    if exact and width is not None:
        raise InputError("An exact search has no width. Choose one or the other.")
    if exact and has_few_replies(game) and len(game.answers) > 200:
        log.warning(f"An exact search of so many {game.name} answers may never end. Try a width.")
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


def advice_style(game: Game, width: int, largest: int) -> Style:
    """With many possible replies, counting parts is both quicker and better than entropy."""
    return style_of(width, Measure.ENTROPY if has_few_replies(game) else Measure.PARTS, largest)
