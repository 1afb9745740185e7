"""Driving the Wordle and Jotto pages."""

import json
from functools import cache

from playwright.sync_api import expect

from anadrome.lexicon import load_lexicon
from anadrome.site.games import GAMES, guessing_file
from anadrome.wordle import Wordle


@cache
def lists(game):
    """The English file of a game, like `jotto` or `wordle6`."""
    if game == "wordle":
        return json.loads(guessing_file(Wordle(), Wordle(hard=True)))
    return json.loads(GAMES[game](load_lexicon("enable")))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def visit(page, address):
    page.goto(f"#/{address}")


def deal(page, game, secret):
    """Fixes the secret of every random puzzle. Call it before the page loads."""
    everyday = lists(game)["everyday"]
    # It still varies a little, because each record has a random key.
    fixed = f"({everyday.index(secret)} + 0.25 + real() / 2) / {len(everyday)}"
    page.add_init_script(f"{{ const real = Math.random; Math.random = () => {fixed}; }}")


def set_time(page, time):
    """Stops the page's calendar, for this page alone and through reloads."""
    script = f"""globalThis.RealDate ??= Date;
        globalThis.Date = class extends RealDate {{
            constructor(...given) {{ super(...(given.length ? given : [{time!r}])); }}
            static now() {{ return new Date().getTime(); }}
        }}; undefined"""
    page.add_init_script(script)
    page.evaluate(script)


def see(page, text):
    page.get_by_text(text).first.wait_for()


def guess(page, word, *, touch=False):
    """Sends a guess, and waits until the page has taken it."""
    page.get_by_label("Your guess: empty").wait_for()
    enter(page, word, touch=touch)
    expect(page.get_by_label(f"Your guess: {' '.join(word)}")).to_have_count(0)


def enter(page, word, *, touch=False):
    keyboard = page.get_by_role("group", name="Keyboard")
    for key in [*word, "Enter"]:
        if touch:
            keyboard.get_by_text(key, exact=True).tap()
        else:
            page.keyboard.press(key)


def best_guess(page):
    """Takes Assist's steps of help, and gives the button of its first suggestion."""
    for step in ("Give me a nudge", "Show the best guess"):
        button(page, step).click()
    return page.locator(".advice-pick").first


def record(page):
    """The figures in the record, and the wins in each bar that has any."""
    button(page, "Your record").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_text("Best streak").wait_for()
    figures = sheet.locator(".figures").first.locator("dd").all_inner_texts()
    bars = [bar.get_attribute("aria-label") for bar in sheet.locator(".record-bars li").all()]
    button(page, "Close").click()
    return figures, [bar for bar in bars if not bar.endswith(" 0 wins")]


def history(page, game):
    """Opens a game's History from its record. Gives the cards, which a tap opens."""
    button(page, "Your record").click()
    page.get_by_role("link", name="Your games in History").click()
    expect(page.get_by_role("heading", name=f"{game} history")).to_be_visible()
    return page.get_by_role("article")


def opened(card):
    card.locator(".game-head").click()
    return card


def resume(card):
    opened(card).get_by_role("link", name="Resume").click()
