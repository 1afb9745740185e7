import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import AnadromeError, IllegalError, InputError, Runner, UnavailableError
from anadrome.runtime.jobs import Job, run_job
from anadrome.runtime.threads import thread_count

JOB = Job("Squaring", {"job": "squares", "seed": 1}, 5)
SQUARES = [[0, [0, 0]], [1, [1, 1]], [4, [2, 2]], [9, [3, 3]], [16, [4, 4]]]


def squares(checkpoint, job=JOB):
    """The results, and the chunks that had to be worked for them."""
    worked = []

    def work(chunk):
        worked.append(chunk)
        return [chunk**2, np.full(2, chunk, np.int32)]

    results = run_job(job, work, range(5), Runner(checkpoint=checkpoint, jobs=2))
    return [[square, array.tolist()] for square, array in results], sorted(worked)


def test_results_come_in_order_and_are_not_worked_twice(tmp_path):
    assert squares(None) == squares(tmp_path / "run") == (SQUARES, [0, 1, 2, 3, 4])
    assert squares(tmp_path / "run") == (SQUARES, [])


def test_a_checkpoint_cut_at_any_byte_resumes(tmp_path):
    path = tmp_path / "run"
    squares(path)
    whole = path.read_bytes()
    for size in range(len(whole)):
        path.write_bytes(whole[:size])
        kept = max(0, whole[:size].count(b"\n") - 1)
        assert squares(path) == (SQUARES, list(range(kept, 5)))
        assert path.read_bytes() == whole


@given(place=st.integers(0, 400), junk=st.binary(min_size=1, max_size=4))
def test_a_damaged_checkpoint_is_mended_or_refused(tmp_path_factory, place, junk):
    path = tmp_path_factory.mktemp("damaged") / "run"
    squares(path)
    whole = path.read_bytes()
    path.write_bytes(damaged := whole[:place] + junk + whole[place + len(junk) :])
    try:
        assert squares(path)[0] == SQUARES
    except AnadromeError:
        assert path.read_bytes() == damaged


@given(order=st.lists(st.integers(1, 5), max_size=7))
def test_records_moved_repeated_or_left_out_are_worked_again(tmp_path_factory, order):
    path = tmp_path_factory.mktemp("shuffled") / "run"
    squares(path)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[number] for number in [0, *order]))
    assert squares(path)[0] == SQUARES


def test_a_checkpoint_saved_by_a_windows_editor_resumes(tmp_path):
    squares(path := tmp_path / "run")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert squares(path) == (SQUARES, [])


def test_version_1_opens(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "checkpoint-v1.txt", tmp_path / "run")
    assert squares(tmp_path / "run") == (SQUARES, [3, 4])


def test_another_runs_checkpoint_is_refused_untouched(tmp_path):
    squares(tmp_path / "run")
    before = (tmp_path / "run").read_bytes()
    with pytest.raises(IllegalError, match="its seed is 1, not 2"):
        squares(tmp_path / "run", Job("Squaring", {"job": "squares", "seed": 2}, 5))
    assert (tmp_path / "run").read_bytes() == before


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("my notes", "not a checkpoint"),
        ("[1, 2]\n", "not a checkpoint"),
        ('{"format": "anadrome-checkpoint", "version": 2}\n', "newer"),
    ],
)
def test_other_files_are_refused_untouched(tmp_path, text, said):
    (tmp_path / "run").write_text(text)
    with pytest.raises(InputError, match=said):
        squares(tmp_path / "run")
    assert (tmp_path / "run").read_text() == text


def test_two_runs_cannot_share_a_checkpoint(tmp_path):
    first = run_job(JOB, abs, range(5), Runner(checkpoint=tmp_path / "run"))
    next(first)
    with pytest.raises(UnavailableError, match="Another run"):
        squares(tmp_path / "run")
    first.close()


def test_a_killed_run_resumes_past_a_torn_record(cli, tmp_path):
    (tmp_path / "words").write_text("tea\ntoe\nnote\nstone\n")
    job = ["boggle", "simulate", "--boards", "800000", "--lexicon", tmp_path / "words", "--json"]
    whole, path = cli(*job).json, tmp_path / "run"
    command = [sys.executable, "-m", "anadrome", *job, "--jobs", "1", "--checkpoint", path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        while not path.exists() or path.read_bytes().count(b"\n") < 4:
            assert run.poll() is None
            time.sleep(0.005)
        run.kill()
    path.write_bytes(path.read_bytes()[:-7])
    resumed = cli(*job, "--checkpoint", path)
    assert resumed.json == whole
    assert "Resumed after" in resumed.err


def test_far_more_jobs_than_cores_start_only_a_few_threads():
    assert thread_count(100_000) == 4 * thread_count()
