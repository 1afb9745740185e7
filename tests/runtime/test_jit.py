"""The kernel cache, in cold and warm processes."""

import os
import subprocess
import sys

import pytest

CALLER = """
from contextlib import nullcontext
from anadrome.runtime import progress
from anadrome.runtime.jit import kernel
from callee import step

progress.show_with(lambda description, total: nullcontext(print(description)))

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
    assert run() == "Compiling\n2 0\n"
    for entry in (tmp_path / "cache").rglob("*.nb?"):
        entry.write_bytes(entry.read_bytes()[:40])
    assert [run(), run()] == ["Compiling\n2 0\n", "2 1\n"]
    (entry,) = (tmp_path / "cache").rglob("*.nbc")
    flipped = bytearray(entry.read_bytes())
    flipped[len(flipped) // 10] ^= 1  # in the machine code, where unpickling notices nothing
    entry.write_bytes(flipped)
    assert run() == "Compiling\n2 0\n"
    (tmp_path / "callee.py").write_text(CALLEE.format(41))
    assert run() == "Compiling\n42 0\n"
    assert run(cache=tmp_path / "caller.py" / "under a file") == "Compiling\n42 0\n"


@pytest.mark.parametrize(
    "command", ["boggle simulate --boards 9", "jotto hint below:4", "hangman hint _a_e"]
)
def test_a_disabled_compiler_is_named(command):
    env = {**os.environ, "NUMBA_DISABLE_JIT": "1"}
    command = [sys.executable, "-m", "anadrome", *command.split()]
    ended = subprocess.run(command, env=env, text=True, capture_output=True)
    assert ended.returncode == 1
    assert ended.stderr.startswith("Error: NUMBA_DISABLE_JIT is set")
