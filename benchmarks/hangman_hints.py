"""How long `/api/hangman/hint` takes, on positions that the server has not seen before.

    python -m benchmarks.hangman_hints [--games N] [--equal]

The positions are those of seeded games by a person-like player, at 6 lives and at 10.
"""

import argparse
import json
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx2 as httpx
from websockets.sync.client import connect

from anadrome.hangman import Dealer, Puzzle, everyday_secrets
from benchmarks.harness import checksum, report
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

BY_USE = "ESIARNTOLCDUPMGHBYFVKWZXQJ"


def positions(games):
    dealer, chance = Dealer(everyday_secrets(), seed=1), random.Random(1)
    for number in range(games):
        game = dealer.deal(lives=(6, 10)[number % 2])
        for letter in sorted(BY_USE, key=lambda letter: BY_USE.index(letter) + chance.gauss(0, 4)):
            if not game.answer:
                yield Puzzle(game.pattern, missed=game.missed, lives=game.lives)
                game.guess_letter(letter)


def ask(client, puzzle, likely):
    body = {"pattern": puzzle.pattern, "missed": puzzle.missed, "lives": puzzle.lives}
    start = time.perf_counter()
    letter = (
        client.post("/api/hangman/hint", json=body | {"likely": likely})
        .raise_for_status()
        .json()["letter"]
    )
    return time.perf_counter() - start, letter


def play_until(done, address):
    """Plays over the socket meanwhile, and returns how long each move took."""
    seconds = []
    with connect(address.replace("http", "ws") + "/ws", proxy=None) as socket:
        socket.send(json.dumps({"action": "create_game", "game_type": "local"}))
        socket.recv()
        while not done.wait(0.01):
            start = time.perf_counter()
            socket.send(json.dumps({"action": "guess_word", "word": "XYZZY"}))
            socket.recv()
            seconds.append(time.perf_counter() - start)
    return seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--equal", dest="likely", action="store_false")
    arguments = parser.parse_args()
    puzzles = list(dict.fromkeys(positions(arguments.games)))
    with serving() as address, httpx.Client(base_url=address, timeout=120) as client:
        wait_until_prepared(address)
        ask(client, Puzzle("_E__O"), arguments.likely)  # loads the kernel
        with ThreadPoolExecutor(1) as pool:
            moves = pool.submit(play_until, done := Event(), address)
            try:
                answers = [ask(client, puzzle, arguments.likely) for puzzle in puzzles]
            finally:
                done.set()
    seconds, letters = zip(*answers, strict=True)
    report("Positions", f"{len(puzzles):,}")
    report("Median", f"{statistics.median(seconds):.3f} s")
    report("95th percentile", f"{statistics.quantiles(seconds, n=20)[-1]:.3f} s", "0.3 s")
    report("Slowest", f"{max(seconds):.3f} s")
    report("The slowest move of a game meanwhile", f"{max(moves.result()):.3f} s")
    checksum(letters)
