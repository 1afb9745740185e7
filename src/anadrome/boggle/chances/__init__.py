"""The chance that a word is on a board: looked up for ENABLE's words, and estimated for others."""

from collections.abc import Sequence
from itertools import compress, repeat

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.chances.estimates import estimate
from anadrome.boggle.chances.table import Chances, read_table
from anadrome.boggle.dice import Dice
from anadrome.boggle.rules import word_points
from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.words import Word
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.jobs import Inputs, check_runner
from anadrome.runtime.runner import Runner

# Relative standard errors. Halving a word's error takes four times the work.
_FINE, _CLOSE, _USUAL, _LOOSE, _ROUGH = 0.0026, 0.0065, 0.0113, 0.02, 0.04
_OFTEN = 1 / 2000  # a regular player meets the words that are at least this likely
_VALUABLE = 5600  # words that get the fine error: the top 5,000, plus a margin for misranking
_LONGEST_VALUABLE = 10  # letters; no longer word comes near the top on any dice


def chances(words: Sequence[Word], dice: Dice | str, *, runner: Runner | None = None) -> Chances:
    """Each word's chance, which is 0 only if the dice cannot spell it. No lexicon affects it."""
    dice, enable = Dice(dice), load_lexicon("enable").words
    table = read_table(dice)
    if words is enable:
        return table
    row_of = {word: row for row, word in enumerate(enable)}
    rows = np.array([row_of.get(word, -1) for word in words], np.intp)
    known = Chances(table.probability[rows], table.error[rows])
    if others := [word for word in words if word not in row_of]:
        bar = _bar(table.probability * _points(enable))
        estimated = _estimate(others, dice, bar, runner or Runner())
        known.probability[rows < 0], known.error[rows < 0] = estimated
    return known


def compute_chances(
    words: Sequence[Word], dice: Dice | str, *, runner: Runner | None = None
) -> Chances:
    """Estimates every word afresh, as the shipped table was made."""
    return _estimate(words, Dice(dice), None, runner or Runner())


def _estimate(words: Sequence[Word], dice: Dice, bar: float | None, runner: Runner) -> Chances:
    """Ranks the short words in a quick local pass, then samples the valuable ones more closely.

    With `bar`, only the words worth that many points a board get more than the rough error.
    """
    inputs: Inputs = {"job": "boggle values", "dice": dice, "word list": fingerprint_of(words)}
    check_runner(runner, inputs)
    short = np.array([len(word) <= _LONGEST_VALUABLE for word in words], bool)
    found, local = np.zeros((2, len(words))), Runner(jobs=runner.jobs)
    found[:, short] = estimate([*compress(words, short)], dice.faces, repeat(_ROUGH), local)
    values = found[0] * _points(words)
    if bar is None:
        errors = np.select([found[0] >= _OFTEN, short], [_CLOSE, _USUAL], _LOOSE)
    else:
        errors = np.full(len(words), _ROUGH)
    errors[short & (values >= (_bar(values) if bar is None else bar))] = _FINE
    again = ~short | (errors < _ROUGH)
    found[:, again] = estimate([*compress(words, again)], dice.faces, errors[again], runner, inputs)
    return Chances(*found)


def _points(words: Sequence[Word]) -> NDArray[np.int64]:
    return np.array([word_points(word) for word in words], np.int64)


def _bar(values: NDArray[np.float64]) -> float:
    """The expected points of the last valuable word."""
    return float(np.sort(values)[-_VALUABLE]) if len(values) > _VALUABLE else 0.0
