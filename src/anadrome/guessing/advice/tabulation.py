"""Making a game's opening table, with far more work than a hint could afford."""

from collections.abc import Iterator
from pathlib import Path

from anadrome.guessing.advice import openings
from anadrome.guessing.advice.appraisal import Appraisal, best_first
from anadrome.guessing.advice.best_guesses import appraise, search_best
from anadrome.guessing.rules.game import Game, Turn
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import partition
from anadrome.guessing.search.stopping import UNLIMITED
from anadrome.guessing.search.styles import EVERY_GUESS, has_few_replies
from anadrome.guessing.strategies.ranks import rank

_GUESSES = 10  # kept for each position
_TURNS = 3
_FEWEST = 20  # candidates: for fewer, a search is quick


def tabulate(game: Game, folder: Path) -> Path:
    """Writes the best guesses for each early position that following them can reach."""
    return openings.store(game, dict(_following(Position.of(game))), folder)


def best_at(position: Position) -> list[Appraisal]:
    """Proven where replies are many, as in Wordle. With few, an exact search would never end."""
    if has_few_replies(position.game):
        return search_best(position, _GUESSES, (3 + len(position.turns), UNLIMITED))
    exact = EVERY_GUESS, UNLIMITED
    if position.turns:
        return search_best(position, _GUESSES, exact)
    best = rank(position.game, exact=True, top=_GUESSES)
    return best_first(appraise(position, each.word, exact) for each in best)


def _following(position: Position) -> Iterator[tuple[Position, list[Appraisal]]]:
    best = best_at(position)
    yield position, best
    if len(position.turns) + 1 < _TURNS:
        for reply, part in partition(position.game, best[0].word, position.candidates).items():
            if len(part) >= _FEWEST:
                yield from _following(position.after(Turn(best[0].word, reply)))
