"""A thousand clients at once on loopback, some of them rude, against our server and the original.

    python -m benchmarks.hangman_load WORDS [--server COMMAND] [--clients N] [--seconds S]

Four clients in ten play in pairs. One game in ten sends rubbish between its moves, and one in ten
cuts its connection part way. Every update is checked against the rules and the word list.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack

import httpx2 as httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from anadrome.hangman.puzzle import BLANK, LIVES, pattern_of
from anadrome.lexicon import read_words
from anadrome.lexicon.language import ENGLISH
from anadrome.server.launch import raise_open_file_limit
from benchmarks.hangman_servers import PEER_HELP, original_server, our_server
from benchmarks.harness import checksum, report

THINKING = 0.5  # the mean seconds between a client's moves
ANSWER_SECONDS = 3.0
RUBBISH = [
    "hello",
    "[" * 5000,
    b"\xff\x00",
    '{"action": "nope"}',
    '{"action": "new_game"}',
    '{"action": "guess_letter", "letter": 7}',
    '{"action": "guess_letter", "letter": "BA"}',
    '{"action": "create_game", "game_type": "local"}',
]


class Crowd:
    def __init__(self, server, words):
        self.url, self.words = f"ws://{server}/ws", words
        self.events, self.latencies = Counter(), []

    async def run(self, clients, seconds):
        pairs = clients // 5
        sizes = [2] * pairs + [1] * (clients - 2 * pairs)
        tables = [self.keep_playing(size, random.Random(n)) for n, size in enumerate(sizes)]
        tasks = [asyncio.create_task(table) for table in tables]
        await asyncio.sleep(seconds)
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def keep_playing(self, size, chance):
        await asyncio.sleep(chance.uniform(0, 2))
        while True:
            manner = chance.choices(["polite", "rubbish", "vanishing"], [8, 1, 1])[0]
            try:
                async with AsyncExitStack() as stack:
                    sockets = [await self.connected(stack) for _ in range(size)]
                    await self.play(sockets, manner, chance)
            except AssertionError:
                self.events["corrupted"] += 1
            except (OSError, WebSocketException):
                self.events[f"{manner} unanswered"] += 1
                await asyncio.sleep(THINKING)

    async def connected(self, stack):
        options = {"proxy": None, "compression": None, "ping_interval": None, "close_timeout": 0.2}
        return await stack.enter_async_context(connect(self.url, **options))

    async def play(self, sockets, manner, chance):
        await self.start(sockets)
        guesses, possible = "", self.words
        for turn, letter in enumerate(chance.sample(ENGLISH.letters, 26)):
            await asyncio.sleep(chance.uniform(0, 2 * THINKING))
            mover = sockets[turn % len(sockets)]
            if manner == "rubbish":
                await mover.send(chance.choice(RUBBISH))
                assert (await receive(mover))["message"] == "error"
                self.events["rubbish refused"] += 1
            if manner == "vanishing" and chance.random() < 0.3:
                return await self.vanish(mover, sockets)
            update = await self.move(mover, sockets, action="guess_letter", letter=letter)
            guesses += letter
            possible = [word for word in possible if agrees(update, word, guesses)]
            assert possible
            if BLANK not in update["word"]:
                break
        self.events["finished"] += 1
        return None

    async def start(self, sockets):
        host, kind = sockets[0], "local" if len(sockets) == 1 else "remote"
        await self.move(host, [host], action="create_game", game_type=kind)
        for guest in sockets[1:]:
            invitation = (await receive(host))["game_id"]
            await self.move(guest, sockets, action="join_game", game_id=invitation)

    async def move(self, mover, sockets, **frame):
        start = time.perf_counter()
        await mover.send(json.dumps(frame))
        update = await receive(mover)
        self.latencies.append(time.perf_counter() - start)
        assert update["message"] == "update"
        for partner in {*sockets} - {mover}:
            assert await receive(partner) == update
        return update

    async def vanish(self, mover, sockets):
        mover.transport.abort()
        self.events["vanished"] += 1
        for partner in {*sockets} - {mover}:
            assert await receive(partner) == {"message": "abandoned"}


async def receive(socket):
    async with asyncio.timeout(ANSWER_SECONDS):
        return json.loads(await socket.recv())


def agrees(update, secret, guesses):
    """Whether the rules give this update for that secret."""
    if len(secret) != len(update["word"]):
        return False
    lives = LIVES - len({*guesses} - {*secret})
    shown = guesses if lives else secret
    expected = pattern_of(secret, shown), list(shown), lives, "ab"[len(guesses) % 2]
    return (update["word"], update["letters"], update["lives"], update["player"]) == expected


def measure(title, server, arguments):
    crowd = Crowd(server, read_words(arguments.words))
    gc.disable()  # the clients' own pauses would count against the server
    asyncio.run(crowd.run(arguments.clients, arguments.seconds))
    gc.enable()
    events, centiles = crowd.events, statistics.quantiles(crowd.latencies, n=100)
    report(f"{title}: moves, games finished", f"{len(crowd.latencies):,}, {events['finished']:,}")
    report("  median, p99", f"{centiles[49] * 1000:.2f} ms, {centiles[98] * 1000:.2f} ms")
    report("  games corrupted", str(events["corrupted"]), "0")
    report("  polite games left unanswered", str(events["polite unanswered"]), "0")
    for label, *names in [
        ("rubbish refused, unanswered", "rubbish refused", "rubbish unanswered"),
        ("clients vanished, partners never told", "vanished", "vanishing unanswered"),
    ]:
        report(f"  {label}", ", ".join(f"{events[name]:,}" for name in names))
    return events["corrupted"], events["polite unanswered"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words")
    parser.add_argument("--server", help=PEER_HELP)
    parser.add_argument("--clients", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    arguments = parser.parse_args()
    raise_open_file_limit()
    with our_server(arguments.words) as server:
        faults = measure("Our server", server, arguments)
        time.sleep(1)
        left = httpx.get(f"http://{server}/api/hangman/lobby").json()
        report("  state left behind", str(sum(left.values())), "0")
    if arguments.server:
        with original_server(arguments.server, arguments.words) as server:
            measure("Original server", server, arguments)
    checksum(faults, left)
