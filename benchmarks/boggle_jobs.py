"""`boggle simulate`, `boggle best`, and what the job runner adds to each chunk."""

import argparse
import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from anadrome import Runner
from anadrome.boggle.chances import chances
from anadrome.runtime.jobs import Job, run_job
from benchmarks.harness import ANADROME, checksum, report, timed
from tests.clusters import running_cluster


def boggle(command):
    run = timed([*ANADROME, "boggle", *command.split(), "--json"])
    return run, json.loads(run.output)


def simulate():
    boggle("simulate --boards 1")
    small, _ = boggle("simulate --boards 1000000 --seed 1")
    run, found = boggle("simulate --boards 10000000 --seed 1")
    report("simulate 10 million New-dice boards", f"{run.seconds:.1f} s", "40 s")
    report("memory for 1 and 10 million", f"{small.megabytes:.0f}, {run.megabytes:.0f} MB")
    seen = {row["word"]: row["probability"] for row in found["words"] if row["boards"] >= 100}
    probability, error = chances(list(seen), "new")
    spread = np.hypot(error, np.sqrt(probability * (1 - probability) / found["boards"]))
    slips = (list(seen.values()) - probability) / spread
    report(f"{len(seen):,} counts against `values`, in errors", f"spread {slips.std():.2f}", "1")
    report("counts within three errors", f"{np.mean(abs(slips) < 3):.2%}", "99.7%")
    return found["mean_points"]


def best():
    """Whole default runs, against the best boards known under ENABLE (danvk/hybrid-boggle's)."""
    boggle("best --climbs 1")
    return [*ten_seeds("--size 4x4", 3623, "10"), *ten_seeds("--size 5x5 --min 3", 10_397, "8")]


def ten_seeds(options, known, target):
    runs = []
    for seed in range(10):
        run, found = boggle(f"best {options} --seed {seed}")
        report(f"  seed {seed}: {found['board']}", f"{found['points']:,} in {run.seconds:.1f} s")
        runs.append((found["points"], run.seconds))
    points, seconds = zip(*runs, strict=True)
    reached = sum(total >= known for total in points)
    report(f"best {options}: seeds with {known:,}", f"{reached} of 10", target)
    report(f"best {options}: the slowest seed", f"{max(seconds):.1f} s", "60 s")
    return points


def overhead():
    with running_cluster() as cluster, TemporaryDirectory() as folder:
        runners = {
            "threads": Runner(),
            "threads and a checkpoint": Runner(checkpoint=Path(folder) / "run"),
            "Dask, two workers": Runner(cluster=cluster.address),
        }
        for name, runner in runners.items():
            start = time.perf_counter()
            total = sum(run_job(Job("Nothing", {}, 2000), abs, range(2000), runner))
            report(f"overhead a chunk: {name}", f"{(time.perf_counter() - start) / 2:.2f} ms")
    return total


if __name__ == "__main__":
    parts = {part.__name__: part for part in (simulate, best, overhead)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    checksum([parts[name]() for name in parser.parse_args().only])
