"""How quickly the Boggle app starts, plays and looks back, on a phone with a slow CPU."""

import argparse
import time
from statistics import median
from typing import NamedTuple

from playwright.sync_api import expect

from anadrome import boggle
from anadrome.site.parts import PARTS
from benchmarks.harness import checksum, report
from benchmarks.trainer import learned, upgrade
from tests.browser.boggle import DAY, Table, made_up_games, store_games
from tests.browser.chromium import launched
from tests.browser.conftest import ON_ENABLE, PHONE
from tests.browser.static import KEPT, copied, wait_until_copied
from tests.browser.stored import create_database
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

SLOWDOWN = 4
SETTLE = 2000  # ms for Chromium to draw its own window, which would otherwise be timed too
OUR_TILE, PEER_TILE = ".tray button.tile", "#board td"
SKIP_PEER_MENU = """localStorage.state = '{"current": "Board", "previous": "Menu", "views": {}}'"""
WORDS = ["flare", "wool", "s", "loft", "y", "tear", "afar", "roil", "floor", "s", "sear", "ale"]

# `shown(selector)` gives the time at the end of the first frame in which something matches.
PROBES = """
    window.shown = (selector) => new Promise((done) => {
        const look = () => document.querySelector(selector)
            ? setTimeout(() => done(performance.now()))
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
    });
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries()))
        .observe({ type: "longtask" });
"""

BYTES = """(until) => performance.getEntries()
    .filter((entry) => entry.transferSize && entry.responseEnd <= until)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""

OPEN = """async ([hash, selector]) => {
    const start = performance.now();
    location.hash = hash;
    return (await shown(selector)) - start;
}"""

# Puts a page of one word in place of the app's, in the service worker's cache.
EMPTY_THE_PAGE = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => /precache/.test(name)));
    const [page] = await cache.keys("index.html", { ignoreSearch: true });
    const headers = { "Content-Type": "text/html" };
    await cache.put(page, new Response("<!doctype html><p id=empty>Empty", { headers }));
}"""

HOME = ("#/", ".hero-buttons a")
PROGRESS = ("#/stats", "[aria-busy=false] .bests")

# Where the player is, and where they go: each an address, and what is seen when it is ready.
MOVES = {
    "Score": (HOME, ("#/score", ".game-card + .game-card")),
    "Stats": (HOME, ("#/stats", ".bests")),
    "Stats, then its Word tab": (PROGRESS, ("#/stats/word", "tbody tr")),
    "Stats, then its Pair tab": (PROGRESS, ("#/stats/pair", "tbody tr")),
    "Stats, then its Anagram tab": (PROGRESS, ("#/stats/anagram", "tbody tr")),
    "the Word tab by its address": (HOME, ("#/stats/word", "tbody tr")),
}


class Start(NamedTuple):
    cold: float
    warm: float
    kilobytes: float
    heap: float
    empty: float


def open_page(profile, address, selector):
    """A slowed page, and the ms from its navigation until the selector was painted."""
    page = profile.new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(f"{PROBES}; window.ready = shown({selector!r})")
    page.wait_for_timeout(SETTLE)
    profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(address, wait_until="commit")
    return page, page.evaluate("ready")


def heap_megabytes(page):
    """What is live after a collection, typed arrays included."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    usage = devtools.send("Runtime.getHeapUsage")
    return (usage["usedSize"] + usage["backingStorageSize"]) / 1e6


def start(browser, address, tile, first_visit):
    """A first visit in an empty profile, then a second, to another board."""
    with browser.new_context(**PHONE) as profile:
        profile.add_init_script(SKIP_PEER_MENU if tile == PEER_TILE else ON_ENABLE)
        page, cold = open_page(profile, f"{address}/#N3E0", tile)
        transferred = page.evaluate(BYTES, cold)
        first_visit(page, cold)
        heap = heap_megabytes(page)
        page.close()
        page, warm = open_page(profile, f"{address}/#N3E1", tile)
        empty = time_empty_page(page, address) if tile == OUR_TILE else 0
    return Start(cold / 1000, warm / 1000, transferred / 1000, heap, empty / 1000)


def time_empty_page(page, address):
    """The floor of a warm start: the ms that the browser takes when the app does nothing."""
    page.evaluate(EMPTY_THE_PAGE)
    page.close()
    return open_page(page.context, address, "#empty")[1]


def play(page, since):
    """Plays while the rest of the data arrives. Gives the longest task in ms, and the score."""
    table = Table(page)
    table.touch(table.centres(6, 10, 14, 11))
    table.type(*WORDS)
    page.keyboard.press("*")
    expect(page.get_by_text("Ready to work offline")).to_be_visible(timeout=120_000)
    table.touch(table.centres(6, 9, 5, 4))
    expect(table.verdict).to_contain_text("FARE")
    longest = (
        "(t) => Math.max(0, ...longTasks.filter((e) => e.startTime > t).map((e) => e.duration))"
    )
    return page.evaluate(longest, since), table.score.text_content()


def report_starts(name, starts, targets=("", "", "", "")):
    cold, warm, kilobytes, heap, empty = map(median, zip(*starts, strict=True))
    report(f"{name}: playable board, cold", f"{cold:.2f} s", targets[0])
    report(f"{name}: playable board, warm", f"{warm:.2f} s", targets[1])
    if empty:
        report("  an empty page, loaded the same way", f"{empty:.2f} s")
    report(f"{name}: transferred until then, cold", f"{kilobytes:,.0f} KB", targets[2])
    report(f"{name}: heap", f"{heap:.1f} MB", targets[3])


def report_language(browser, address, code):
    """A first visit by a link in a language, and what the offline copy then holds of it."""
    with browser.new_context(base_url=address, **PHONE) as profile:
        page, cold = open_page(profile, f"#N3{code.upper()}0", OUR_TILE)
        first = page.evaluate(BYTES, cold)
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 1})
        wait_until_copied(page, [code])
        rows = page.request.get("data/1/catalogue.json").json()["lexicons"]
        (row,) = (row for row in rows if row["name"] == code)
        lists = [*(row[part] for part in PARTS), *row.get("games", {}).values()]
        own = sum(page.evaluate(KEPT, [name]) for name in copied(page) & set().union(*lists))
    target = "320 KB" if code == "en" else "600 KB"
    report(f"{code}: transferred before the first board", f"{first / 1000:,.0f} KB", target)
    report(f"{code}: its files in the offline copy", f"{own / 1e6:.1f} MB", "8 MB")


def first_attempts(count, boards):
    """Games that are no replays. Solving is slow, so older ones reuse words under new letters."""
    games = made_up_games(count, boards=boards)
    for seed, game in enumerate(games[:-boards], boards):
        game["board"] = str(boggle.roll(f"N3E{seed}"))
    return games


def look_back(browser, address, games, runs):
    """Makes each move in a newly loaded page, and gives the first word or score that it showed."""
    firsts = []
    with browser.new_context(base_url=address, service_workers="block", **PHONE) as profile:
        with profile.new_page() as page:
            store_games(page, games)
        for name, (origin, view) in MOVES.items():
            times = []
            for _ in range(runs):
                page, _ = open_page(profile, *origin)
                page.wait_for_timeout(SETTLE)
                times.append(page.evaluate(OPEN, view))
                shown = page.locator(view[1]).first.locator(".word, .game-line .number")
                firsts.append(shown.first.text_content())
                page.close()
            report(f"  {name}", f"{median(times) / 1000:.2f} s", "0.3 s")
    return firsts


def report_home(browser, address, games, cards, runs):
    """Opens Home for a player who has had four games and 16 cards a day, with no day missed."""
    now = int(time.time() * 1000)
    starts = (now - ago * DAY // 4 for ago in range(len(games)))
    games = [
        game | {"start": start, "key": f"{start}-{game['id']}"}
        for game, start in zip(games, starts, strict=True)
    ]
    deck = [card | {"rated": now - ago * DAY // 16} for ago, card in enumerate(learned(cards, 0))]
    line = {"lexicon": "enable", "rating": 4, "repeat": False}
    ratings = [line | {"letters": card["letters"], "at": card["rated"]} for card in deck]
    ready = ".home:has(.hero-buttons a) .today [data-state]:not([data-state='to do'])"
    with browser.new_context(base_url=address, **PHONE) as profile:
        profile.add_init_script(ON_ENABLE)
        with profile.new_page() as page:
            create_database(page, games=games, cards=deck, ratings=ratings, settings=[])
            upgrade(page)
            wait_until_copied(page, ["enable"])
        times = []
        for _ in range(runs):
            page, opened = open_page(profile, "#/", ready)
            counted = page.evaluate("shown('.today[aria-busy=false]')")
            streak = page.locator(".today-streak").text_content()
            page.evaluate(OPEN, ("#/help", ".keys"))
            page.wait_for_timeout(SETTLE)
            times.append((page.evaluate(OPEN, ("#/", ready)), opened, counted))
            page.close()
    returned, opened, counted = (
        f"{median(each) / 1000:.2f} s" for each in zip(*times, strict=True)
    )
    report(f"  Home, with {cards:,} cards too", returned, "0.4 s")
    report("  Home, as the app opens", opened, "0.4 s")
    report(f"    until it has counted {streak}", counted)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", nargs="?", help="the address of a running scheibo/boggle")
    parser.add_argument("--runs", type=int, default=7, help="each figure is the median of these")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--cards", type=int, default=20_000)
    parser.add_argument("--boards", type=int, default=500, help="how many are solved for the games")
    parser.add_argument("--languages", nargs="+", default=[], metavar="CODE", help="installed ones")
    options = parser.parse_args()
    plays = []
    with serving() as address, launched() as browser:
        wait_until_prepared(address)
        starts = [
            start(browser, address, OUR_TILE, lambda page, since: plays.append(play(page, since)))
            for _ in range(options.runs)
        ]
        report_starts("Anadrome", starts, ("1 s", "0.3 s", "320 KB", "30 MB"))
        longest = max(task for task, _ in plays)
        report("longest task in play", f"{longest:.0f} ms" if longest else "under 50 ms", "100 ms")
        for code in ["en", *options.languages]:
            report_language(browser, address, code)
        if options.peer:
            peer = start(browser, options.peer.rstrip("/"), PEER_TILE, lambda *_: None)
            report_starts("scheibo/boggle", [peer])
        print(f"With {options.games:,} stored games:")
        games = first_attempts(options.games, options.boards)
        firsts = look_back(browser, address, games, options.runs)
        report_home(browser, address, games, options.cards, options.runs)
    checksum({score for _, score in plays}, list(dict.fromkeys(firsts)))


if __name__ == "__main__":
    main()
