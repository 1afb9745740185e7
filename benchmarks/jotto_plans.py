"""Jotto's totals with lookahead, on ENABLE's plain words and on the list of 1971.

python -m benchmarks.jotto_plans [MIT_1971_FILE]
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import ANADROME, checksum, report, timed


def measure(label, game, width, target, strategy):
    planning = "plan", "--width", str(width), "--out", str(strategy)
    run = timed([*ANADROME, "jotto", *planning, *game, "--json"])
    verified = timed([*ANADROME, "jotto", "verify", str(strategy), *game, "--json"])
    total = json.loads(verified.output)["total"]
    assert total == json.loads(run.output)["total"]
    report(f"{label}, width {width}", f"{total:,} in {run.seconds:.1f} s", target)
    return total


def main(strategy):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mit", nargs="?", help="the 6,627 words of the MIT Jotto program")
    options = parser.parse_args()
    games = [("plain words", ["--plain"], 6, "18,200 in 60 s")]
    if options.mit:
        games.append(("the list of 1971", ["--answers", options.mit], 4, "49,649 in 60 s"))
    timed([*ANADROME, "jotto", "plan", "--plain"])  # compiles, if it must
    totals = []
    for label, game, width, target in games:
        totals.append(measure(label, game, 1, "", strategy))
        totals.append(measure(label, game, width, target, strategy))
    checksum(*totals)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "strategy")
