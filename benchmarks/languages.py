"""Each language's lexicon: its install, its values, its size in the browser, and its boards.

    python -m benchmarks.languages [es fr ...] [--seed 1]

It works in an empty home. It also draws 100 words by their expected points on 4x4 boards, for a
speaker to read.
"""

import argparse
import os
import tempfile

import numpy as np

from anadrome.boggle import Simulation, simulate, word_points
from anadrome.lexicon import Lexicon, load_lexicon, sources
from anadrome.lexicon.offers import OFFERS
from anadrome.lexicon.words import form_of
from anadrome.site.pack import Pack
from benchmarks.harness import ANADROME, checksum, report, timed

CODES = [name for name, offer in OFFERS.items() if offer.dictionary]
BOARDS = 20_000


def install(code: str) -> None:
    OFFERS[code].path(), sources.fetch(sources.GERMAN_NOUNS)
    run = timed([*ANADROME, "lexicon", "get", code, "--json"])
    figure = f"{run.seconds:.0f} s, {run.megabytes:,.0f} MB"
    report(f"lexicon get {code} ({len(load_lexicon(code)):,} words)", figure, "30 s")
    run = timed([*ANADROME, "search", "???", "--grade", "S", "--lexicon", code])
    report(f"{code}: its values on the 4x4 dice", f"{run.seconds:.0f} s", "60 s")


def sizes(code: str) -> None:
    pack = Pack([code])
    pack.make_all()
    (row,) = pack.catalogue()["lexicons"]
    size = {name: (pack.folder.path / name).stat().st_size for name in pack.files()}
    report(f"{code}: its graph", f"{sum(map(size.get, row['graph'])) / 1e3:.0f} KB", "450 KB")
    report(f"{code}: its whole pack", f"{sum(size.values()) / 1e6:.1f} MB", "8 MB")


def poor_boards(name: str, run: Simulation) -> None:
    poor = sum(boards for words, boards in run.words.boards.items() if words < 50)
    report(f"{name}: 4x4 boards with under 50 words", f"{poor / run.boards:.1%}", "as on enable")


def draw(lexicon: Lexicon, run: Simulation, seed: int) -> list[str]:
    """100 different words, each as likely as its share of a board's points."""
    words = sorted(run.boards_with)
    points = np.array([run.boards_with[word] * word_points(word) for word in words])
    rows = np.random.default_rng(seed).choice(len(points), 100, False, points / points.sum())
    return [form_of(lexicon, words[row]).spellings[0] for row in sorted(rows)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=CODES, help="the languages to measure")
    parser.add_argument("--seed", type=int, default=1, help="decides the words that are drawn")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANADROME_HOME"] = home
        poor_boards("enable", simulate(BOARDS))
        for code in arguments.codes:
            install(code)
            sizes(code)
            poor_boards(code, run := simulate(BOARDS, lexicon=code))
            print(" ".join(draw(load_lexicon(code), run, arguments.seed)))
        checksum([load_lexicon(code).digest for code in arguments.codes])


if __name__ == "__main__":
    main()
