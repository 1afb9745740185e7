"""Playing a guess out to the end, for every candidate of a table."""

from contextlib import nullcontext, suppress

from anadrome.guessing.advice.appraisal import Playout
from anadrome.guessing.kernels.state import IMPOSSIBLE, Array, Style
from anadrome.guessing.search.searcher import Searcher
from anadrome.guessing.search.stopping import HaltedError, Meter
from anadrome.guessing.search.tables import ReplyTable
from anadrome.lexicon.words import Word

_HURRY = 8_000_000  # the fuel for keeping greedy play to the limit


def play_out(searcher: Searcher, guess: Word, left: int | None) -> list[Playout]:
    """Raises `HaltedError` if the searcher's fuel runs out."""
    return _play_parts(searcher, searcher, guess, left)


def play_out_greedily(
    table: ReplyTable, style: Style, guess: Word, left: int | None, stop: Array
) -> list[Playout]:
    """Always ends soon: with no limit to meet, greedy play never backtracks."""
    unhurried, hurrier = Meter(stop=stop), Meter(_HURRY, stop=stop)
    return _play_parts(
        Searcher(table, style, unhurried), Searcher(table, style, hurrier), guess, left
    )


def _play_parts(
    searcher: Searcher, hurrier: Searcher, guess: Word, left: int | None
) -> list[Playout]:
    """`hurrier` plays each part within the limit if it can. If not, `searcher` plays on past it."""
    playouts = []
    [move] = searcher.moves([guess])
    for part in searcher.split(move, None, IMPOSSIBLE)[1]:
        lengths = None
        if left and hurrier.meter.fuel[0] >= 0:
            with nullcontext() if hurrier is searcher else suppress(HaltedError):
                lengths = hurrier.lengths(part._replace(left=min(left - 1, part.left)))
        lengths = lengths or searcher.lengths(part) or []
        playouts.append(Playout(lengths, _in_time(lengths, left)))
    return playouts


def _in_time(lengths: list[int], left: int | None) -> int:
    if left is None:
        return len(lengths)
    # A last guess can always be spent on a candidate.
    return max(1, sum(length < left for length in lengths)) if left > 1 else 0
