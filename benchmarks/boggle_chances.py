"""The shipped chances against counts over real boards, and the time to make a table again."""

import argparse
import csv
import time
from pathlib import Path

import numpy as np

from anadrome.boggle import Dice, word_points
from anadrome.boggle.chances import chances, compute_chances
from anadrome.lexicon import load_lexicon
from benchmarks.harness import checksum, report


def compare(dice, rows):
    counted = {row["word"]: float(row["probability"]) for row in rows if row["dice"] == dice}
    gaps = chances(list(counted), dice).probability / list(counted.values()) - 1
    report(f"{dice}: widest gap over {len(gaps)} counted words", f"{abs(gaps).max():.2%}", "3%")


def errors(dice, words):
    probability, error = chances(words, dice)
    valuable = np.argsort(-probability * [word_points(word) for word in words])[:5000]
    worst = (error[valuable] / probability[valuable]).max()
    usual = np.median(error[probability > 0] / probability[probability > 0])
    report(f"{dice}: largest error in the top 5,000", f"{worst:.2%}", "0.3%")
    report(f"{dice}: median error", f"{usual:.2%}", "1.2%")


def remake(dice, words):
    start = time.perf_counter()
    fresh = compute_chances(words, dice).probability
    report(f"{dice}: all of ENABLE", f"{time.perf_counter() - start:.0f} s", "120 s")
    assert np.allclose(fresh, chances(words, dice).probability, rtol=1e-3, atol=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--counted", type=Path, help="a CSV file of dice, word, probability")
    parser.add_argument("--remake", nargs="*", type=Dice, default=[Dice.NEW], metavar="DICE")
    options = parser.parse_args()
    words = load_lexicon().words
    for dice in Dice:
        if options.counted:
            compare(dice, csv.DictReader(options.counted.read_text().splitlines()))
        errors(dice, words)
        if dice in options.remake:
            remake(dice, words)
    checksum([f"{chances(words, dice).probability.sum():.6f}" for dice in Dice])


if __name__ == "__main__":
    main()
