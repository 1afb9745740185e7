"""The plan for each language's likely secrets, on the answers of that language's daily word game.

    python -m benchmarks.wordle_languages FOLDER [CODE...]

FOLDER holds answers-CODE.txt for each language. It works in an empty home.
"""

import argparse
import os
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from anadrome.lexicon import language_of
from benchmarks.harness import ANADROME, checksum, report, timed

# The least share of the answers to cover, and the most guesses that they may take on average.
TARGETS = {
    "es": (0.95, 3.55),
    "fr": (0.95, 3.56),
    "de": (0.95, 3.64),
    "it": (0.93, 3.65),
    "pt": (0.95, 3.63),
    "nl": (0.95, 3.46),
}


def measure(code, folder, plan):
    timed([*ANADROME, "lexicon", "get", code])
    timed([*ANADROME, "wordle", "plan", "--lexicon", code, "--limit", "0", "--out", plan])
    lines = [line.split(",") for line in plan.read_text("utf-8").split()]
    guesses = {line[-1]: len(line) for line in lines}
    answers = language_of(code).fold((folder / f"answers-{code}.txt").read_text("utf-8")).split()
    covered = [guesses[word] for word in answers if word in guesses]
    share, mean = TARGETS[code]
    label = f"{code}: answers among {len(guesses):,} likely secrets"
    report(label, f"{len(covered) / len(answers):.1%} of {len(answers)}", f"{share:.0%}")
    report(f"{code}: mean over those", f"{fmean(covered):.3f}", f"{mean:.2f}")
    return covered


def main(scratch):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("codes", nargs="*", metavar="CODE", default=list(TARGETS))
    options = parser.parse_args()
    os.environ["ANADROME_HOME"] = str(scratch / "home")
    checksum([measure(code, options.folder, scratch / "plan") for code in options.codes])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
