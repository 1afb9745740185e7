"""The best strategies that we know for the largest games, each planned and then verified.

python -m benchmarks.records [--wordle GUESSES_FILE] [--mit MIT_1971_FILE] [--peer COMMAND]
"""

import argparse
import json
import re
import shlex
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import ANADROME, checksum, report, timed


def measure(name, lists, search, target, strategy):
    run = timed([*ANADROME, name, "plan", *search.split(), *lists, "--out", strategy, "--json"])
    verified = json.loads(timed([*ANADROME, name, "verify", strategy, *lists, "--json"]).output)
    assert verified["total"] == json.loads(run.output)["total"]
    figures = f"{verified['total']:,} from {verified['opener']} in {run.seconds:.0f} s"
    report(f"  plan {search}", figures, target and f"{target:,} in 600 s")
    return verified["total"], run.seconds


def peer(command, words, seconds, folder):
    """Gives alex1770/wordle the same exact search, and so many seconds."""
    arguments = "-h", words, "-a", words, "-w", "lants"
    try:
        run = subprocess.run(
            [*shlex.split(command), *arguments], cwd=folder, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return f"unfinished at {seconds:.0f} s"
    return re.search(r"First guess lants += +(\d+)", run.stdout.decode())[1]


def main(strategy):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--wordle", help="Wordle's 12,972 original guesses")
    parser.add_argument("--mit", help="the 6,627 words of the MIT Jotto program")
    parser.add_argument("--peer", help="alex1770/wordle's program, with an absolute path")
    options = parser.parse_args()
    plain = {"": "", "--opener narky --width 8 --refine 100": 18_140}
    games = [("Jotto's plain words", "jotto", ["--plain", "--equal"], plain)]
    if options.mit:
        searches = {"": "", "--width 2 --refine 30": 49_150}
        games.append(("Jotto's list of 1971", "jotto", ["--answers", options.mit], searches))
    if options.wordle:
        lists = ["--answers", options.wordle, "--guesses", options.wordle]
        searches = {"--opener lants": "", "--opener lants --exact": 52_896}
        games.append(("Wordle with every word a secret", "wordle", lists, searches))
    timed([*ANADROME, "jotto", "plan", "--plain", "--equal"])  # compiles, if it must
    runs = []
    for label, name, lists, searches in games:
        print(label)
        runs += [measure(name, lists, *each, strategy) for each in searches.items()]
    if options.wordle and options.peer:  # it has one core, so it gets twice our time
        words, seconds = str(Path(options.wordle).resolve()), 2 * runs[-1][1]
        report("  alex1770/wordle", peer(options.peer, words, seconds, strategy.parent))
    checksum(*(total for total, _ in runs))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "strategy")
