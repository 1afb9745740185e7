"""Planning a whole strategy."""

from contextlib import suppress
from functools import partial

from anadrome.guessing.kernels.state import IMPOSSIBLE, Array, Style
from anadrome.guessing.rules.game import Game, Line
from anadrome.guessing.rules.notation import parse_guess
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import check_table_size
from anadrome.guessing.search.first_moves import (
    UNKNOWN,
    by_promise,
    patient_total,
    promising,
)
from anadrome.guessing.search.searcher import Part, Searcher
from anadrome.guessing.search.stopping import (
    PATIENCE,
    GaveUpError,
    HaltedError,
    Meter,
    interruptibly,
)
from anadrome.guessing.search.styles import Measure, style_of, width_of
from anadrome.guessing.search.table_cache import table_for
from anadrome.guessing.strategies.ranks import over_limit, totals
from anadrome.guessing.strategies.strategy import Strategy
from anadrome.lexicon.words import Word
from anadrome.runtime import progress
from anadrome.runtime.runner import Runner
from anadrome.runtime.stopping import stop_flag
from anadrome.runtime.threads import map_threads

_LAST_RESORT = 12_000_000_000  # the fuel for finding any opener that keeps to the limit


def plan(
    game: Game,
    *,
    opener: str | None = None,
    width: int | None = None,
    exact: bool = False,
    measure: Measure | str = Measure.ENTROPY,
    jobs: int | None = None,
) -> Strategy:
    """A strategy that finds every answer within the game's limit, in as few guesses as it can.

    At each turn it tries the `width` best guesses by `measure` and keeps the one that ends best.
    The default width, 1, is greedy. An `exact` search tries them all, and its strategy is proven
    the best; with an `opener`, the best that starts so. The result does not depend on `jobs`.

    Raises `IllegalError` if no strategy can keep to the limit, or if lookahead gives up on it,
    and `LimitError` if the table of every reply would be over 2 GB.
    """
    width = width_of(game, width, exact)
    style = style_of(width, measure, len(game.answers))
    given = None if opener is None else [parse_guess(game, opener)]
    check_table_size(game, len(game.answers), len(game.guesses))
    with stop_flag() as stop:
        if exact and not given:
            ranking = totals(game, list(game.guesses), width, measure, 1, Runner(jobs=jobs))
            words = [min(ranking)[1]]
        else:
            words = given or promising(Position.of(game), width, measure)
        plays, proven = _plays(game, words, style, stop, jobs)
        if not (plays or given or exact):
            progress.log.info("The most promising openers overran the limit. Trying the others.")
            words, proven = interruptibly(partial(_any_opener, game, measure, stop))
            for effort in (style, style._replace(width=1)):
                plays = plays or _plays(game, words, effort, stop, jobs)[0]
    if not plays:
        raise over_limit(game, given, proven)
    return min(
        (Strategy(lines, proven=exact) for lines in plays), key=lambda strategy: strategy.total
    )


def _plays(
    game: Game, words: list[Word], style: Style, stop: Array, jobs: int | None
) -> tuple[list[list[Line]], bool]:
    """The lines after each opener that keeps to the limit, and whether none was given up on."""
    table = interruptibly(partial(table_for, Position.of(game)))
    root = Searcher(table, style, Meter(stop=stop))
    plays: dict[Word, list[Line]] = {}
    tasks: list[tuple[Word, Part]] = []
    for move in root.moves(words):
        total, parts = interruptibly(partial(root.split, move, game.limit, IMPOSSIBLE))
        if total < IMPOSSIBLE:
            plays[move.word] = [(move.word,)] * (move.word in table.row_of)
            tasks += [(move.word, part) for part in parts]
    # Small parts fail soonest. If none can, large ones go first, so that the cores end together.
    tasks.sort(key=lambda task: len(task[1].rows), reverse=game.limit is None)

    def play(task: tuple[Word, Part]) -> list[Line] | None:
        """No lines if they are impossible, and None if it gives up."""
        with suppress(GaveUpError):
            searcher = Searcher(table, style, Meter(patience=PATIENCE, stop=stop))
            return (searcher.lines(task[1]) or []) if task[0] in plays else []
        return None

    thorough = True
    with progress.task("Planning", sum(len(part.rows) ** 2 for _, part in tasks)) as advance:
        for (word, part), lines in zip(tasks, map_threads(play, tasks, jobs), strict=True):
            if word in plays and lines:
                plays[word] += [(word, *line) for line in lines]
            elif plays.pop(word, None) is not None:
                thorough &= lines is not None
            advance(len(part.rows) ** 2)
    return list(plays.values()), thorough


def _any_opener(game: Game, measure: Measure | str, stop: Array) -> tuple[list[Word], bool]:
    """One from which greedy play keeps to the limit; if none, whether that is proven."""
    style = style_of(1, measure, len(game.answers))
    searcher = Searcher(table_for(Position.of(game)), style, Meter(_LAST_RESORT, stop=stop))
    words, least = by_promise(game, game.guesses), IMPOSSIBLE
    with suppress(HaltedError), progress.task("Trying other openers"):
        for start in range(0, len(words), 256):
            for move in searcher.moves(words[start : start + 256]):
                total = patient_total(searcher, move, IMPOSSIBLE, {}, PATIENCE // 30)
                least = min(least, total)
                if least < UNKNOWN:
                    return [move.word], False
        return [], least == IMPOSSIBLE
    return [], False
