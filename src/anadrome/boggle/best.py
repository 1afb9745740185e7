"""Searching for the richest board."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from anadrome.boggle.arrays import decode, encode_rows
from anadrome.boggle.board import Board
from anadrome.boggle.dice import Dice
from anadrome.boggle.grid import Grid
from anadrome.boggle.rules import minimum_length
from anadrome.boggle.solver import Solution, solve_board
from anadrome.boggle.trie import trie_of
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import IllegalError, InputError
from anadrome.runtime.jobs import Inputs, Job, run_job
from anadrome.runtime.runner import Runner

_NUDGES_A_CELL = 800
_HOTTEST, _COLDEST = 0.56, 0.32  # over the number of cells, as one cell sways a large board less
_STRIP = 150  # faces on the die that stands for a free choice of letter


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
    """The richest board that a number of climbs find, each from a random start. It is no proof.

    `size` is rows by columns, like "4x4", the default. With `dice`, only boards that they can
    roll are tried. The seed alone decides the result.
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
    inputs: Inputs = {"job": "boggle best", "size": str(grid), "seed": seed, "aim": by}
    inputs |= {"dice": dice, "climbs": climbs, "lexicon": words.digest[:16], "minimum": min_length}
    work = _Climber(words, min_length, grid, dice, by == "words", int(seed))
    peaks = run_job(Job("Climbing", inputs, climbs), work, range(climbs), runner)
    _, tiles = max(peaks, key=lambda peak: peak[0])
    return solve_board(Board(tiles, grid.columns), words, min_length)


def _usual_climbs(grid: Grid) -> int:
    """Fewer on larger boards, where a climb has more nudges and each takes longer."""
    return max(4, min(100, round(100 * (16 / grid.cells) ** 2)))


@dataclass(frozen=True)
class _Climber:
    lexicon: Lexicon
    min_length: int
    grid: Grid
    dice: Dice | None
    by_words: bool
    seed: int

    def __call__(self, number: int) -> tuple[int, str]:
        from anadrome.boggle.kernels.climbing import climb
        from anadrome.boggle.kernels.random import stream_of
        from anadrome.boggle.kernels.walk import new_walk

        cells = self.grid.cells
        faces = self.dice.faces if self.dice else [_free_die(self.lexicon)] * cells
        value, tiles = climb(
            new_walk(trie_of(self.lexicon, self.min_length), self.grid),
            encode_rows(faces),
            stream_of(self.seed, number),
            self.by_words,
            np.geomspace(_HOTTEST, _COLDEST, _NUDGES_A_CELL * cells) / cells,
        )
        return value, decode(tiles)


@lru_cache(maxsize=1)
def _free_die(lexicon: Lexicon) -> str:
    """A die with every letter of the lexicon, each about as often as its words have it."""
    letters = Counter("".join(lexicon) or "A")
    share = _STRIP / letters.total()
    return "".join(letter * max(1, round(n * share)) for letter, n in sorted(letters.items()))
