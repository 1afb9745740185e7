"""How much of ENABLE and CSW is defined, and how fast; then two samples of lines to read.

    python -m benchmarks.definitions [--seed S] [--sample N] [--csw]

The cache is prepared afresh in a temporary home, from sources that are already fetched.
"""

import argparse
import os
import random
import shutil
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from anadrome.boggle import Dice, word_points
from anadrome.boggle.chances import chances
from anadrome.lexicon import Lexicon, load_lexicon, sources
from anadrome.lexicon.definitions import define, define_all, prepare
from anadrome.study import word_values
from benchmarks.harness import checksum, report


def expected_points():
    """Each playable word's expected points on New dice."""
    words = [word for word in load_lexicon() if len(word) >= 3]
    probabilities = chances(words, Dice.NEW).probability.tolist()
    return {w: p * word_points(w) for w, p in zip(words, probabilities, strict=True)}


def csw_words():
    return (sources.fetch(sources.CSW) / "words_alpha.txt").read_text("ascii").upper().split()


def report_csw():
    """The first run is slow, as it estimates the chances of the words that ENABLE lacks."""
    values = word_values(Lexicon(csw_words()))
    defined = {definition.word for definition in define_all(values.lexicon)}
    points = values.expected_points
    share = points[[word in defined for word in values]].sum() / points.sum()
    report("CSW's expected points defined", f"{share:.2%}", "97%")


def by_value(points):
    return sorted(points, key=points.get, reverse=True)


def seconds(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def move_home(home):
    fetched = {source: sources.fetch(source) for source in (sources.WORDNET, sources.WEBSTER)}
    os.environ["ANADROME_HOME"] = str(home)
    for source, folder in fetched.items():
        shutil.copytree(folder, source.folder)


def report_speed(chance):
    """Returns each defined word's line and source."""
    _, preparing = seconds(prepare)
    lines, bulk = seconds(lambda: {d.word: (d.line, d.source) for d in define_all()})
    one = [seconds(lambda w=w: define(w))[1] for w in chance.sample(load_lexicon().words, 200)]
    report("prepare the cache", f"{preparing:.1f} s")
    report("define every word", f"{bulk:.1f} s")
    report("both", f"{preparing + bulk:.1f} s", "about 15 s")
    report("one look-up, median", f"{statistics.median(one) * 1000:.2f} ms")
    return lines


def report_coverage(lines, points):
    shares = Counter()
    for word, (_, source) in lines.items():
        shares[source] += points.get(word, 0)
    total = sum(points.values())
    report("expected points defined", f"{shares.total() / total:.2%}", "95%")
    for source, share in shares.most_common():
        report(f"  line from: {source}", f"{share / total:.2%}")
    top = sum(word in lines for word in by_value(points)[:1000])
    report("of the 1,000 most valuable words", f"{top:,}", "990")
    report("words defined", f"{len(lines):,} ({len(lines) / len(load_lexicon()):.1%})")
    report(
        "median line",
        f"{statistics.median(len(line) for line, _ in lines.values()):.0f} characters",
    )


def print_sample(title, words, lines):
    print(f"\n{title}")
    for word in words:
        print(f"{word:<18}{lines[word][1]:<15}{lines[word][0]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=90417)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--csw", action="store_true", help="measure CSW too")
    arguments = parser.parse_args()
    if arguments.csw:
        report_csw()
    chance, size, points = random.Random(arguments.seed), arguments.sample, expected_points()
    with tempfile.TemporaryDirectory() as home:
        move_home(Path(home))
        lines = report_speed(chance)
    report_coverage(lines, points)
    checksum(lines)
    words = list(lines)
    print_sample("Drawn evenly", chance.sample(words, size), lines)
    weights = [points.get(word, 0) for word in words]
    print_sample("Drawn by expected points", chance.choices(words, weights, k=size), lines)
