"""Rolling many boards, and counting their scores, words, word lengths and best cells."""

import os
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from anadrome.boggle.arrays import Counts, encode_rows
from anadrome.boggle.dice import Dice, job_inputs
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.trie import trie_of
from anadrome.boggle.rules import minimum_length
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import InputError, LimitError, count
from anadrome.runtime.jobs import Job, run_job
from anadrome.runtime.runner import Runner

_BOARDS_A_CHUNK = 40_000
_MOST_BOARDS = 10**15  # so that the totals fit in 64 bits


@dataclass(frozen=True)
class Distribution:
    """How many boards had each value, in order of value."""

    boards: dict[int, int]

    @property
    def mean(self) -> float:
        """The mean value over all the boards."""
        return sum(value * n for value, n in self.boards.items()) / sum(self.boards.values())

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        mean, total = self.mean, sum(self.boards.values())
        squares = sum(n * (value - mean) ** 2 for value, n in self.boards.items())
        return float((squares / max(1, total - 1) / total) ** 0.5)

    def percentile(self, percent: float) -> int:
        """The least value that this share of the boards, from 0 to 100, did not exceed."""
        if not 0 <= percent <= 100:
            raise InputError(f"A percentile is from 0 to 100, not {percent}.")
        running = np.cumsum(list(self.boards.values()))
        return list(self.boards)[int(np.searchsorted(running, running[-1] * percent / 100))]


@dataclass(frozen=True)
class Simulation:
    """Statistics of many rolled boards."""

    dice: Dice
    boards: int
    points: Distribution
    words: Distribution
    boards_with: dict[Word, int]
    """For each word that was seen, the boards that had it; the commonest first."""
    cell_values: tuple[float, ...]
    """For each cell, the mean points of the words that have a path through it."""

    @property
    def lengths(self) -> dict[int, float]:
        """For each length, the mean number of such words on a board."""
        totals: Counter[int] = Counter()
        for word, boards in self.boards_with.items():
            totals[len(word)] += boards
        return {length: totals[length] / self.boards for length in sorted(totals)}

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draws all this to a PNG, SVG or PDF file. It needs the `plot` extra."""
        from anadrome.boggle import plots

        title = f"{count(self.boards, 'board')} of {self.dice.title()} dice"
        with plots.figure(path, title, "PWT;LCT") as panels:
            for name, each in [("Points", self.points), ("Words", self.words)]:
                top = each.percentile(99.9)
                plots.histogram(panels[name[0]], f"{name} on a board", each.boards, each.mean, top)
            plots.words_by_length(panels["L"], self.lengths)
            plots.points_by_cell(panels["C"], self.cell_values, self.dice.side)
            plots.commonest_words(panels["T"], self.boards_with, self.boards)


def simulate(
    boards: int,
    *,
    dice: Dice | str = Dice.NEW,
    seed: int = 0,
    lexicon: LexiconSource = "enable",
    min_length: int | None = None,
    runner: Runner | None = None,
) -> Simulation:
    """Rolls and solves that many boards, in constant memory. The seed decides the boards."""
    if boards < 1:
        raise InputError(f"Simulate at least 1 board, not {boards}.")
    if boards > _MOST_BOARDS:
        raise LimitError(f"{boards:,} boards is over the limit of {_MOST_BOARDS:,}.")
    dice, words = Dice(dice), load_lexicon(lexicon)
    min_length = minimum_length(len(dice.faces_in(words.language)), min_length)
    inputs = job_inputs("simulate", dice, words.language) | {"boards": boards, "seed": seed}
    inputs |= {"lexicon": words.digest[:16], "minimum": min_length, "chunk": _BOARDS_A_CHUNK}
    starts = range(0, boards, _BOARDS_A_CHUNK)
    chunks = ((start, min(_BOARDS_A_CHUNK, boards - start)) for start in starts)
    work = partial(_tally_chunk, words, min_length, dice, seed)
    totals = [np.zeros(0, np.int64)] * 4
    for tally in run_job(Job("Rolling boards", inputs, len(starts)), work, chunks, runner):
        totals = list(map(_add, totals, tally))
    points, counts, boards_with, by_cell = totals
    spellable = trie_of(words, min_length).words
    commonest = np.argsort(-boards_with, kind="stable")[: np.count_nonzero(boards_with)]
    return Simulation(
        dice,
        boards,
        _distribution(points),
        _distribution(counts),
        {spellable[index]: int(boards_with[index]) for index in commonest},
        tuple((by_cell / boards).tolist()),
    )


def _tally_chunk(
    lexicon: Lexicon, min_length: int, dice: Dice, seed: int, chunk: tuple[int, int]
) -> list[Any]:
    from anadrome.boggle.kernels.random import stream_of
    from anadrome.boggle.kernels.tallying import cell_points, new_tally, tally_boards
    from anadrome.boggle.kernels.walk import OVERFLOW, new_walk

    start, boards = chunk
    trie = trie_of(lexicon, min_length)
    walk = new_walk(trie, Grid(dice.side, dice.side))
    tally = new_tally(walk, boards)
    faces = encode_rows(dice.faces_in(lexicon.language), lexicon.language)
    tally_boards(walk, faces, stream_of(int(seed), start), tally)
    if OVERFLOW in tally.points:
        raise LimitError(f"A board had over a million paths under {lexicon.name}, the limit.")
    histograms = [np.bincount(tally.points), np.bincount(tally.words)]
    return [*histograms, tally.boards_with[trie.ends], cell_points(tally, len(dice.faces))]


def _add(total: Counts, part: Counts) -> Counts:
    """Adds two arrays of counts, where the shorter has zeros past its end."""
    total = np.pad(total, (0, max(0, len(part) - len(total))))
    total[: len(part)] += part
    return total


def _distribution(histogram: Counts) -> Distribution:
    return Distribution({int(value): int(histogram[value]) for value in np.flatnonzero(histogram)})
