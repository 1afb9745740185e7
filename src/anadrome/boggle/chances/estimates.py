"""Estimating the chances of many words, as a long job."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from anadrome.boggle.arrays import encode_rows, neighbour_sets
from anadrome.boggle.chances.paths import paths_of
from anadrome.boggle.grid import Grid
from anadrome.boggle.rules import tiles_of
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Word
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.jobs import Inputs, Job, run_job
from anadrome.runtime.runner import Runner

Estimates = NDArray[np.float64]
"""Two rows, with a column for each word: its probability, and the standard error of that."""

_SAMPLES_A_CHUNK = 400_000


def estimate(
    words: Sequence[Word],
    faces: Sequence[str],
    errors: Iterable[float],
    runner: Runner | None = None,
    inputs: Inputs | None = None,
    language: Language = ENGLISH,
) -> Estimates:
    """Samples each word, on a square board of these dice, down to its own relative error.

    `inputs` describes the larger job that this is part of, for its checkpoint.
    """
    tasks = [
        _task(word, float(error), len(faces), language)
        for word, error in zip(words, errors, strict=False)
    ]
    chunks = _chunks(sorted(set(filter(None, tasks))))
    job = Job("Estimating chances", {**(inputs or {}), "plan": fingerprint_of(chunks)}, len(chunks))
    found: dict[tuple[int, float, str] | None, list[float]] = {None: [0.0, 0.0]}
    results = run_job(job, partial(_plant_chunk, tuple(faces), language), chunks, runner)
    for result, (error, spellings) in zip(results, chunks, strict=True):
        found.update(zip([(len(s), error, s) for s in spellings], result.T.tolist(), strict=True))
    return np.array([found[task] for task in tasks]).reshape(-1, 2).T


def _task(
    word: Word, error: float, cells: int, language: Language
) -> tuple[int, float, str] | None:
    """The length, error and tiles to sample, if the word fits. A word's reverse has its chance."""
    tiles = tiles_of(word, language)
    return (len(tiles), error, min(tiles, tiles[::-1])) if tiles and len(tiles) <= cells else None


def _chunks(tasks: list[tuple[int, float, str]]) -> list[tuple[float, list[str]]]:
    """Groups the tasks by length and error, into chunks that take a fraction of a second."""
    chunks = []
    for (length, error), group in groupby(tasks, key=lambda task: task[:2]):
        spellings = [tiles for _, _, tiles in group]
        # The samples needed if 1/k varies by about a third, plus the cost of the table of deals.
        samples = 0.12 / error**2 + 2**length / 8
        size = max(1, min(1000, int(_SAMPLES_A_CHUNK / samples)))
        chunks += [(error, spellings[at : at + size]) for at in range(0, len(spellings), size)]
    return chunks


def _plant_chunk(
    faces: tuple[str, ...], language: Language, chunk: tuple[float, list[str]]
) -> Estimates:
    from anadrome.boggle.kernels.planting import Layout, plant_words
    from anadrome.boggle.kernels.random import seed_of

    error, spellings = chunk
    grid = Grid(isqrt(len(faces)), isqrt(len(faces)))
    paths = paths_of(grid, len(spellings[0]))
    layout = Layout(encode_rows(faces, language), neighbour_sets(grid), paths.pool)
    seeds = np.array([seed_of(tiles) for tiles in spellings], np.uint64)
    chance, variance = plant_words(layout, encode_rows(spellings, language), seeds, error)
    probability = chance * paths.total
    return np.array([probability, probability * np.sqrt(variance + paths.variance)])
