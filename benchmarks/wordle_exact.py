"""Exact Wordle: the known optimal totals, the top openers beside a peer, and the whole proof.

    python -m benchmarks.wordle_exact FOLDER [--parts totals top proof] [--peer COMMAND]

FOLDER holds original-answers.txt, original-guesses.txt, nyt-answers.txt, nyt-guesses.txt and
optimal-totals.csv (lists, mode, opener, total). The peer's command is alex1770/wordle's program.
"""

import argparse
import csv
import json
import re
import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import ANADROME, checksum, report, timed


def lists(folder, name):
    return [str((folder / f"{name}-{kind}.txt").resolve()) for kind in ("answers", "guesses")]


def wordle(folder, name, *arguments):
    answers, guesses = lists(folder, name)
    words = "--answers", answers, "--guesses", guesses
    run = timed([*ANADROME, "wordle", *map(str, arguments), *words, "--json"])
    return run, json.loads(run.output)


def totals(options, rows, scratch):
    """Plans each row's strategy, and verifies its file."""
    found, slowest = [], 0
    for row in rows:
        game, hard = (options.folder, row["lists"]), ["--hard"] * (row["mode"] == "hard")
        planning = "plan", "--exact", "--opener", row["opener"], "--out", scratch / "strategy"
        run, planned = wordle(*game, *planning, *hard)
        _, verified = wordle(*game, "verify", scratch / "strategy", *hard)
        assert planned["proven"], row
        assert planned["total"] == verified["total"] == int(row["total"]), (row, planned)
        found.append(verified["total"])
        slowest = max(slowest, run.seconds)
    report("optimal totals matched and verified", f"{len(found)} of {len(rows)}", "all")
    report("the slowest of those plans", f"{slowest:.1f} s")
    return found


def top(options, rows, scratch):
    """Ranks the best openers of the original lists, as whole processes."""
    rows = [row for row in rows if (row["lists"], row["mode"]) == ("original", "normal")]
    known = {row["opener"].lower(): int(row["total"]) for row in rows}
    (scratch / "openers").write_text("\n".join(known) + "\n")
    seconds = {}
    for jobs in (2, 1):
        ranking = "rank", "--exact", "--openers", scratch / "openers", "--jobs", jobs
        runs = [wordle(options.folder, "original", *ranking) for _ in range(3)]
        run, ranked = min(runs, key=lambda each: each[0].seconds)
        assert {each["word"].lower(): each["total"] for each in ranked["openers"]} == known
        figures = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
        report(f"top {len(known)} openers, --jobs {jobs}", figures, "under 2 GB")
        seconds[jobs] = run.seconds
    if options.peer:
        answers, guesses = lists(options.folder, "original")
        arguments = "-h", answers, "-a", guesses, "-s", "-t", str(scratch / "openers")
        run = timed([*shlex.split(options.peer), *arguments], cwd=scratch)
        theirs = re.findall(r"First guess (\w+) += +(\d+)", run.output)
        assert {word: int(total) for word, total in theirs} == known
        report("alex1770/wordle, equal totals", f"{run.seconds:.1f} s, {run.megabytes:.0f} MB")
        report(
            "Anadrome over it, two cores", f"{run.seconds / seconds[2]:.1f}x", "3x, aiming for 10x"
        )
        report("Anadrome over it, one core", f"{run.seconds / seconds[1]:.1f}x")
    return known


def proof(options, rows, scratch):
    """Proves that SALET is the best opener on the original lists, and TARSE for the likely ones."""
    run, ranked = wordle(options.folder, "original", "rank", "--exact", "--top", 1)
    assert ranked["openers"] == [{"word": "SALET", "total": 7920, "proven": True}]
    report("the whole proof", f"{run.seconds:.1f} s, {run.megabytes:.0f} MB", "15 s")
    likely = timed([*ANADROME, "wordle", "rank", "--exact", "--top", "1", "--json"])
    [best] = json.loads(likely.output)["openers"]
    assert (best["word"], round(best["weighted_mean"], 4)) == ("TARSE", 3.4580)
    report("the same for the likely secrets", f"{likely.seconds:.1f} s, {likely.megabytes:.0f} MB")
    report("that over the first", f"{likely.seconds / run.seconds:.1f}x", "3x")
    return ranked


def main(scratch):
    parts = {part.__name__: part for part in (totals, top, proof)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--rows", type=int, help="use only the first so many known totals")
    parser.add_argument("--peer", help="the peer's command, with an absolute path")
    options = parser.parse_args()
    with (options.folder / "optimal-totals.csv").open() as file:
        rows = list(csv.DictReader(file))[: options.rows]
    wordle(options.folder, "original", "plan", "--width", 4)  # compiles, if it must
    timed([*ANADROME, "wordle", "hint", "crane:BYBBG"])  # and for weights
    checksum(*(parts[name](options, rows, scratch) for name in options.parts))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
