"""A simulation: the points that learners gain from the coach's order, and from points alone.

It runs the app's own sittings in Node. web/benchmarks/learner.ts has the learner's model.
"""

import argparse
import json
import statistics
import subprocess
from pathlib import Path

import numpy as np

from anadrome.lexicon.familiarity import scowl_sizes
from anadrome.site import parts
from anadrome.study import word_values
from benchmarks.harness import checksum, report

WEB = Path(__file__).parents[1] / "web"
RUN = """
import { json } from "node:stream/consumers";
import { build } from "vite";
const options = { ssr: "benchmarks/coach.ts", write: false };
const config = { configFile: false, logLevel: "error", ssr: { noExternal: true } };
const { output } = await build({ ...config, build: options });
const { simulate } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
console.log(JSON.stringify(simulate(await json(process.stdin))));
"""
TARGETS = {"beginner": "1.0 times", "casual": "1.5 times", "club": "1.5 times"}


def numbers(file):
    """Undoes `parts.planes`."""
    return np.frombuffer(file, np.uint8).reshape(4, -1).T.copy().view("<u4").ravel().tolist()


def simulate(**options):
    values = word_values()
    job = options | {
        "graph": numbers(parts.graph_file(values.lexicon)),
        "values": numbers(parts.values_file(values)),
        "order": numbers(parts.cards_file(values)),
        "sizes": scowl_sizes(values.lexicon).tolist(),
    }
    command = ["node", "--input-type=module", "--eval", RUN]
    return json.loads(subprocess.check_output(command, input=json.dumps(job), text=True, cwd=WEB))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="learners of each kind")
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--cards", type=int, default=20, help="shown in a day, with the repeats")
    learners = simulate(**vars(parser.parse_args()))
    for gains in learners:
        name, usual = gains["vocabulary"], statistics.mean(gains["points"])
        report(f"{name}: points a game gained, by points alone", f"{usual:.2f}")
        for label, order, target in [("Train", "train", ""), ("Today", "today", TARGETS[name])]:
            gain = statistics.mean(gains[order])
            ratios = [new / old for new, old in zip(gains[order], gains["points"], strict=True)]
            label = f"  in {label} (by seed, {min(ratios):.2f} to {max(ratios):.2f} times)"
            report(label, f"{gain:.2f}, {gain / usual:.2f} times", target)
    checksum(learners)


if __name__ == "__main__":
    main()
