"""Each game and the trainer in Firefox and WebKit, on a static site whose host has stopped.

`make browsers` runs this file. Its name keeps it out of the run of the Chromium tests.
"""

import json
import time

import pytest

from anadrome.guessing.puzzles import puzzle_code
from anadrome.site import write_site
from tests.browser.static import hosting
from tests.browser.test_hangman import LINK_TO
from tests.browser.webdriver import firefox, wait_until, webkit

ENTER = "\ue007"

# The centres of the elements that match a selector and hold some text.
CENTRES = """[...document.querySelectorAll(%s)]
    .filter((element) => element.textContent.includes(%s))
    .map((element) => {
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    })"""


class Player:
    """Uses the site with a real mouse and keyboard."""

    def __init__(self, browser, site):
        self.browser = browser
        self.site = site

    def open(self, address):
        """Goes to a page and reloads it, since a change after the "#" loads nothing."""
        self.browser.goto(self.site + address)
        self.browser.evaluate("window.isOld = setTimeout(() => location.reload(), 200)")
        time.sleep(0.5)
        wait_until(lambda: self.browser.evaluate("!window.isOld"), lambda: "It did not reload.")

    def find(self, selector, text=""):
        script = CENTRES % (json.dumps(selector), json.dumps(text))
        shown = "document.body.innerText"
        return wait_until(
            lambda: self.browser.evaluate(script),
            lambda: f"No {selector} has {text!r}. The page says: {self.browser.evaluate(shown)}",
        )

    def see(self, text):
        self.find("#app", text)

    def click(self, selector, text=""):
        self.find(selector, text)
        time.sleep(0.5)  # as a person would, and long enough for a sheet or a panel to settle
        self.drag(self.find(selector, text)[0])

    def drag(self, *points):
        first, *rest = ({"type": "pointerMove", **point} for point in points)
        down, up = ({"type": kind, "button": 0} for kind in ["pointerDown", "pointerUp"])
        self.browser.perform(
            {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        )

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ["keyDown", "keyUp"]]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": keys})

    def guess(self, word):
        self.find("[aria-label='Your guess: empty']")
        self.type(word + ENTER)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder / "words", lexicons=[])
    return folder


@pytest.fixture(scope="module", params=[firefox, webkit])
def player(request, site, tmp_path_factory):
    """Someone who visited the site once. Every later page comes from the offline copy."""
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        with hosting(site) as host:
            player = Player(browser, f"{host.replace('localhost', '127.0.0.1')}/words/")
            player.open("#/settings")
            player.see("work offline on this device")
        yield player


def test_boggle_is_traced_typed_and_kept_through_a_reload(player):
    player.open("#N3E0")
    player.find(".tray button.tile", "W")
    time.sleep(1)  # the dice roll into place
    tiles = player.find(".tray button.tile")
    player.drag(*(tiles[tile] for tile in [15, 14, 11, 10]))
    player.find(".verdict", "WOOL")
    player.type("wolf" + ENTER)
    player.find(".verdict", "mammal")
    player.open("#N3E0")
    player.click(".score-button", "2")
    player.see("Possible")


def test_a_page_left_in_mid_game_does_not_lock_the_next_one_out(player):
    """The first page is frozen, to be kept for Back, just as it saves its game."""
    player.browser.goto(player.site + "?first#N3E0?time=0")
    player.find(".tray button.tile")
    player.type("flare" + ENTER)
    player.find(".verdict", "FLARE")
    player.browser.goto(player.site + "?second#N3E0?time=0")
    player.find(".found-words", "FLARE")
    player.browser.evaluate("void setTimeout(() => history.back())")
    wait_until(lambda: player.browser.evaluate("location.search") == "?first", lambda: "No Back.")
    player.find(".found-words", "FLARE")
    player.type("loft" + ENTER)
    player.find(".found-words", "LOFT")
    assert "Not saving" not in player.browser.evaluate("document.body.innerText")


def test_wordle_is_won_and_reviewed(player):
    player.open(f"#/wordle?puzzle={puzzle_code('TASTE')}")
    player.guess("crane")
    player.guess("taste")
    player.click(".ending a", "Review")
    player.see("You found TASTE in 2.")


def test_jotto_is_played_against_the_computer(player):
    player.open("#/jotto")
    player.click("button", "Start")
    player.guess("abaci")
    player.click(".jots-picker .jots-1")
    player.find("[aria-label='Your guess: empty']")
    player.click("[aria-label='Give up']")
    player.click("button", "Show the word")
    player.find(".ending", "The word is")


def test_hangman_is_won(player):
    player.open(LINK_TO["GARDEN"])
    player.click(".keyboard button", "Z")
    player.see("9 lives left")
    player.type("garden")
    player.see("Solved with 1 miss")


def test_a_card_is_rated_and_kept_through_a_reload(player):
    player.open("#/train")
    player.click(".train-front")
    player.click(".train-ratings button", "Good")
    player.find(".train-progress", "0 / 1")
    player.open("#/train")
    player.find(".train-progress", "0 / 1")


def test_define_is_not_autocorrected_and_the_browser_is_new_enough(player):
    player.open("#/define/ZEBRA")
    player.see("striped")
    player.find("dialog input[autocorrect=off]")
    assert player.browser.evaluate("document.getElementById('too-old').offsetHeight") == 0
