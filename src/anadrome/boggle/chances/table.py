"""ENABLE's chances, which ship with the package. `python -m anadrome.boggle.chances` makes them.

Each dice set has a NumPy archive with two 16-bit numbers for each word, in alphabetical order.
`rarity` is -512 log2(probability), or 0 for a word that the dice cannot spell; a step is 0.14%.
`error` is the relative standard error, in hundredths of a percent.

A second archive lists the words that the built-in `en` adds to ENABLE, with their estimates.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anadrome.boggle.arrays import Floats
from anadrome.boggle.dice import Dice
from anadrome.lexicon.words import Word
from anadrome.runtime.files import replacing

_STEPS_A_BIT = 512
_ERROR_UNIT = 1e-4


class Chances(NamedTuple):
    """For each of some words, the chance that it is on a board, and the standard error of that."""

    probability: Floats
    error: Floats


@cache
def read_table(dice: Dice) -> Chances:
    with np.load(_path(dice)) as table:
        rarity, error = table["rarity"], table["error"]
    probability = np.exp2(rarity / -_STEPS_A_BIT) * (rarity > 0)
    return Chances(probability, probability * error * _ERROR_UNIT)


def write_table(dice: Dice, chances: Chances) -> None:
    probability = np.where(chances.probability > 0, chances.probability, 1)
    rarity = np.round(np.log2(probability) * -_STEPS_A_BIT).astype(np.uint16)
    error = np.round(chances.error / probability / _ERROR_UNIT).astype(np.uint16)
    with replacing(_path(dice)) as file:
        np.savez_compressed(file, rarity=rarity, error=error)


def read_extras(dice: Dice) -> tuple[list[Word], Chances]:
    with np.load(_path(f"{dice}-extras")) as table:
        return table["words"].tolist(), Chances(*table["chances"])


def write_extras(dice: Dice, words: Sequence[Word], chances: Chances) -> None:
    with replacing(_path(f"{dice}-extras")) as file:
        np.savez_compressed(file, words=words, chances=chances)


def _path(name: str) -> Path:
    return Path(__file__).parent / "data" / f"{name}.npz"
