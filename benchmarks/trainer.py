"""How long the trainer takes to show the next card of a large deck."""

import argparse
import random
import statistics
import time

from anadrome.study import word_values
from benchmarks.harness import checksum, report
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
    const letters = [...document.querySelector(".train-tiles").textContent].sort().join("");
    press(" ");
    await showing(".train-ratings");
    await new Promise((done) => setTimeout(done, 100));
    const start = performance.now();
    press("4");
    await showing(".train-tiles");
    return [letters, performance.now() - start];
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


def sitting(browser, address, cards, slowdown, turns):
    page = browser.new_context(base_url=address, service_workers="block").new_page()
    create_database(page, cards=cards)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    start = time.perf_counter()
    page.goto("/#/train")
    page.wait_for_selector(".train-tiles")
    opening = time.perf_counter() - start
    letters, times = zip(*(page.evaluate(TURN) for _ in range(turns)), strict=True)
    page.context.close()
    return opening, letters, times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=20_000)
    parser.add_argument("--slowdown", type=int, default=1, help="of the CPU")
    parser.add_argument("--turns", type=int, default=20)
    options = parser.parse_args()
    seen = []
    with serving() as address, launched() as browser:
        wait_until_prepared(address)
        for label, overdue in [("none", 0), ("all", options.cards)]:
            deck = learned(options.cards, overdue)
            opening, letters, times = sitting(
                browser, address, deck, options.slowdown, options.turns
            )
            figure = f"{statistics.median(times):.0f} / {max(times):.0f} ms"
            report(f"next card, {label} overdue: median / worst", figure, "50 ms")
            report("  opening the app at the trainer", f"{opening:.2f} s")
            seen.append(letters)
    checksum(seen)


if __name__ == "__main__":
    main()
