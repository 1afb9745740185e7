"""Two hundred live rooms of eight on loopback, with a word from each player every three seconds.

    python -m benchmarks.rooms [--rooms N] [--players N] [--seconds S]

A word's latency runs from sending it to the server's verdict. The rooms start their rounds over ten
seconds, so boards are rolled and results sent while others play. One player in ten has their
connection cut just after sending a word, and comes back as the app does.
"""

import argparse
import asyncio
import gc
import json
import random
import secrets
import statistics
import time
from functools import cache

import httpx2 as httpx
from websockets.asyncio.client import connect

from anadrome import boggle
from anadrome.boggle.solver import _paths
from anadrome.lexicon import load_lexicon
from anadrome.server.launch import raise_open_file_limit
from benchmarks.harness import checksum, report
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

WORD_SECONDS = 3
STARTING_SECONDS = 10
# Solving a board in full would stall the clients, and the stall would count against the server.
SHORT_WORDS = [word for word in load_lexicon() if 3 <= len(word) <= 4]


class Player:
    def __init__(self, url, name, latencies):
        self.url, self.name, self.latencies = url, name, latencies
        self.token, self.sent = secrets.token_hex(16), []

    async def enter(self, action, **fields):
        self.socket = await connect(self.url, proxy=None, compression=None, ping_interval=None)
        await self.send(action, game="boggle", token=self.token, name=self.name, **fields)
        return await self.receive("state")

    async def send(self, action, **fields):
        await self.socket.send(json.dumps({"action": action, **fields}))

    async def receive(self, message, is_wanted=lambda _: True):
        while True:
            frame = json.loads(await self.socket.recv())
            assert frame["message"] != "error", frame
            if frame["message"] == message and is_wanted(frame):
                return frame

    async def play(self, words_of, chance):
        """Returns the words that this player sent, and those that the results credit them with."""
        state = await self.receive("state", lambda frame: "id" in (frame["game"]["round"] or {}))
        playing = state["game"]["round"]
        date, ends = playing["date"], time.monotonic() + playing["left"]
        words = words_of(playing["id"])
        cut_at = chance.randrange(3) if chance.random() < 0.1 else None
        await asyncio.sleep(chance.uniform(0, WORD_SECONDS))
        for place, word in enumerate(chance.sample(words, len(words))):
            if time.monotonic() > ends - 2:
                break
            start = time.perf_counter()
            self.sent.append(word)
            await self.send("words", date=date, words=word)
            if place == cut_at:
                self.socket.transport.abort()
                await self.enter("rejoin")
                await self.send("words", date=date, words=" ".join(self.sent))
            assert word in (await self.receive("judged"))["valid"]
            self.latencies["cut" if place == cut_at else "word"].append(time.perf_counter() - start)
            await asyncio.sleep(WORD_SECONDS)
        await asyncio.sleep(ends - time.monotonic())
        await self.send("hand_in", date=date, words="")  # so only the words sent in time count
        [result] = (await self.receive("state", lambda f: f["game"]["results"]))["game"]["results"]
        [own] = (each["words"] for each in result["players"] if each["name"] == self.name)
        await self.send("leave")
        await self.receive("gone")
        await self.socket.close()
        return self.sent, own


async def open_room(url, size, seconds, latencies):
    host, *guests = players = [Player(url, f"Player {n}", latencies) for n in range(size)]
    code = (await host.enter("create", seconds=seconds, rounds=1))["code"]
    for guest in guests:
        await guest.enter("join", code=code)
    return players


async def play_room(players, chance):
    @cache
    def words_of(game):
        return sorted({SHORT_WORDS[index] for index, _ in _paths(boggle.roll(game), SHORT_WORDS)})

    await asyncio.sleep(chance.uniform(0, STARTING_SECONDS))
    await players[0].send("start")
    return await asyncio.gather(*(player.play(words_of, chance) for player in players))


async def run(url, arguments, latencies):
    async with asyncio.timeout(arguments.seconds + 120):
        size, seconds = arguments.players, arguments.seconds
        rooms = [await open_room(url, size, seconds, latencies) for _ in range(arguments.rooms)]
        games = [play_room(players, random.Random(n)) for n, players in enumerate(rooms)]
        return [lists for room in await asyncio.gather(*games) for lists in room]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--players", type=int, default=8)
    parser.add_argument("--seconds", type=int, default=30)
    arguments = parser.parse_args()
    raise_open_file_limit()
    latencies = {"word": [], "cut": []}
    with serving() as address:
        wait_until_prepared(address)
        gc.disable()  # the clients' own pauses would count against the server
        url = address.replace("http://localhost", "ws://127.0.0.1") + "/rooms/1"
        lists = asyncio.run(run(url, arguments, latencies))
        time.sleep(0.5)
        counts = httpx.get(f"{address}/api/rooms").json()
    centiles = statistics.quantiles(latencies["word"], n=100)
    lost = sum(len(set(sent) ^ set(credited)) for sent, credited in lists)
    left = counts["connections"] + counts["rooms"] + counts["players"]
    words = sum(len(sent) for sent, _ in lists)
    report("Players, words, connections cut", f"{len(lists):,}, {words:,}, {len(latencies['cut'])}")
    report("  a word's median", f"{centiles[49] * 1000:.2f} ms")
    report("  a word's p99", f"{centiles[98] * 1000:.2f} ms", "50 ms")
    report("  words lost", str(lost), "0")
    report("  rooms, seats and connections left", str(left), "0")
    checksum(len(lists), lost, left)
