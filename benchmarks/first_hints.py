"""The first hint after an install, when no kernel is compiled.

    python -m benchmarks.first_hints [--games N] [--seed S]

A server with an empty kernel cache answers each position of up to 50 candidates in the games of
`benchmarks.hints`. Its slowest are then timed as whole commands, with the hardest that are known.
"""

import argparse
import os
import random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx2 as httpx
from filelock import FileLock

from anadrome.guessing import Position, hint
from anadrome.guessing.hints import widened
from anadrome.jotto import Jotto
from anadrome.runtime.compiling import SMALL
from anadrome.wordle import Wordle
from benchmarks.harness import ANADROME, report, timed
from benchmarks.hints import clocked, positions, report_times
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

COMMANDS = 2
HARDEST = [
    "wordle hint --hard minor:BBBYG",
    "wordle hint --hard --likely class:YBBBB recce:BBBGB",
    "jotto hint space:3 stave:2 pikas:1 brace:4 acred:4",
    "jotto hint --likely brass:2 hales:2 liber:2 dregs:3 pared:3 spore:2",
    "hangman hint __LLS",
]


def slowest_commands(game, cases, client):
    name, flags = game.name.lower(), ["--hard"] * game.hard + ["--likely"] * bool(game.weights)

    def ask(turns):
        body = {"turns": [turn._asdict() for turn in turns], "likely": bool(game.weights)}
        query = {"hard": True} if game.hard else {}
        return client.post(f"/api/{name}/hint", params=query, json=body).raise_for_status().json()

    seconds, hints = zip(*clocked(ask, cases), strict=True)
    for turns, first in zip(cases, hints, strict=True):
        assert first["guesses"] == [vars(each) for each in hint(game, turns).guesses], turns
    report_times(f"{' '.join([name, *flags])}: {len(cases)} over HTTP", seconds, "3 s")
    for _, turns in sorted(zip(seconds, cases, strict=True))[-COMMANDS:]:
        yield " ".join([name, "hint", *flags, *(f"{guess}:{reply}" for guess, reply in turns)])


def main(cache):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games = [Wordle(hard=hard, likely=likely) for hard in (False, True) for likely in (False, True)]
    games += [Jotto(), Jotto(likely=True)]
    fresh = {"NUMBA_CACHE_DIR": cache, "ANADROME_COMPILE_FIRST": ""}
    commands = list(HARDEST)
    report("seconds", "median / p95 / most")
    # While we hold this lock, each background compiler gives up, so the cache stays empty.
    with FileLock(f"{cache}/compiling.lock"):
        with serving(env=os.environ | fresh) as address:
            wait_until_prepared(address)
            client = httpx.Client(base_url=address, timeout=300)
            for game in games:
                cases = positions(game, arguments.games, random.Random(arguments.seed))
                small = [
                    each for each in cases if len(widened(Position(game, each)).candidates) <= SMALL
                ]
                commands += slowest_commands(game, small, client)
        with patch.dict(os.environ, fresh):
            for command in commands:
                report(command, f"{timed([*ANADROME, *command.split()]).seconds:.1f} s", "3 s")
    with patch.dict(os.environ, fresh):
        waited = timed([*ANADROME, "wordle", "hint", "mamma:BBBBB"]).seconds
        report("a larger position, which compiles", f"{waited:.1f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
