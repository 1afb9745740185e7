"""Each installed language's share of poor boards, and the time to estimate its values.

python -m benchmarks.boggle_languages [CODE...] [--french /usr/share/dict/french]
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import numpy as np

from anadrome.boggle import Dice, simulate
from anadrome.boggle.games import ENOUGH_WORDS
from anadrome.lexicon import Lexicon, load_lexicon
from anadrome.lexicon.catalog import is_installed
from anadrome.lexicon.language import LANGUAGES
from anadrome.study import word_values
from benchmarks.harness import checksum, report

BOARDS = 100_000


def poor_boards(lexicon):
    counts = simulate(BOARDS, lexicon=lexicon).words.boards
    poor = sum(boards for words, boards in counts.items() if words < ENOUGH_WORDS)
    report(f"{lexicon.name}: boards under 50 words", f"{poor / BOARDS:.1%}", "15%, if designed")
    return poor


def values(lexicon, dice, target):
    start, cpu = time.perf_counter(), time.process_time()
    found = word_values(lexicon, dice=dice)
    times = f"{time.perf_counter() - start:.1f} s, {time.process_time() - cpu:.0f} s CPU"
    report(f"{lexicon.name}: values on {dice} dice", times, target)
    valuable = np.argsort(-found.expected_points)[:5000]
    worst = (found.error[valuable] / found.probability[valuable]).max()
    report(f"{lexicon.name}: largest error in the top 5,000", f"{worst:.2%}", "0.3%")
    return f"{found.probability.sum():.6f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--french", type=Path, help="Debian's list, from the package wfrench")
    parser.add_argument("--dice", nargs="*", type=Dice, default=[Dice.NEW, Dice.BIG])
    options = parser.parse_args()
    codes = options.codes or ([] if options.french else filter(is_installed, LANGUAGES))
    lexicons = [load_lexicon(code) for code in codes]
    results = [poor_boards(lexicon) for lexicon in lexicons]
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANADROME_HOME"] = home  # so that no values are cached
        word_values(Lexicon(["MOT"], language="fr"))  # compiles the kernel
        if options.french:
            results.append(values(load_lexicon(options.french, language="fr"), Dice.NEW, "15 s"))
        results += [values(each, dice, "60 s") for each in lexicons for dice in options.dice]
    checksum(results)


if __name__ == "__main__":
    main()
