"""The first run, `define`, `search`, reading a list and installing one, each as a whole process.

    python -m benchmarks.lexicons [--get nwl csw] [--add /usr/share/dict/french]

It works in an empty home, so nothing is cached or compiled beforehand.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import requests

from anadrome.boggle import Dice
from anadrome.lexicon import load_lexicon, sources
from anadrome.site.pack_folder import FORMAT
from anadrome.study import word_values
from benchmarks.harness import ANADROME, checksum, report, timed
from tests.servers import free_port

QUICK = ["define seta", "search q?a*", "search --from retain?? --grade DC"]


def first_run() -> None:
    """Times `serve` from an empty cache, after the downloads, until the app has all its data."""
    sources.fetch(sources.WORDNET), sources.fetch(sources.WEBSTER)
    port, start = free_port(), time.perf_counter()
    catalogue = f"http://127.0.0.1:{port}/data/{FORMAT}/catalogue.json"
    with subprocess.Popen([*ANADROME, "serve", "--port", str(port)], stdout=subprocess.PIPE) as run:
        try:
            run.stdout.readline()
            report("first run: serving a game", f"{time.perf_counter() - start:.1f} s")
            while requests.get(catalogue, timeout=60).json()["preparing"]:
                time.sleep(0.25)
            report("first run: all data prepared", f"{time.perf_counter() - start:.1f} s", "30 s")
        finally:
            run.kill()


def quick(line: str, target: str = "0.5 s", label: str = "") -> str:
    runs = [timed([*ANADROME, *line.split()]) for _ in range(7)]
    report(label or line, f"{statistics.median(run.seconds for run in runs):.2f} s", target)
    return runs[-1].output


def reading(folder: Path) -> str:
    (path := folder / "words.txt").write_text("\n".join(load_lexicon()))
    return quick(f"search q?a* --lexicon {path}", "", "search q?a* --lexicon FILE (172,820 words)")


def grade_shares(name: str) -> None:
    tables = [word_values(name, dice=dice) for dice in Dice]
    shares = [np.bincount(t.grade, t.expected_points) / t.expected_points.sum() for t in tables]
    figure = f"{np.min(shares):.1%} to {np.max(shares):.1%}"
    report(f"{name}: a grade's share of points", figure, "18% to 22%")


def install(name: str) -> list[object]:
    run = timed([*ANADROME, "lexicon", "get", name, "--json"])
    words = json.loads(run.output)["words"]
    report(f"lexicon get {name} ({words:,} words)", f"{run.seconds:.1f} s")
    runs = [timed([*ANADROME, "define", "seta", "--lexicon", name, "--dice", d]) for d in Dice]
    figure = f"{sum(r.seconds for r in runs):.0f} s, {max(r.megabytes for r in runs):.0f} MB"
    report(f"{name}: its values on all three dice sets", figure, "90 s, 2,000 MB")
    grade_shares(name)
    return [words, quick(f"define seta --lexicon {name}")]


def add(path: str) -> None:
    options = ["--name", "own", "--replace", "--accents", "fold", "--json"]
    run = timed([*ANADROME, "lexicon", "add", path, *options])
    words = json.loads(run.output)["words"]
    report(f"lexicon add {Path(path).name} ({words:,} words)", f"{run.seconds:.1f} s", "10 s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--get", nargs="*", default=["csw"], help="the lexicons to install")
    parser.add_argument("--add", nargs="*", default=[], help="word lists to install, folded")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANADROME_HOME"] = home
        os.environ.pop("NUMBA_CACHE_DIR", None)
        first_run()
        grade_shares("enable")
        checksum([*map(quick, QUICK)], reading(Path(home)), [*map(install, arguments.get)])
        for path in arguments.add:
            add(path)


if __name__ == "__main__":
    main()
