"""The kernel cache, in cold and warm processes."""

import os
import subprocess
import sys

from tests.uncompiled import wait_for_exit

CALLER = """
from anadrome.runtime.jit import kernel
from callee import step

@kernel
def answer():
    return step() + 1

print(answer(), len(answer.stats.cache_hits))
"""
CALLEE = "from anadrome.runtime.jit import inline\n@inline\ndef step():\n    return {}\n"


def test_the_cache_is_used_follows_edits_heals_and_is_optional(tmp_path):
    def run(cache=tmp_path / "cache"):
        env = {**os.environ, "NUMBA_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
        return subprocess.check_output([sys.executable, tmp_path / "caller.py"], env=env, text=True)

    (tmp_path / "caller.py").write_text(CALLER)
    (tmp_path / "callee.py").write_text(CALLEE.format(1))
    assert run() == "2 0\n"
    for entry in (tmp_path / "cache").rglob("*.nb?"):
        entry.write_bytes(entry.read_bytes()[:40])
    assert [run(), run()] == ["2 0\n", "2 1\n"]
    (entry,) = (tmp_path / "cache").rglob("*.nbc")
    flipped = bytearray(entry.read_bytes())
    flipped[len(flipped) // 10] ^= 1  # in the machine code, where unpickling notices nothing
    entry.write_bytes(flipped)
    assert run() == "2 0\n"
    (tmp_path / "callee.py").write_text(CALLEE.format(41))
    assert run() == "42 0\n"
    assert run(cache=tmp_path / "caller.py" / "under a file") == "42 0\n"


SUMS = """
import numpy as np
import psutil
from anadrome.runtime.compiling import compile_later
from anadrome.runtime.jit import borrowing_kernel

@borrowing_kernel
def doubled(grid):
    grid[0, 1] = 7
    return grid[0, 0] + grid[0][0]

def main():
    grid = np.array([[200, 0]], np.uint8)
    with compile_later(True):
        print(doubled(grid), grid[0, 1], "compiled" if doubled.signatures else "uncompiled")
    for child in psutil.Process().children():
        print(child.pid)
"""


def test_small_work_runs_at_once_and_a_child_fills_the_cache(tmp_path):
    def run(cache=tmp_path / "cache"):
        env = {**os.environ, "NUMBA_CACHE_DIR": str(cache), "PYTHONPATH": str(tmp_path)}
        del env["ANADROME_COMPILE_FIRST"]
        command = [sys.executable, "-c", "import sums; sums.main()"]
        result, *children = subprocess.check_output(command, env=env, text=True).splitlines()
        return result, children

    (tmp_path / "sums.py").write_text(SUMS)
    assert run(cache=tmp_path / "sums.py" / "under a file") == ("400 7 uncompiled", [])
    result, [child] = run()
    assert result == "400 7 uncompiled"
    wait_for_exit(int(child))
    assert run() == ("400 7 compiled", [])
