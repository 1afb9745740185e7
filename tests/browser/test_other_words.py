"""The served app, when the Times' lists could not be downloaded."""

import gzip
import json

from playwright.sync_api import expect

from anadrome.site.games import guessing_file
from anadrome.wordle import Wordle


def test_the_wordle_page_says_when_it_has_other_words(new_profile):
    def notice(page, address):
        page.goto(address)
        page.locator(".wordle-board, .guess-assist").wait_for()
        return page.get_by_text("Words from ENABLE")

    usual, other = (new_profile().new_page() for _ in range(2))
    expect(notice(usual, "#/wordle")).to_have_count(0)
    [file] = json.loads(usual.request.get("/data/1/catalogue.json").text())["games"]["wordle"]
    packed = gzip.compress(guessing_file(Wordle(lexicon="enable"), lexicon="enable"))
    other.context.route(f"**/{file}", lambda route: route.fulfill(body=packed))
    for address in "#/wordle", "#/wordle/assist":
        expect(notice(other, address)).to_be_visible()
