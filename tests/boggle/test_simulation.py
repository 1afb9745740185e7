import shutil
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from anadrome import InputError, Runner
from anadrome.boggle import Board, Distribution, best_board, simulate, simulation
from anadrome.boggle.arrays import encode_rows
from anadrome.boggle.chances import chances
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.random import stream_of
from anadrome.boggle.kernels.tallying import cell_points, new_tally, tally_boards
from anadrome.boggle.kernels.trie import trie_of
from anadrome.boggle.kernels.walk import new_walk
from anadrome.lexicon import Lexicon
from anadrome.lexicon.language import ENGLISH
from tests.boggle import twins


@pytest.fixture(scope="module")
def rolled():
    return simulate(50_000, seed=1)


def test_word_counts_agree_with_the_table_of_chances(rolled):
    words = list(rolled.boards_with)[:2000]
    seen = np.array([rolled.boards_with[word] for word in words]) / rolled.boards
    probability, error = chances(words, "new")
    slips = (seen - probability) / np.hypot(error, np.sqrt(probability / rolled.boards))
    assert np.abs(slips).max() < 5
    assert slips.std() == pytest.approx(1, abs=0.2)


def test_the_reports_agree_with_each_other(rolled):
    points = sum(twins.points(word) * boards for word, boards in rolled.boards_with.items())
    assert rolled.points.mean == pytest.approx(points / 50_000)
    assert rolled.words.mean == pytest.approx(sum(rolled.lengths.values()))
    corner, edge, centre = (rolled.cell_values[cell] for cell in (0, 1, 5))
    assert corner < edge < centre
    assert rolled.cell_values == pytest.approx(rolled.cell_values[::-1], rel=0.03)


def test_a_cell_is_worth_each_word_with_a_path_through_it_once():
    # On 2x2 all cells touch, so the dice's order changes only which cell is which.
    lexicon = Lexicon(["AAB", "ABA", "AAA", "QUAB"])
    trie = trie_of(lexicon, 3)
    walk = new_walk(trie, Grid(2, 2))
    tally = new_tally(walk, 1)
    tally_boards(walk, encode_rows(["A", "A", "B", "Q"], ENGLISH), stream_of(0), tally)
    assert tally.points[0] == twins.score(Board("AABQ", 2), lexicon) == 3
    assert sorted(cell_points(tally, 4)) == [1, 3, 3, 3]


def test_the_seed_alone_decides(monkeypatch):
    monkeypatch.setattr(simulation, "_BOARDS_A_CHUNK", 100)
    one, two = (simulate(950, dice="big", seed=3, runner=Runner(jobs=n)) for n in (1, 2))
    assert one == two != simulate(950, dice="big", seed=4)
    assert sum(one.points.boards.values()) == 950
    assert min(one.lengths) == 4


def test_a_distribution():
    distribution = Distribution({1: 2, 3: 1, 11: 1})
    assert distribution.mean == 4
    assert distribution.error == pytest.approx(np.std([1, 1, 3, 11], ddof=1) / 2)
    assert [distribution.percentile(p) for p in (0, 50, 51, 100)] == [1, 1, 3, 11]


def test_plots(rolled, tmp_path):
    rolled.plot(tmp_path / "dice.svg")
    assert "50,000 boards of New dice" in (tmp_path / "dice.svg").read_text()
    with pytest.raises(InputError, match="png"):
        rolled.plot(tmp_path / "dice.txt")


def test_a_lexicon_that_is_never_rolled():
    empty = simulate(10, lexicon=Lexicon(["ZZZ"]))
    assert (empty.points.mean, empty.boards_with, empty.lengths) == (0, {}, {})


@pytest.mark.parametrize("percent", [-1, 101])
def test_a_percentile_is_from_0_to_100(percent):
    with pytest.raises(InputError, match="0 to 100"):
        Distribution({1: 2}).percentile(percent)


@pytest.mark.parametrize(
    ("sample", "job"),
    [
        ("checkpoint-simulate-v1.txt", partial(simulate, 50_000)),
        ("checkpoint-best-v1.txt", partial(best_board, "2x3", climbs=2)),
    ],
)
def test_a_released_checkpoint_holds_what_a_fresh_run_would(tmp_path, sample, job):
    """If chunks or draws change, a resumed run would mix two methods without a word."""
    job = partial(job, seed=1, lexicon=["TEA", "TOE", "NOTE", "STONE"])
    shutil.copy(Path(__file__).parents[1] / "fixtures" / sample, tmp_path / "run")
    before = (tmp_path / "run").read_bytes()
    assert job(runner=Runner(checkpoint=tmp_path / "run")) == job()
    assert (tmp_path / "run").read_bytes().startswith(before)
