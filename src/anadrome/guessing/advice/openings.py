"""Opening tables: the best guesses of the default games, where a search would be slowest.

A table is a JSON file named for its game's digest, so it can never be used on other lists or rules.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import astuple
from functools import lru_cache
from pathlib import Path

from anadrome.guessing.advice.appraisal import Appraisal
from anadrome.guessing.rules.game import Game, Turn
from anadrome.guessing.rules.position import Position
from anadrome.runtime.files import replacing
from anadrome.runtime.progress import log

FOLDER = Path(__file__).with_name("data")


def stored(position: Position) -> list[Appraisal]:
    """The position's best guesses, best first, if its game's table has them."""
    guesses = _table(position.game).get(_key(position.turns), [])
    if guesses and position != Position.of(position.game, position.turns):
        return []  # the secret is being sought beyond the answers
    return list(guesses)


def store(game: Game, best: Mapping[Position, list[Appraisal]], folder: Path) -> Path:
    """Writes a game's table, one position to a line."""
    lines = [
        f"{json.dumps(_key(position.turns))}: {json.dumps([astuple(each) for each in guesses])}"
        for position, guesses in best.items()
    ]
    path = folder / _name(game)
    with replacing(path) as file:
        file.write(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    return path


@lru_cache(maxsize=8)
def _table(game: Game) -> dict[str, list[Appraisal]]:
    path = FOLDER / _name(game)
    try:
        positions = json.loads(path.read_bytes()) if path.exists() else {}
        return {key: [Appraisal(*row) for row in rows] for key, rows in positions.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        log.warning(f"{path} is damaged, so first hints are slower. Reinstall Anadrome.")
        return {}


def _name(game: Game) -> str:
    return f"{game.name.lower()}-{game._digest[:16]}.json"


def _key(turns: Iterable[Turn]) -> str:
    return " ".join(f"{guess}:{reply}" for guess, reply in turns)
