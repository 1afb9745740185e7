"""Planning a whole strategy."""

from collections.abc import Callable, Iterator
from functools import partial

from anadrome.guessing.game import Game
from anadrome.guessing.kernels.state import IMPOSSIBLE
from anadrome.guessing.position import Position
from anadrome.guessing.ranks import impossible, rank, totals
from anadrome.guessing.searcher import Meter, Part, Searcher
from anadrome.guessing.strategy import Line, Strategy
from anadrome.guessing.styles import Measure, style_of, width_of
from anadrome.guessing.trials import interruptibly, stop_flag, table_for
from anadrome.lexicon.words import Word
from anadrome.runtime import progress
from anadrome.runtime.runner import Runner
from anadrome.runtime.threads import map_threads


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

    Raises `IllegalError` if no strategy can keep to the limit, which is proven at any width.
    """
    width, runner = width_of(width, exact), Runner(jobs=jobs)
    style = style_of(width, measure, len(game.answers))
    with stop_flag() as stop:

        def searcher() -> Searcher:
            return Searcher(table_for(Position.of(game)), style, Meter.of(stop=stop))

        def openers() -> Iterator[list[Word]]:
            if opener is not None:
                yield [game.parse_guess(opener)]
            elif exact:
                yield [rank(game, exact=True, top=1, runner=runner)[0].word]
            else:
                yield [move.word for move in interruptibly(lambda: searcher().promising())]
                others = totals(game, list(game.guesses), width, measure, None, runner)
                yield from ([word] for total, word in others if total < IMPOSSIBLE)

        for words in openers():
            if plays := _plays(searcher, words, jobs):
                return min((Strategy(lines, exact) for lines in plays), key=lambda each: each.total)
    raise impossible(game, None if opener is None else words)


def _plays(
    searcher: Callable[[], Searcher], words: list[Word], jobs: int | None
) -> list[list[Line]]:
    """The lines that follow each opener, leaving out any opener that cannot keep to the limit."""
    root = interruptibly(searcher)
    game = root.replies.game
    plays: dict[Word, list[Line]] = {}
    tasks: list[tuple[Word, Part]] = []
    for move in root.moves(words):
        total, parts = interruptibly(partial(root.split, move, game.limit, IMPOSSIBLE))
        if total < IMPOSSIBLE:
            plays[move.word] = [(move.word,)] * (move.word in root.replies.row_of)
            tasks += [(move.word, part) for part in parts]
    # Small parts fail soonest. If none can, large ones go first, so that the cores end together.
    tasks.sort(key=lambda task: len(task[1].rows), reverse=game.limit is None)

    def play(task: tuple[Word, Part]) -> list[Line] | None:
        return searcher().lines(task[1]) if task[0] in plays else None

    with progress.task("Planning", sum(len(part.rows) ** 2 for _, part in tasks)) as advance:
        for (word, part), lines in zip(tasks, map_threads(play, tasks, jobs), strict=True):
            if lines is None:
                plays.pop(word, None)
            elif word in plays:
                plays[word] += [(word, *line) for line in lines]
            advance(len(part.rows) ** 2)
    return list(plays.values())
