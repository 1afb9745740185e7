"""How quick and how strong the browser's Wordle and Jotto coach is, on a phone with a slow CPU."""

import argparse
import csv
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

import httpx2 as httpx

from anadrome import guessing
from anadrome.jotto import Jotto
from anadrome.site.built_app import app_folder
from anadrome.wordle import Wordle
from benchmarks.app import BYTES, OUR_TILE, SLOWDOWN, open_page
from benchmarks.harness import checksum, report
from benchmarks.workers import SlowedWorker
from tests.browser.chromium import launched
from tests.browser.conftest import PHONE
from tests.browser.guessing import lists as guessing_lists
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

RULES = {"wordle": Wordle, "jotto": Jotto}

# The page drives itself, because Playwright's own searches would count as its tasks.
USE_COACH = """async (game) => {
    const press = async (selector) => {
        await shown(selector);
        document.querySelector(selector).click();
    };
    for (let turn = 1; turn <= 2; turn++) {
        for (let step = 2; step <= 3; step++)
            await press(".advice[aria-busy=false] .card > .stack > .button");
        await press(".advice-pick");
        await press(game === "wordle" ? ".assist-reply .primary" : ".jots-picker .jots-1");
        await shown(`.assist-turns > :nth-child(${turn + 1})`);
    }
    await shown(".advice[aria-busy=false]");
    location.hash = `/${game}/review?secret=WATCH&guesses=CRANE,MOIST,BATCH,LATCH,HATCH,WATCH`;
    await press(".review-turns summary");
    await shown(".split");
    await new Promise((done) => setTimeout(done, 500));
    return longTasks.map((task) => [task.startTime, task.duration]);
}"""


def coach_for(browser, game, length=5, slowdown=SLOWDOWN):
    lists = guessing_lists(game if length == 5 else f"{game}{length}")
    data = {"rules": {"game": game, "length": length}, "lists": lists}
    return SlowedWorker(browser, "mostBits", data, slowdown), lists


def time_coach(browser, game, count, length=5):
    """Plays as a person might: any everyday word at first, then a word that could be the secret."""
    coach, lists = coach_for(browser, game, length)
    chance, rules = Random(1), {"game": game}
    hints, reviews, advice = [], [], []
    for _ in range(count):
        secret, turns = chance.choice(lists["everyday"]), []
        while len(turns) < 6:
            answer, seconds = coach.call("answer", rules, turns)
            hints.append(seconds)
            advice.append(answer["hint"]["guesses"][0]["word"])
            # The secret is never guessed, so that every review has six turns.
            fitting = [word for word in answer["hint"]["candidates"] if word != secret]
            guess = chance.choice(fitting if turns and fitting else lists["everyday"])
            if guess != secret:
                turns.append({"guess": guess, "reply": RULES[game].reply(guess, secret)})
        reviews.append(coach.call("review", rules, secret, [turn["guess"] for turn in turns])[1])
    coach.page.close()
    name = game.title() if length == 5 else f"{game.title()} with {length} letters"
    report(f"{name}: the first hint of a new worker", f"{hints[0]:.2f} s")
    report(f"{name}: a hint, p95", f"{quantiles(hints, n=20)[-1]:.2f} s", "0.5 s")
    report(f"{name}: a review of six guesses, slowest", f"{max(reviews):.2f} s", "2 s")
    return advice


def play_all(browser, secrets):
    """The guesses that each secret takes, if the coach's first choice is always played."""
    coach, _ = coach_for(browser, "wordle", slowdown=1)

    def player(position):
        turns = [turn._asdict() for turn in position.turns]
        return coach.call("answer", {"game": "wordle"}, turns)[0]["hint"]["guesses"][0]["word"]

    # `evaluate` only deals these secrets. The coach knows nothing of the list.
    lines = guessing.evaluate(Wordle(answers=secrets), player).lines
    return [len(lines[secret]) for secret in secrets]


def longest_task(browser, address, game):
    """The longest task on the page, in ms, while hints and a review come from the real worker."""
    with browser.new_context(base_url=address, service_workers="block", **PHONE) as profile:
        page, since = open_page(profile, f"#/{game}/assist", ".mode-tabs")
        tasks = page.evaluate(USE_COACH, game)
    return max((duration for start, duration in tasks if start > since), default=0)


def report_sizes(browser, address):
    with browser.new_context(**PHONE) as profile:
        page, shown = open_page(profile, f"{address}/#N3E0", OUR_TILE)
        first = page.evaluate(BYTES, shown) / 1000
    report("Transferred before the first Boggle board", f"{first:.0f} KB", "320 KB")
    games = httpx.get(f"{address}/data/1/catalogue.json").json()["games"]
    size = sum(len(httpx.get(f"{address}/data/1/{name}").content) for (name,) in games.values())
    size += sum(path.stat().st_size for path in app_folder().glob("assets/*.worker-*.js"))
    report("The three games' data and workers, offline", f"{size / 1e6:.2f} MB", "2 MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("played", nargs="?", type=Path, help="a CSV with a column named answer")
    parser.add_argument("--games", type=int, default=20, help="how many to time, of each")
    options = parser.parse_args()
    with serving() as address, launched() as browser:
        wait_until_prepared(address)
        results = [time_coach(browser, game, options.games) for game in RULES]
        for length in (4, 6, 8):
            time_coach(browser, "wordle", options.games, length)
        longest = max(longest_task(browser, address, game) for game in RULES)
        report(
            "Longest task on the page", f"{longest:.0f} ms" if longest else "under 50 ms", "100 ms"
        )
        report_sizes(browser, address)
        if options.played:
            secrets = [row["answer"] for row in csv.DictReader(options.played.read_text().split())]
            ours = play_all(browser, secrets)
            lines = guessing.plan(Wordle()).lines
            python = [len(lines[secret]) for secret in secrets]
            report("Python's strategy: mean guesses", f"{fmean(python):.3f}")
            report("The coach: mean guesses", f"{fmean(ours):.3f}", f"{fmean(python) + 0.03:.3f}")
            report("The coach: most guesses", str(max(ours)), "6")
            results.append(ours)
    checksum(results)


if __name__ == "__main__":
    main()
