import os
import signal
import threading

import pytest

from anadrome import InputError, Runner
from anadrome.guessing import Opener, plan, rank
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import some_words


@pytest.fixture(scope="module")
def game():
    words = some_words(200)
    return Wordle(answers=words[:120], guesses=words)


@pytest.fixture(scope="module")
def ranked(game):
    return rank(game, exact=True)


def test_the_top_is_the_head_of_the_whole_ranking(game, ranked):
    assert ranked == sorted(ranked, key=lambda opener: (opener.total, opener.word))
    assert len(ranked) == 200
    for top, jobs in [(1, 1), (7, 3), (999, 2)]:
        assert rank(game, exact=True, top=top, runner=Runner(jobs=jobs)) == ranked[:top]


def test_greedy_totals_are_those_of_the_plans(game):
    for opener in rank(game, openers=game.guesses[:3]):
        assert opener == Opener(opener.word, plan(game, opener=opener.word).total, proven=False)


def test_a_checkpoint_resumes_and_belongs_to_its_inputs(game, ranked, tmp_path, caplog):
    caplog.set_level("INFO", "anadrome")
    path = tmp_path / "checkpoint"
    assert rank(game, exact=True, top=5, runner=Runner(checkpoint=path)) == ranked[:5]
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert rank(game, exact=True, top=5, runner=Runner(checkpoint=path)) == ranked[:5]
    assert "Resumed" in caplog.text
    with pytest.raises(InputError, match="top"):
        rank(game, exact=True, top=6, runner=Runner(checkpoint=path))


def test_a_cluster_gives_the_same_ranking(game, ranked, cluster):
    assert rank(game, exact=True, top=5, runner=Runner(cluster=cluster.address)) == ranked[:5]


def test_ctrl_c_stops_the_searches_too(ranked):
    before = set(threading.enumerate())
    endless = Jotto(answers=some_words(500))
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        rank(endless, exact=True)
    for thread in set(threading.enumerate()) - before:
        thread.join(timeout=30)
        assert not thread.is_alive()
