"""How long a hint takes: in a warm process, over HTTP, and as a whole command.

    python -m benchmarks.hints [--games N] [--seed S] [--equal]

The positions are all those of seeded games by a player who opens with any everyday word and then
guesses words that fit, so few are in the opening tables. One secret in ten is any allowed word.
"""

import argparse
import random
import statistics
import time

import httpx2 as httpx

from anadrome.guessing import Position, Turn, hint
from anadrome.guessing.conflicts import widened
from anadrome.guessing.opponent import Round
from anadrome.guessing.puzzles import fair_secrets
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from benchmarks.harness import ANADROME, checksum, report, timed
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

COMMANDS = 5  # the slowest positions of each game are timed as commands too


def positions(game, games, chance):
    yield ()
    for number in range(games):
        secrets = game.guesses if number % 10 == 9 else fair_secrets(game)
        played = Round(game, chance.choice(secrets)).after(chance.choice(fair_secrets(game)))
        while not played.over:
            yield played.turns
            played = played.after(chance.choice(widened(Position(game, played.turns)).candidates))


def clocked(work, cases):
    """The seconds that each case takes, and its result."""
    for case in cases:
        start = time.perf_counter()
        result = work(case)
        yield time.perf_counter() - start, result


def report_times(label, seconds, target):
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    figures = statistics.median(seconds), p95, max(seconds)
    report(label, " / ".join(f"{figure:.3f}" for figure in figures), target)


def measure(label, game, cases, client):
    name, likely = game.name.lower(), bool(game.weights)

    def ask(turns):
        body = {"turns": [turn._asdict() for turn in turns], "likely": likely}
        query = {"hard": True} if game.hard else {}
        return client.post(f"/api/{name}/hint", params=query, json=body).raise_for_status()

    def command(turns):
        typed = [f"{guess}:{reply}" for guess, reply in turns]
        flags = ["--likely" if likely else "--equal", *["--hard"] * game.hard]
        return timed([*ANADROME, name, "hint", *typed, *flags]).seconds

    warming = [Turn(game.answers[0], game.replies[1])]
    hint(game, warming)
    ask(warming)
    seconds, hints = zip(*clocked(lambda turns: hint(game, turns), cases), strict=True)
    report_times(
        f"{label}: {len(cases)} hints, in process", seconds, "0.3 s at p95" if likely else "0.2 s"
    )
    report_times(f"{label}: over HTTP", [each for each, _ in clocked(ask, cases)], "0.3 s at p95")
    slowest = [turns for _, turns in sorted(zip(seconds, cases, strict=True))[-COMMANDS:]]
    report_times(f"{label}: the {COMMANDS} slowest, as commands", [*map(command, slowest)], "1.5 s")
    return [(each.remaining, [guess.word for guess in each.guesses]) for each in hints]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--equal", dest="likely", action="store_false")
    arguments = parser.parse_args()
    likely = arguments.likely
    games = {
        "Wordle": Wordle(likely=likely),
        "Hard Wordle": Wordle(hard=True, likely=likely),
        "Jotto": Jotto(likely=likely),
    }
    report("seconds", "median / p95 / most")
    results = []
    with serving() as address, httpx.Client(base_url=address, timeout=300) as client:
        wait_until_prepared(address)  # or its first packing would compete for the cores
        for label, game in games.items():
            cases = list(positions(game, arguments.games, random.Random(arguments.seed)))
            results.append(measure(label, game, cases, client))
    checksum(results)


if __name__ == "__main__":
    main()
