import os
import shutil
import signal
import socket
import time
from pathlib import Path

import pytest

import anadrome
from anadrome import MalformedError, Runner, UnavailableError
from anadrome.boggle import best_board, simulate, simulation
from anadrome.boggle.chances import compute_chances
from anadrome.lexicon import Lexicon
from anadrome.runtime import cluster as cluster_module
from anadrome.runtime.jobs import Job, check_runner, run_job
from tests.clusters import worker
from tests.servers import free_port

WORDS = Lexicon(["TEA", "EAT", "TOE", "NOTE", "STONE"])


def test_a_cluster_gives_the_local_results(cluster, tmp_path):
    (listed := tmp_path / "words.txt").write_text("TEA\ta drink\nTOE\ta digit\nNOTE\ta memo\n")

    def results(runner):
        return (
            simulate(90_000, seed=2, lexicon=WORDS, runner=runner),
            best_board("3x3", seed=2, climbs=5, lexicon=listed, runner=runner),
            compute_chances(WORDS.words, "new", runner=runner).probability.tolist(),
        )

    assert results(Runner(cluster=cluster.address)) == results(Runner(jobs=1))


def test_a_worker_killed_midway_changes_nothing(cluster, monkeypatch):
    monkeypatch.setattr(simulation, "_BOARDS_A_CHUNK", 500)
    local = simulate(30_000, seed=7, lexicon=WORDS)

    def run_and_kill(*arguments):
        for number, result in enumerate(run_job(*arguments)):
            if number == 20:
                os.kill(victim.pid, signal.SIGKILL)
            yield result

    with worker(cluster.address) as victim:
        # The two shared workers must outlive this test, so wait until a third is taking work.
        runner = Runner(cluster=cluster.address)
        while victim.pid not in run_job(Job("", {}, 30), pid_of_worker, range(30), runner):
            assert victim.poll() is None
        monkeypatch.setattr(simulation, "run_job", run_and_kill)
        assert simulate(30_000, seed=7, lexicon=WORDS, runner=runner) == local
        assert victim.wait(10) == -signal.SIGKILL


def test_a_worker_with_another_release_is_refused(cluster, monkeypatch):
    both = f"runs Anadrome {anadrome.__version__} .*, and this is 0.0.9 "
    monkeypatch.setattr(anadrome, "__version__", "0.0.9")
    with pytest.raises(UnavailableError, match=both):
        list(run_job(Job("", {}, 1), abs, [0], Runner(cluster=cluster.address)))


def test_a_worker_with_another_checkout_is_refused_even_if_it_joins_late(cluster, tmp_path):
    copy, version = tmp_path / "anadrome", anadrome.__version__
    shutil.copytree(Path(anadrome.__file__).parent / "runtime", copy / "runtime")
    (copy / "__init__.py").write_text(f"__version__ = {version!r}")
    runner = Runner(cluster=cluster.address)
    both = f"runs Anadrome {version} .*, and this is {version} "
    # Chunks as long as real ones, as Dask may not bother to move short ones to a new worker.
    job = run_job(Job("", {}, 800), time.sleep, [0.25] * 800, runner)
    next(job)
    with worker(cluster.address, os.environ | {"PYTHONPATH": str(tmp_path)}):
        with pytest.raises(UnavailableError, match=both):
            list(job)
        with pytest.raises(UnavailableError, match=both):
            check_runner(runner, {})


def pid_of_worker(chunk):
    return os.getpid()


def test_an_error_in_the_work_comes_back_as_itself(cluster):
    with pytest.raises(MalformedError, match="not a word"):
        list(run_job(Job("", {}, 1), Lexicon, [["a1"]], Runner(cluster=cluster.address)))


def test_an_unreachable_or_silent_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(cluster_module, "_CONNECT_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for port in (free_port(), silent.getsockname()[1]):
            with pytest.raises(UnavailableError, match="No Dask scheduler answers"):
                simulate(1, lexicon=WORDS, runner=Runner(cluster=f"127.0.0.1:{port}"))


def test_a_malformed_address():
    with pytest.raises(MalformedError, match="tcp://"):
        simulate(1, lexicon=WORDS, runner=Runner(cluster="carrier-pigeon://localhost"))
