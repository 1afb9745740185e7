"""The chance that a word is on a board: looked up for the built-in words, or else estimated."""

from collections.abc import Sequence
from functools import partial
from itertools import compress, repeat

import numpy as np

from anadrome.boggle.arrays import Floats
from anadrome.boggle.chances.estimates import estimate
from anadrome.boggle.chances.table import Chances, read_extras, read_table
from anadrome.boggle.dice import Dice, job_inputs
from anadrome.boggle.rules import minimum_length, word_points
from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Word
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.jobs import check_runner
from anadrome.runtime.runner import Runner

# Relative standard errors. Halving a word's error takes four times the work.
_FINE = 0.0026  # for the valuable words
_ROUGH = 0.04  # for the rest
# A thorough estimate, like ENABLE's table, gives the rest these instead.
_CLOSE, _USUAL, _LOOSE = 0.0065, 0.0113, 0.02  # for words often met, short words, and long ones
_OFTEN = 1 / 2000  # a regular player meets the words that are at least this likely
_VALUABLE = 5600  # words that get the fine error: the top 5,000, plus a margin for misranking
_LONGEST_VALUABLE = 10  # letters; no longer word comes near the top on any dice


def chances(
    words: Sequence[Word],
    dice: Dice | str,
    *,
    language: Language = ENGLISH,
    runner: Runner | None = None,
) -> Chances:
    """Each word's chance, which is 0 only if the dice cannot spell it."""
    dice, runner = Dice(dice), runner or Runner()
    if language is not ENGLISH:
        return _estimate(words, dice, language, runner)
    enable, table = load_lexicon("enable").words, read_table(dice)
    if words is enable:
        return table
    extras, extra_table = read_extras(dice)
    row_of = {word: row for row, word in enumerate([*enable, *extras])}
    rows = np.array([row_of.get(word, -1) for word in words], np.intp)
    found = np.hstack([table, extra_table])[:, rows]
    if others := [word for word in words if word not in row_of]:
        found[:, rows < 0] = estimate_beside_enable(others, dice, runner)
    return Chances(*found)


def estimate_beside_enable(words: Sequence[Word], dice: Dice, runner: Runner) -> Chances:
    """Estimates English words: closely if they rank with ENABLE's most valuable, else roughly."""
    values = _values(load_lexicon("enable").words, read_table(dice).probability)
    return _estimate(words, dice, ENGLISH, runner, _bar(values))


def compute_chances(
    words: Sequence[Word],
    dice: Dice | str,
    *,
    language: Language = ENGLISH,
    runner: Runner | None = None,
) -> Chances:
    """Estimates every word afresh, as the shipped table was made."""
    return _estimate(words, Dice(dice), language, runner or Runner(), is_thorough=True)


def _estimate(
    words: Sequence[Word],
    dice: Dice,
    language: Language,
    runner: Runner,
    bar: float | None = None,
    is_thorough: bool = False,
) -> Chances:
    """Ranks the short words in a quick local pass, then samples the valuable ones more closely.

    A valuable word is worth `bar` points a board, or by default is among the best of `words`.
    The others keep the rough error, unless the estimate `is_thorough`.

    The quick pass decides which words are in each chunk of a checkpoint. So its results must never
    change, or a checkpoint from an earlier release would be refused.
    """
    inputs = job_inputs("values", dice, language) | {"word list": fingerprint_of(words)}
    sample = partial(estimate, faces=dice.faces_in(language), language=language)
    check_runner(runner, inputs)
    short = np.array([len(word) <= _LONGEST_VALUABLE for word in words], bool)
    found, local = np.zeros((2, len(words))), Runner(jobs=runner.jobs)
    found[:, short] = sample([*compress(words, short)], errors=repeat(_ROUGH), runner=local)
    values = _values(words, found[0])
    if is_thorough:
        errors = np.select([found[0] >= _OFTEN, short], [_CLOSE, _USUAL], _LOOSE)
    else:
        errors = np.full(len(words), _ROUGH)
        if bar is None:  # words too short to score on these dice must not crowd out the others
            shortest = minimum_length(len(dice.faces))
            bar = _bar(values * [len(word) >= shortest for word in words])
    errors[short & (values >= (_bar(values) if bar is None else bar))] = _FINE
    again = ~short | (errors < _ROUGH)
    found[:, again] = sample(
        [*compress(words, again)], errors=errors[again].tolist(), runner=runner, inputs=inputs
    )
    return Chances(*found)


def _values(words: Sequence[Word], probability: Floats) -> Floats:
    return probability * np.array([word_points(word) for word in words], np.int64)


def _bar(values: Floats) -> float:
    """The expected points of the last valuable word."""
    return float(np.sort(values)[-_VALUABLE]) if len(values) > _VALUABLE else 0.0
