"""Planning a whole strategy."""

from contextlib import suppress

from anadrome.guessing.game import Game
from anadrome.guessing.notation import parse_guess
from anadrome.guessing.players import evaluate
from anadrome.guessing.position import Measure, Position
from anadrome.guessing.ranking import by_promise, over_limit, totals, width_of
from anadrome.guessing.search import IMPOSSIBLE, UNKNOWN, Effort, HaltedError, Search, interruptibly
from anadrome.guessing.strategy import Strategy
from anadrome.lexicon.words import Word
from anadrome.runtime import progress
from anadrome.runtime.runner import Runner
from anadrome.runtime.stopping import Stop, stop_flag

# The effort for finding any opener that keeps to the limit: steps in all, and retries for each.
_LAST_STEPS, _LAST_RETRIES = 12_000_000_000, 1_000_000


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

    If the game has weights, that means the least `weighted_mean`.

    At each turn it tries the `width` best guesses by `measure` and keeps the one that ends best.
    The default width, 1, is greedy. An `exact` search tries them all, and its strategy is proven
    the best; with an `opener`, the best that starts so. The result does not depend on `jobs`.

    Raises `IllegalError` if no strategy can keep to the limit, or if lookahead gives up on it,
    and `LimitError` if the table of every reply would be over 2 GB.
    """
    start, width = Position(game), width_of(game, width, exact)
    with stop_flag() as stop:
        search = Search(start, width, measure, Effort(stop=stop))
        given = None if opener is None else [parse_guess(game, opener)]
        if exact and not given:
            ranking = totals(game, list(game.guesses), width, measure, 1, Runner(jobs=jobs))
            words = [min(ranking).word]
        else:
            words = given or interruptibly(lambda: search.promising(width))
        plays, proven = search.lines(words, jobs)
        if not (plays or given or exact):
            progress.log.info("The most promising openers overran the limit. Trying the others.")
            words, proven = interruptibly(lambda: _any_opener(start, measure, stop))
            for each in search, Search(start, 1, measure, Effort(stop=stop)):
                plays = plays or each.lines(words, jobs)[0]
    if not plays:
        raise over_limit(game, given, proven)
    best = min(
        (Strategy(game, lines, proven=exact) for lines in plays),
        key=lambda s: s.weighted_mean or s.total,
    )
    if game._has_own_objections or (game.hard and not game.sums_letters):
        # The search knows only Wordle's hard mode. This raises if it broke some other rule.
        evaluate(game, lambda position: best.guess(position.turns))
    return best


def _any_opener(start: Position, measure: Measure | str, stop: Stop) -> tuple[list[Word], bool]:
    """An opener from which greedy play keeps to the limit, or none and whether that is proven."""
    search = Search(start, 1, measure, Effort(_LAST_STEPS, stop=stop))
    words, least = by_promise(start.game, start.legal), IMPOSSIBLE
    with suppress(HaltedError), progress.task("Trying other openers"):
        for batch in (words[at : at + 256] for at in range(0, len(words), 256)):
            for word, total in zip(batch, search.totals(batch, retries=_LAST_RETRIES), strict=True):
                if total < UNKNOWN:
                    return [word], False
                least = min(least, total)
        return [], least == IMPOSSIBLE
    return [], False
