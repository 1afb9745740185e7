"""Estimating the chances of many words, as a long job."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import isqrt

import numpy as np

from anadrome.boggle.arrays import Floats, encode_rows, neighbour_sets
from anadrome.boggle.chances.paths import paths_of
from anadrome.boggle.grid import Grid
from anadrome.boggle.rules import tiles_of
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Word
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.jobs import Inputs, Job, run_job
from anadrome.runtime.runner import Runner

_Groups = dict[tuple[int, float], dict[str, int]]
"""By length and error: the tiles to sample, each with the row of its word."""
_Chunk = tuple[float, list[str]]

_SAMPLES_A_CHUNK = 400_000
_SHARED_ERROR = 0.005  # a larger error takes so few boards that sharing them saves nothing


def estimate(
    words: Sequence[Word],
    faces: Sequence[str],
    errors: Iterable[float],
    runner: Runner | None = None,
    inputs: Inputs | None = None,
    language: Language = ENGLISH,
) -> Floats:
    """Samples each word, on a square board of these dice, down to its own relative error.

    It returns two rows: each word's probability, and the standard error of that. `inputs` describes
    the larger job that this is part of, for its checkpoint.
    """
    # A word and its reverse have one chance, so only the first of them is sampled.
    groups: _Groups = defaultdict(dict)
    firsts = list(range(len(words)))
    for row, (word, error) in enumerate(zip(words, errors, strict=False)):
        if (tiles := tiles_of(word, language)) and len(tiles) <= len(faces):
            firsts[row] = groups[len(tiles), error].setdefault(min(tiles, tiles[::-1]), row)
    chunks, found = list(_chunks(groups)), np.zeros((2, len(words)))
    job = Job("Estimating chances", {**(inputs or {}), "plan": fingerprint_of(chunks)}, len(chunks))
    results = run_job(job, partial(_plant_chunk, tuple(faces), language), chunks, runner)
    for result, (error, spellings) in zip(results, chunks, strict=True):
        found[:, [*map(groups[len(spellings[0]), error].__getitem__, spellings)]] = result
    return found[:, firsts]


def _chunks(groups: _Groups) -> Iterator[_Chunk]:
    """Cuts each group into chunks that take a fraction of a second."""
    for length, error in sorted(groups):
        spellings = sorted(groups[length, error])
        # The samples needed if 1/k varies by about a third, plus the cost of the table of deals.
        samples = 0.12 / error**2 + 2**length / 8
        size = max(1, min(1000, int(_SAMPLES_A_CHUNK / samples)))
        yield from ((error, spellings[at : at + size]) for at in range(0, len(spellings), size))


def _plant_chunk(faces: tuple[str, ...], language: Language, chunk: _Chunk) -> Floats:
    from anadrome.boggle.kernels.planting import Layout, plant_words
    from anadrome.boggle.kernels.random import seed_of
    from anadrome.boggle.kernels.sharing import plant_shared

    error, spellings = chunk
    grid = Grid(isqrt(len(faces)), isqrt(len(faces)))
    paths = paths_of(grid, len(spellings[0]))
    layout = Layout(encode_rows(faces, language), neighbour_sets(grid), paths.pool)
    words, found = encode_rows(spellings, language), np.full((2, len(spellings)), np.nan)
    if error <= _SHARED_ERROR:
        for index, word in enumerate(words):
            found[:, index] = plant_shared(layout, word, error) or np.nan
    alone = np.isnan(found[0])
    seeds = np.array([seed_of(tiles) for tiles in spellings], np.uint64)
    found[:, alone] = plant_words(layout, words[alone], seeds[alone], error)
    chance, variance = found
    probability = chance * paths.total
    return np.array([probability, probability * np.sqrt(variance + paths.variance)])
