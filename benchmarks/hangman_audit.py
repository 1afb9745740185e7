"""How many Hangman games each strategy loses.

    python -m benchmarks.hangman_audit [--original FILE] [--unseen TRAIN TEST] [--skip-enable]
        [--chosen FILE]

`--original` is the original server's list of secrets; `--unseen` is two disjoint word lists.
`--chosen` is a list of secrets that people chose, on which the likely weights are measured.
"""

import argparse
import json
import tempfile
from pathlib import Path

from anadrome.lexicon import common_words
from benchmarks.harness import ANADROME, checksum, report, timed

results = []


def audit(*options):
    run = timed([*ANADROME, "hangman", "audit", "--json", *map(str, options)])
    results.append(json.loads(run.output, object_hook=_unweighted))
    return results[-1], run


def _unweighted(fields):
    """The checksum leaves out the weighted figures, which only repeat the others here."""
    return {key: value for key, value in fields.items() if not key.startswith("weighted_")}


def enable():
    for lives, target in [(6, "at most 9,135"), (10, "under 1,175")]:
        rule, _ = audit("--equal", "--lives", lives, "--strategy", "frequency")
        report(f"ENABLE, {lives} lives: lost by frequency", f"{rule['lost']:,}")
        plan, run = audit("--equal", "--lives", lives)
        report(f"ENABLE, {lives} lives: lost by planned", f"{plan['lost']:,}", target)
        report("  mean misses, beside frequency's", _both(plan, rule, "mean_misses", ".3f"))
        report("  time and memory", f"{run.seconds:.1f} s, {run.megabytes:.0f} MB", "60 s, 2 GB")


def original(words):
    plan, _ = audit("--lexicon", words)
    rule, _ = audit("--lexicon", words, "--strategy", "frequency")
    report(
        "Original list: worst misses, beside frequency's", _both(plan, rule, "worst_misses"), "4"
    )


def unseen(train, test):
    options = "--strategy", "letters", "--lives", 6, "--jobs", 1
    model, run = audit("--lexicon", train, "--secrets", test, *options)
    won = 1 - model["lost"] / model["games"]
    report("Unseen words, 6 lives: won by letters", f"{won:.2%}", "80%")
    each = 1000 * run.seconds / model["games"]
    report("  a game, on one core, with training", f"{each:.1f} ms", "50 ms")


def likely(chosen):
    with tempfile.TemporaryDirectory() as folder:
        everyday = Path(folder, "everyday.txt")
        everyday.write_text("\n".join(common_words()))
        for name, secrets, target in [("Chosen", chosen, "90"), ("Everyday", everyday, "750")]:
            equal, _ = audit("--secrets", secrets, "--lives", 6, "--equal")
            ours, _ = audit("--secrets", secrets, "--lives", 6)
            label = f"{name} secrets ({ours['games']:,}), 6 lives: lost, likely / equal"
            report(label, _both(ours, equal, "lost", ","), target)


def _both(ours, theirs, key, style=""):
    return f"{ours[key]:{style}} / {theirs[key]:{style}}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--original", metavar="FILE")
    parser.add_argument("--unseen", nargs=2, metavar=("TRAIN", "TEST"))
    parser.add_argument("--chosen", metavar="FILE")
    parser.add_argument("--skip-enable", action="store_true")
    arguments = parser.parse_args()
    timed([*ANADROME, "hangman", "hint", "_E__O"])  # compiles
    if not arguments.skip_enable:
        enable()
    if arguments.original:
        original(arguments.original)
    if arguments.unseen:
        unseen(*arguments.unseen)
    if arguments.chosen:
        likely(arguments.chosen)
    checksum(results)
