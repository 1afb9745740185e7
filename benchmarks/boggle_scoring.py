"""`boggle score` beside danvk/hybrid-boggle's C++ scorer, and its memory over a long file.

The peer's command gets a word list and a file of boards, both in lower case, as its last two
arguments. It prints its total of points, and the seconds that the scoring alone took.
"""

import argparse
import json
import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from anadrome.boggle import roll
from anadrome.lexicon import load_lexicon
from benchmarks.harness import ANADROME, checksum, report, timed


def ours(boards, jobs):
    run = timed([*ANADROME, "boggle", "score", str(boards), "--jobs", str(jobs), "--json"])
    totals = json.loads(run.output)
    return totals["points"], totals["seconds"], run.megabytes


def theirs(peer, words, boards):
    points, seconds = timed([*shlex.split(peer), str(words), str(boards)]).output.split()
    return int(points), float(seconds)


def main(folder):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the peer's command")
    parser.add_argument("--boards", type=int, default=400_000)
    parser.add_argument("--long", type=int, default=10_000_000, help="boards in the memory run")
    options = parser.parse_args()
    words, boards, long = folder / "words", folder / "boards", folder / "long"
    words.write_text("\n".join(load_lexicon()).lower() + "\n")
    lines = "".join(f"{roll(f'N3E{seed}')}\n" for seed in range(options.boards)).lower()
    boards.write_text(lines)

    # The best of three, in turns, so that a slow spell of the machine favours no one.
    rounds = [
        (ours(boards, 1), ours(boards, 2), options.peer and theirs(options.peer, words, boards))
        for _ in range(3)
    ]
    totals = {run[0] for runs in rounds for run in runs if run}
    assert len(totals) == 1, f"The totals differ: {totals}"
    one, two = (options.boards / min(runs[side][1] for runs in rounds) for side in (0, 1))
    report("Anadrome, one core", f"{one:,.0f} boards/s")
    report("Anadrome, two cores", f"{two:,.0f} boards/s")
    report("two cores over one", f"{two / one:.2f}x", "1.8x")
    if options.peer:
        peer = options.boards / min(runs[2][1] for runs in rounds)
        report("hybrid-boggle, one core, equal totals", f"{peer:,.0f} boards/s")
        report("Anadrome over hybrid-boggle", f"{one / peer:.2f}x", "12x")
    if copies := options.long // options.boards:
        with long.open("w") as file:
            file.writelines([lines] * copies)
        megabytes = ours(long, 2)[2]
        report(f"memory for {copies * options.boards:,} boards", f"{megabytes:.0f} MB", "400 MB")
    checksum(*totals)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
