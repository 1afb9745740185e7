"""The plan for the likely secrets, on the answers that the Times has really used.

    python -m benchmarks.wordle_likely FOLDER

FOLDER holds played.csv (day, answer), nyt-answers.txt, nyt-guesses.txt and optimal-totals.csv.
"""

import argparse
import csv
import json
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.harness import ANADROME, checksum, report, timed


def rows(path):
    with path.open() as file:
        return list(csv.DictReader(file))


def likely_plan(folder, scratch):
    run = timed([*ANADROME, "wordle", "plan", "--out", scratch / "plan", "--json"])
    lines = [line.split(",") for line in (scratch / "plan").read_text().split()]
    guesses = {line[-1]: len(line) for line in lines}
    played = [row["answer"] for row in rows(folder / "played.csv")]
    covered = [guesses[word] for word in played if word in guesses]
    listed = (folder / "nyt-answers.txt").read_text().upper().split()
    report("played answers covered", f"{len(covered)} of {len(played)}", "all")
    report("mean over those", f"{fmean(covered):.4f}")
    report("mean over the Times' list", f"{fmean(guesses[word] for word in listed):.4f}", "3.46")
    report("weighted mean", f"{json.loads(run.output)['weighted_mean']:.4f}")
    report(f"worst over all {len(guesses):,} secrets", str(max(guesses.values())), "6")
    report("planned in", f"{run.seconds:.1f} s", "60 s")
    return guesses


def equal_weights(folder, scratch):
    """Equal weights must give the totals that Alex Selby proved."""
    words = (folder / "nyt-answers.txt").read_text().split()
    (scratch / "weights").write_text("".join(f"{word} 0.5\n" for word in words))
    known = [row for row in rows(folder / "optimal-totals.csv") if row["lists"] == "nyt"]
    for row in known:
        game = "--weights", scratch / "weights", *["--hard"] * (row["mode"] == "hard")
        planning = "plan", "--exact", "--opener", row["opener"], "--json"
        run = timed([*ANADROME, "wordle", *planning, *game])
        assert json.loads(run.output)["total"] == int(row["total"]), row
    report("optimal totals matched with equal weights", f"{len(known)} of {len(known)}", "all")


def main(scratch):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    equal_weights(folder, scratch)  # this also compiles, if it must
    checksum(likely_plan(folder, scratch))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
