"""Driving the Hangman page."""

import re

from playwright.sync_api import expect

from tests.browser.guessing import button


def heading(page, name):
    return page.get_by_role("heading", name=name)


def expect_word(page, pattern):
    spoken = ", ".join(pattern).replace("_", "blank").replace("/", "space")
    expect(page.get_by_role("img", name=f"The word: {spoken}", exact=True)).to_be_visible()


def tap(page, letters):
    for letter in letters:
        button(page, letter).tap()


def make_small_and_dark(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme="dark")


def answer(page, secret):
    """Answers the computer's next question truly, and gives the letter that it asked for."""
    letter = page.locator(".hang-letter:not(:empty)").text_content()
    places = [place for place, held in enumerate(secret, 1) if held == letter]
    for place in places:
        button(page, f"Place {place}: blank").tap()
    button(page, re.compile("^Yes") if places else f"No {letter}").tap()
    expect(page.locator(".hang-letter", has_text=letter)).to_have_count(0)
    return letter
