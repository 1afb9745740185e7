"""Proves a lower bound on the total of any strategy for Jotto's plain words.

python -m benchmarks.jotto_bound [GOAL]

A plain guess that does not win has at most five replies. So a strategy finds at most 1 secret with
its first guess, 5 with its second, 25 with its third, and so on, which puts a floor under any set's
total. Real guesses split less evenly than that. This tries every guess whose parts' floors leave it
under GOAL, and raises those floors in the same way, up to `DEPTH` guesses further on. It prints the
least total that any opener is left with, which is GOAL or more if the proof succeeds.
"""

import argparse
import time
from itertools import product

import numpy as np

from anadrome.guessing import plan
from anadrome.guessing.replies import reply_codes
from anadrome.jotto import Jotto
from benchmarks.harness import report

MISSES = 5  # replies of 0 to 4 jots
DEPTH = 4


def prover(game):
    jots = reply_codes(game, game.answers, game.guesses)
    earns = np.hstack([jots == count for count in range(MISSES)]).view(np.uint8)
    found_by = (MISSES ** np.arange(8)).cumsum()
    floors = np.append(0, 1 + np.searchsorted(found_by, 1 + np.arange(len(jots)))).cumsum()

    def bound(rows, goal, depth):
        """A lower bound on these secrets' total. It looks no deeper than it must for the goal."""
        if len(rows) <= 2:
            return floors[len(rows)]
        # Bytes add up far faster than wider numbers, and 255 of them cannot overflow.
        batches = np.split(rows, range(255, len(rows), 255))
        sizes = sum(earns[each].sum(axis=0, dtype=np.uint8).astype(np.int16) for each in batches)
        sizes = sizes.reshape(MISSES, -1)
        totals = len(rows) + floors.take(sizes).sum(axis=0)
        splits = sizes.max(axis=0) < len(rows)
        for guess in np.flatnonzero(splits & (totals < goal)) if depth else ():
            bounds, largest_first = floors[sizes[:, guess]], np.argsort(-sizes[:, guess])
            for deeper, count in product(range(depth), largest_first):
                if totals[guess] >= goal:
                    break
                part, share = rows[jots[rows, guess] == count], goal - totals[guess] + bounds[count]
                bounds[count] = max(bounds[count], bound(part, share, deeper))
                totals[guess] = len(rows) + bounds.sum()
            goal = min(goal, totals[guess])
        return totals[splits].min()

    return lambda goal: bound(np.arange(len(jots)), goal, DEPTH)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("goal", nargs="?", type=int, default=16_825)
    goal = parser.parse_args().goal
    game = Jotto(plain=True, likely=False)
    small = Jotto(answers=game.answers[::100], plain=True)
    assert prover(small)(1_000) == plan(small, exact=True).total
    start = time.perf_counter()
    least = prover(game)(goal)
    report("No strategy has a total under", f"{least:,} in {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
