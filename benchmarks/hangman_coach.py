"""How quick and how strong the browser's Hangman guesser is, on a phone with a slow CPU.

    python -m benchmarks.hangman_coach [CHOSEN] [--games N]

`CHOSEN` is a list of secrets that people chose. Without it, only everyday words are timed.
"""

import argparse
from random import Random
from statistics import quantiles

from anadrome import hangman
from anadrome.lexicon import load_lexicon, read_words
from anadrome.site.games import hangman_file
from benchmarks.app import open_page
from benchmarks.harness import checksum, report
from benchmarks.workers import SlowedWorker
from tests.browser.chromium import launched
from tests.browser.conftest import PHONE
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving


def coach_for(browser, **options):
    file = hangman_file(load_lexicon())
    return SlowedWorker(browser, "hangman 1", {"code": "en"}, file=file, **options)


def time_hints(browser, secrets):
    """Times every hint of a game against each secret, on a worker that has only just started."""
    coach, times, letters = coach_for(browser), [], []
    for secret in secrets:
        game = hangman.Dealer([secret]).deal(lives=6)
        while not game.answer:
            position = {"pattern": game.pattern, "missed": game.missed}
            hint, seconds = coach.call("hint", position, game.lives)
            times.append(seconds)
            game.guess_letter(hint["letter"])
        letters.append(game.guesses)
    coach.page.close()
    report(f"A hint, p95 of {len(times):,}", f"{quantiles(times, n=20)[-1]:.2f} s", "0.5 s")
    report("  slowest", f"{max(times):.2f} s")
    return letters


def count_losses(browser, secrets):
    coach = coach_for(browser, slowdown=1)
    ours = sum(not coach.call("play", secret, 6)[0]["won"] for secret in secrets)
    python = hangman.audit(secrets=secrets, lives=6).lost
    report("Chosen secrets, 6 lives: lost by Python", str(python))
    report("  lost by the browser", str(ours), str(python + 10))
    return ours


def tasks_while_typing(page, letters):
    page.wait_for_timeout(500)
    page.evaluate("longTasks.length = 0")
    page.keyboard.type(letters, delay=700)
    return page.evaluate("longTasks.map((task) => task.duration)")


def report_longest_task(browser):
    """The page's longest task, while Assist shows hints and an evil game answers guesses."""
    with serving() as address, browser.new_context(service_workers="block", **PHONE) as profile:
        wait_until_prepared(address)
        page, _ = open_page(profile, f"{address}/#/hangman/assist", ".hang-advice .button")
        for step in ("Give me a nudge", "Show the best guess"):
            page.get_by_role("button", name=step).click()
        page.get_by_role("button", name="Options").click()
        page.get_by_label("Evil mode").check()
        page.get_by_role("button", name="Close").click()
        tasks = tasks_while_typing(page, "eai")
        page.get_by_role("link", name="Play").click()
        page.get_by_text("Pick a letter").wait_for()
        tasks += tasks_while_typing(page, "eaio")
    longest = max(tasks, default=0)
    report("Longest task on the page", f"{longest:.0f} ms" if longest else "under 50 ms", "100 ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chosen", nargs="?")
    parser.add_argument("--games", type=int, default=40, help="how many to time")
    options = parser.parse_args()
    words = read_words(options.chosen) if options.chosen else hangman.everyday_secrets()
    with launched() as browser:
        results = [time_hints(browser, Random(1).sample(words, options.games))]
        report_longest_task(browser)
        if options.chosen:
            results.append(count_losses(browser, words))
    checksum(results)
