"""What the benchmarks share: timing a whole process, and printing a figure beside its target."""

import hashlib
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ANADROME = [str(Path(sys.executable).with_name("anadrome"))]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def timed(command: list[str], cwd: Path | None = None) -> Run:
    """Runs a command to its end, and measures its wall time and peak memory (on Linux)."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} failed with status {process.returncode}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def report(label: str, figure: str, target: str = "") -> None:
    print(f"{label:<48}{figure:>22}" + (f"   target: {target}" if target else ""), flush=True)


def checksum(*results: object) -> None:
    """Prints a digest of what was computed, to show that two runs did the same work."""
    report("checksum", hashlib.sha256(repr(results).encode()).hexdigest()[:16])
