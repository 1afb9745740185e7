"""Searching for the richest board, in two stages.

First come long climbs from random boards. Then their peaks breed: in each generation, each of the
best boards is crossed with another, and a short climb from the richest cross gives a new peak.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from anadrome.boggle.arrays import Floats, Tiles, decode, encode, encode_rows
from anadrome.boggle.board import Board
from anadrome.boggle.breeding import crosses, unlike
from anadrome.boggle.dice import Dice, job_inputs
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.trie import trie_of
from anadrome.boggle.rules import minimum_length
from anadrome.boggle.solver import Solution, solve_board
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Lexicon
from anadrome.runtime import progress
from anadrome.runtime.errors import IllegalError, InputError
from anadrome.runtime.jobs import Job, run_job
from anadrome.runtime.runner import Runner
from anadrome.runtime.threads import map_threads

Peak = tuple[int, str]
"""The value and the tiles of the best board that a climb met."""


class _Cooling(NamedTuple):
    """How a climb's temperature falls. A large board runs cooler, as one cell matters less."""

    hottest: float
    coldest: float
    nudges_a_cell: int

    def temperatures(self, cells: int) -> Floats:
        return np.geomspace(self.hottest, self.coldest, self.nudges_a_cell * cells) / cells


_LONG_CLIMB = _Cooling(0.56, 0.32, 800)
_SHORT_CLIMB = _Cooling(0.2, 0.08, 60)  # cool enough to keep what the parents gave
_PARENTS = 16
_MOST_GENERATIONS = 30
_GENERATIONS_A_START = 10  # by then one family has crowded out the rest, so breeding starts again
_FREE_FACES = 150  # on the die that stands for a free choice of letter


def best_board(
    size: str | None = None,
    *,
    seed: int = 0,
    by: Literal["points", "words"] = "points",
    dice: Dice | str | None = None,
    climbs: int | None = None,
    lexicon: LexiconSource = "enable",
    min_length: int | None = None,
    runner: Runner | None = None,
) -> Solution:
    """The richest board found by climbs from random starts, and by crossing them. It is no proof.

    `size` is rows by columns, like "4x4", the default. With `dice`, only boards that they can
    roll are tried, so none are crossed. The seed alone decides the result.
    """
    dice = None if dice is None else Dice(dice)
    side = dice.side if dice else 4
    grid, words = Grid(side, side) if size is None else Grid.parse(size), load_lexicon(lexicon)
    climbs = _usual_climbs(grid) if climbs is None else climbs
    if climbs < 1 or by not in ("points", "words"):
        raise InputError("Search by points or by words, with at least 1 climb.")
    if dice and grid != Grid(side, side):
        raise IllegalError(f"{dice.title()} dice fill {side}x{side}, not {grid}.")
    min_length = minimum_length(grid.cells, min_length)
    inputs = job_inputs("best", dice, words.language)
    inputs |= {"size": str(grid), "seed": seed, "aim": by, "climbs": climbs}
    inputs |= {"lexicon": words.digest[:16], "minimum": min_length}
    faces = dice.faces_in(words.language) if dice else (_free_die(words),) * grid.cells
    climber = _Climber(
        words, min_length, grid, encode_rows(faces, words.language), by == "words", int(seed)
    )
    peaks = list(run_job(Job("Climbing", inputs, climbs), climber.climb, range(climbs), runner))
    if dice is None:
        peaks = _breed(climber, peaks, runner.jobs if runner else None)
    _, tiles = max(peaks, key=lambda peak: peak[0])
    return solve_board(Board(tiles, grid.columns, words.language), words, min_length)


def _usual_climbs(grid: Grid) -> int:
    """Fewer on larger boards, where a climb has more nudges and each takes longer."""
    return max(4, min(100, round(100 * (16 / grid.cells) ** 2)))


@dataclass(frozen=True)
class _Climber:
    lexicon: Lexicon
    min_length: int
    grid: Grid
    dice: Tiles
    by_words: bool
    seed: int

    def climb(self, number: int) -> Peak:
        return self._anneal(_LONG_CLIMB, np.empty((0, self.grid.cells), np.uint8), number)

    def climb_from_cross(self, couple: tuple[int, Tiles, Tiles]) -> Peak:
        """Parents that are too alike to cross give a short climb from the first of them."""
        number, board, mate = couple
        children = crosses(board, mate)
        starts = children if len(children) else board
        return self._anneal(_SHORT_CLIMB, starts.reshape(-1, self.grid.cells), number)

    def _anneal(self, cooling: _Cooling, starts: Tiles, number: int) -> Peak:
        from anadrome.boggle.kernels.climbing import climb
        from anadrome.boggle.kernels.random import stream_of
        from anadrome.boggle.kernels.walk import new_walk

        value, tiles = climb(
            new_walk(trie_of(self.lexicon, self.min_length), self.grid),
            self.dice,
            stream_of(self.seed, number),
            self.by_words,
            starts,
            cooling.temperatures(self.grid.cells),
        )
        return value, decode(tiles, self.lexicon.language)


def _breed(climber: _Climber, peaks: list[Peak], jobs: int | None) -> list[Peak]:
    """The peaks and all their descendants. Few peaks mean a quick search, with few generations.

    Each generation is short and waits for the last, so it uses no cluster or checkpoint.
    """
    from anadrome.boggle.kernels.random import seed_of

    found, generations = [*peaks], min(len(peaks), _MOST_GENERATIONS)
    language = climber.lexicon.language
    with progress.task("Breeding", generations) as advance:
        for generation in range(generations):
            if generation % _GENERATIONS_A_START == 0:
                population = [*peaks]
            ranked = sorted(population, key=lambda peak: -peak[0])
            boards = (
                encode(tiles, language).reshape(-1, climber.grid.columns) for _, tiles in ranked
            )
            parents = unlike(boards, _PARENTS)
            couples = [
                (number, board, parents[seed_of(climber.seed, "mate", number) % len(parents)])
                for number, board in enumerate(parents, len(found))
            ]
            children = list(map_threads(climber.climb_from_cross, couples, jobs))
            population += children
            found += children
            advance(1)
    return found


def _free_die(lexicon: Lexicon) -> str:
    """A die with every letter of the lexicon, each about as often as its words have it."""
    letters = Counter("".join(lexicon) or lexicon.language.letters[0])
    share = _FREE_FACES / letters.total()
    return "".join(letter * max(1, round(n * share)) for letter, n in sorted(letters.items()))
