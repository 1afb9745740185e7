"""Opening tables: the best guesses early in the default games, where a search would be slowest.

A table is a JSON file that maps turns, like `"SALET:BBBBB"`, to a list of appraisals. It is named
for its game's digest, so it is never used with other lists or rules.
"""

import json
from collections.abc import Iterator
from dataclasses import astuple
from functools import lru_cache
from pathlib import Path

from anadrome.guessing.appraisal import Appraisal, best_first, search_after, search_best
from anadrome.guessing.everyday import everyday_contenders, is_everyday
from anadrome.guessing.game import Game
from anadrome.guessing.position import Position
from anadrome.guessing.ranking import rank
from anadrome.guessing.search.effort import UNLIMITED
from anadrome.guessing.search.search import EVERY_GUESS
from anadrome.runtime.files import write_file
from anadrome.runtime.progress import log

FOLDER = Path(__file__).with_name("data")

_GUESSES = 10  # kept for each position
_TRAPPED_STEPS = 1_000_000_000
_TURNS = 3
_FEWEST = 20  # candidates; for fewer, a search is quick


def stored(position: Position) -> list[Appraisal]:
    """The position's best guesses, best first, or none if its game's table does not have it."""
    guesses = table_of(position.game).get(_key(position), [])
    if guesses and position != Position(position.game, position.turns):
        return []  # the candidates are not the game's answers
    return list(guesses)


def tabulate(game: Game, folder: Path) -> Path:
    """Writes a table of the early positions that the best guesses lead to."""
    lines = [
        f"{json.dumps(_key(position))}: {json.dumps([astuple(each) for each in guesses])}"
        for position, guesses in _following(Position(game))
    ]
    path = folder / _name(game)
    write_file(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
    return path


def best_at(position: Position) -> list[Appraisal]:
    """A table's entry. It is mostly exact for Wordle. For Jotto that would never end."""
    game, turns = position.game, len(position.turns)
    attempt = (3 + turns if game._has_few_replies else EVERY_GUESS), UNLIMITED
    # Few openers can finish every likely secret in hard mode, and showing that takes very long.
    if is_trapped := bool(game.hard and game.weights):
        attempt = EVERY_GUESS, _TRAPPED_STEPS
    if turns or game._has_few_replies or is_trapped:
        best = search_best(position, _GUESSES, attempt)
    else:
        openers = [each.word for each in rank(game, exact=True, top=_GUESSES)]
        best = search_after(position, openers, attempt)
    if game.weights and not any(is_everyday(game, each.word) for each in best):
        best += best_first(search_after(position, everyday_contenders(position), attempt))[:1]
    return best_first(best)


def _following(position: Position) -> Iterator[tuple[Position, list[Appraisal]]]:
    best = best_at(position)
    yield position, best
    if len(position.turns) + 1 < _TURNS:
        for reply, part in position.partition(best[0].word).items():
            if len(part) >= _FEWEST:
                yield from _following(position.after(best[0].word, reply))


@lru_cache(maxsize=8)
def table_of(game: Game) -> dict[str, list[Appraisal]]:
    """The game's table, which is empty if none ships."""
    path = FOLDER / _name(game)
    try:
        positions = json.loads(path.read_bytes()) if game._is_ours and path.exists() else {}
        return {key: [Appraisal(*row) for row in rows] for key, rows in positions.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        log.warning(f"{path} is damaged, so first hints are slower. Reinstall Anadrome.")
        return {}


def _name(game: Game) -> str:
    return f"{game.name.lower()}-{game._digest[:16]}.json"


def _key(position: Position) -> str:
    return str(position) if position.turns else ""
