"""Each language's lexicon: its install, its values, its poor boards, and a draw of its words.

    python -m benchmarks.languages [CODE...] [--french /usr/share/dict/french] [--seed 31] [--pack]

It works in an empty home. The draw is of 100 words by their expected points on 4x4 boards, for a
speaker to read.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import numpy as np

from anadrome.boggle import simulate, word_points
from anadrome.boggle.games import ENOUGH_WORDS
from anadrome.lexicon import Lexicon, load_lexicon, sources
from anadrome.lexicon.offers import OFFERS
from anadrome.lexicon.words import form_of
from anadrome.site.pack import Pack
from anadrome.study import word_values
from benchmarks.harness import ANADROME, checksum, report, timed

CODES = [name for name, offer in OFFERS.items() if offer.dictionary]
BOARDS = 20_000


def install(code):
    OFFERS[code].path()  # the downloads are not timed
    if code == "de":
        sources.fetch(sources.GERMAN_NOUNS)
    run = timed([*ANADROME, "lexicon", "get", code, "--json"])
    lexicon, figure = load_lexicon(code), f"{run.seconds:.0f} s, {run.megabytes:,.0f} MB"
    report(f"{code}: lexicon get ({len(lexicon):,} words)", figure, "30 s")
    return lexicon


def values(lexicon, target):
    start, cpu = time.perf_counter(), time.process_time()
    found = word_values(lexicon)
    times = f"{time.perf_counter() - start:.1f} s, {time.process_time() - cpu:.0f} s CPU"
    report(f"{lexicon.name}: values on the 4x4 dice", times, target)
    valuable = np.argsort(-found.expected_points)[:5000]
    worst = (found.error[valuable] / found.probability[valuable]).max()
    report(f"{lexicon.name}: largest error in the top 5,000", f"{worst:.2%}", "0.3%")
    return f"{found.probability.sum():.6f}"


def sizes(code):
    pack = Pack([code])
    pack.make_all()
    (row,) = pack.catalogue()["lexicons"]
    size = {name: (pack.folder.path / name).stat().st_size for name in pack.files()}
    report(f"{code}: its graph", f"{sum(map(size.get, row['graph'])) / 1e3:.0f} KB", "450 KB")
    report(f"{code}: its whole pack", f"{sum(size.values()) / 1e6:.1f} MB", "8 MB")


def poor_share(run):
    poor = sum(boards for words, boards in run.words.boards.items() if words < ENOUGH_WORDS)
    return f"{poor / run.boards:.1%}"


def draw(lexicon, run, seed):
    """100 different words, each as likely as its share of a board's points."""
    words = sorted(run.boards_with)
    points = np.array([run.boards_with[word] * word_points(word) for word in words])
    rows = np.random.default_rng(seed).choice(len(points), 100, False, points / points.sum())
    return [form_of(lexicon, words[row]).spellings[0] for row in sorted(rows)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("codes", nargs="*", metavar="CODE", help="all, unless --french is given")
    parser.add_argument("--french", type=Path, help="Debian's list, from the package wfrench")
    parser.add_argument("--seed", type=int, default=31, help="decides the words that are drawn")
    parser.add_argument("--pack", action="store_true", help="also build and weigh the app's files")
    options = parser.parse_args()
    english, results = f"{poor_share(simulate(BOARDS))} in English", []
    word_values(Lexicon(["MOT"], language="fr"))  # compiles the kernel
    if options.french:
        results.append(values(load_lexicon(options.french, language="fr"), "15 s"))
    for code in options.codes or ([] if options.french else CODES):
        lexicon = install(code)
        results += [lexicon.digest, values(lexicon, "60 s")]
        run = simulate(BOARDS, lexicon=lexicon)
        report(f"{code}: 4x4 boards with under {ENOUGH_WORDS} words", poor_share(run), english)
        if options.pack:
            sizes(code)
        print(*draw(lexicon, run, options.seed), flush=True)
    checksum(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANADROME_HOME"] = home
        main()
