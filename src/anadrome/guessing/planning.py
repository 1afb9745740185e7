"""Planning a whole strategy."""

from anadrome.guessing.game import Game
from anadrome.guessing.notation import parse_guess
from anadrome.guessing.players import play_out
from anadrome.guessing.position import Measure, Position
from anadrome.guessing.ranking import best_openers, over_limit, width_of
from anadrome.guessing.search.effort import Effort, interruptibly
from anadrome.guessing.search.search import Search
from anadrome.guessing.search.widening import WIDENING_STEPS
from anadrome.guessing.strategy import Strategy
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError
from anadrome.runtime.runner import Runner
from anadrome.runtime.stopping import stop_flag

_CAREFUL_OPENERS = 5


def plan(
    game: Game,
    *,
    opener: str | None = None,
    width: int | None = None,
    exact: bool = False,
    measure: Measure | str = Measure.ENTROPY,
    refine: int | None = None,
    jobs: int | None = None,
) -> Strategy:
    """A strategy that finds every answer within the game's limit, in as few guesses as it can.

    If the game has weights, that means the least `weighted_mean`.

    At each turn it tries the `width` best guesses by `measure` and keeps the one that ends best.
    The default width, 1, is greedy. An `exact` search tries them all, and its strategy is proven
    the best; with an `opener`, the best that starts so. The result does not depend on `jobs`.

    With `refine`, each guess that the strategy makes is the best of that many, each played out
    by lookahead of the `width`. That is far quicker than so great a width, and nearly as good.

    Raises `IllegalError` if no strategy can keep to the limit, or if the search for one runs out
    of steps, and `LimitError` if the table of every reply would be over 2 GB.
    """
    start, width = Position(game), width_of(game, width, exact)
    if refine is not None and exact:
        raise InputError("An exact search leaves nothing to refine. Choose one or the other.")
    if refine is not None and refine <= width:
        raise InputError(f"`refine` must be more than the width of {width}, not {refine}.")
    refine = min(refine or 0, len(game.guesses))
    with stop_flag() as stop:
        search = Search(start, width, measure, Effort(stop=stop))
        given = None if opener is None else [parse_guess(game, opener)]
        if given:
            words = given
        elif exact:
            words = list(start.legal)
        else:
            words = interruptibly(lambda: search.promising(max(width, refine)))
        if (exact or refine) and not given:
            words = [best_openers(game, words, width, measure, 1, Runner(jobs=jobs))[0].word]
        plays, hopeless = search.lines(words, jobs, refine)
        if not (plays or given or exact):
            progress.log.info("The most promising openers overran the limit. Trying the others.")
            for word in search.against_families(_CAREFUL_OPENERS):
                plays = plays or search.lines([word], jobs, refine)[0]
        if not (plays or given or exact):
            with progress.task("Trying other openers"):
                lines = interruptibly(search.any_lines)
            plays, hopeless = [lines] if lines else [], lines is not None
            if lines and max(width, refine) > 1:  # those lines are greedy
                plays += search.lines([lines[0][0]], jobs, refine)[0]
    if not plays:
        game._check_rule()  # another rule may allow guesses that the search never tried
        budget = f"{WIDENING_STEPS // 10**9} billion steps for one position"
        raise over_limit(game, given, None if hopeless else budget)
    best = min(
        (Strategy(game, lines, proven=exact and not game._has_unknown_rule) for lines in plays),
        key=lambda s: s.weighted_mean or s.total,
    )
    if game._has_unknown_rule:
        play_out(game, best.guess, game.answers)  # this raises if the strategy breaks the rule
    return best
