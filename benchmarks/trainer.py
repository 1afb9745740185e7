"""How long the trainer takes to show the next card or drill, with a large deck and history."""

import argparse
import random
import statistics
import time

from anadrome.study import word_values
from benchmarks.harness import report
from tests.browser.boggle import made_up_games
from tests.browser.chromium import launched
from tests.browser.stored import create_database
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

DAY = 24 * 60 * 60 * 1000

# From the rating's key to the end of the first frame that shows the next card.
TURN = """async () => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const showing = async (part) => { do await painted(); while (!document.querySelector(part)); };
    const isDrill = () => !!document.querySelector(".drill-task");
    const wasDrill = isDrill();
    press(wasDrill ? "Escape" : " ");
    await showing(".train-ratings, .drill-blanks .missed");
    await new Promise((done) => setTimeout(done, 100));
    const start = performance.now();
    press(wasDrill ? "k" : "4");
    await showing(".train-tiles, .drill-blanks .blank");
    return [isDrill(), performance.now() - start];
}"""


def learned(count, overdue):
    """The most valuable groups as cards, of which a seeded few are overdue."""
    chance, now = random.Random(1), time.time() * 1000
    groups = word_values().groups()[:count]
    late = set(chance.sample(range(count), overdue))
    days = [chance.uniform(1, 90) * (-1 if number in late else 1) for number in range(count)]
    card = {"lexicon": "enable", "ease": 2.5, "streak": 3, "ratings": 3, "rated": now - 99 * DAY}
    return [
        {**card, "letters": group.letters, "due": now + wait * DAY}
        for group, wait in zip(groups, days, strict=True)
    ]


def ratings_of(cards):
    """Three ratings for each card, a minute apart."""
    line = {"lexicon": "enable", "rating": 4, "repeat": False}
    return [
        {**line, "letters": card["letters"], "at": card["rated"] - 60_000 * number}
        for number, card in enumerate(cards * 3)
    ]


def upgrade(page):
    """The seconds that a first visit takes, in which the app migrates the database."""
    start = time.perf_counter()
    page.goto("/#/help")
    page.wait_for_selector("main", timeout=300_000)
    return time.perf_counter() - start


def sitting(page, path, turns):
    page.goto("/api/about")
    start = time.perf_counter()
    page.goto(path)
    page.wait_for_selector(".train-tiles, .drill-task")
    opening = time.perf_counter() - start
    drills, times = zip(*(page.evaluate(TURN) for _ in range(turns)), strict=True)
    return opening, sum(drills), times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=20_000)
    parser.add_argument("--games", type=int, default=5_000)
    parser.add_argument("--slowdown", type=int, default=1, help="of the CPU")
    parser.add_argument("--turns", type=int, default=20)
    options = parser.parse_args()
    games = made_up_games(options.games, boards=600)
    target = {"name": "dailyTarget", "value": 1000, "changed": 1}
    with serving() as address, launched() as browser:
        wait_until_prepared(address)
        for label, overdue in [("none", 0), ("all", options.cards)]:
            cards = learned(options.cards, overdue)
            page = browser.new_context(base_url=address, service_workers="block").new_page()
            rows = {"cards": cards, "ratings": ratings_of(cards), "games": games}
            create_database(page, settings=[target], **rows)
            report("Upgrading the database", f"{upgrade(page):.2f} s", "5 s")
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
            for name, path in [("Train", "/#/train"), ("Today", "/#/train/today")]:
                opening, drills, times = sitting(page, path, options.turns)
                figure = f"{statistics.median(times):.0f} / {max(times):.0f} ms"
                report(f"{name}, {label} overdue: median / worst", figure, "50 ms")
                report(f"  opening the app there ({drills} were drills)", f"{opening:.2f} s")
            page.context.close()


if __name__ == "__main__":
    main()
