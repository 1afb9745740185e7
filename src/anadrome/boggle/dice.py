"""Each language's dice sets. They are in `data/dice.json`, which the browser is built with too."""

import json
from enum import StrEnum
from math import isqrt
from pathlib import Path
from typing import Any

from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.runtime.errors import IllegalError, MalformedError, excerpt

TABLE = Path(__file__).parent / "data" / "dice.json"
# A game ID's board depends on the faces and their order, so a released set never changes.
_FACES: dict[str, dict[str, list[str]]] = json.loads(TABLE.read_bytes())


class Dice(StrEnum):
    """A set of dice: New and Old fill a 4x4 board, and Big a 5x5 one. Only English has Old."""

    NEW = "new"
    OLD = "old"
    BIG = "big"

    @property
    def faces(self) -> tuple[str, ...]:
        """The six faces of each English die, with Q for Qu."""
        return self.faces_in(ENGLISH)

    def faces_in(self, language: Language | str) -> tuple[str, ...]:
        """The six faces of each die of a language. Raises `IllegalError` if it lacks this set."""
        language = language_of(language)
        if self not in (sets := _FACES[language.code]):
            raise IllegalError(f"{language.name} has no {self} dice. Use {' or '.join(sets)}.")
        return tuple(sets[self])

    @property
    def side(self) -> int:
        """The number of tiles along each side of the board."""
        return isqrt(len(self.faces))

    @classmethod
    def _missing_(cls, value: object) -> "Dice":
        if str(value).lower() in list(cls):
            return cls(str(value).lower())
        raise MalformedError(f"{excerpt(str(value))} is not a dice set. Use new, old or big.")


def job_inputs(job: str, dice: Dice | None, language: Language) -> dict[str, Any]:
    """How a checkpoint names a Boggle job. One that names no language is in English."""
    inputs = {"job": f"boggle {job}", "dice": dice}
    return inputs if language is ENGLISH else inputs | {"language": language.code}


def dice_sets(language: Language) -> tuple[Dice, ...]:
    return tuple(map(Dice, _FACES[language.code]))
