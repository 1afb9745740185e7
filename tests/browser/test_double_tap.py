"""A second tap never presses what the first brought up, and deliberate taps are never lost."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.boggle import Table, centre
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.guessing import button, deal, guess, see, visit
from tests.browser.stored import Cards, create_database
from tests.browser.test_coach import due
from tests.browser.test_hangman import LINK_TO
from tests.browser.test_train import TEAS, deal_first


class Finger:
    """Dates its own taps, so the time between two is exact however busy the machine is."""

    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._time = time.time()

    def tap(self, point, after=1.0):
        self._time += after
        for kind, points in [("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points, "timestamp": self._time}
            self._devtools.send("Input.dispatchTouchEvent", event)

    def double_tap(self, target, until):
        """Taps a control or a point, and again 0.25 s later, by when `until` has appeared."""
        point = target if isinstance(target, tuple) else centre(target)
        self.tap(point)
        until.wait_for()
        self.tap((point[0] + 3, point[1] - 3), after=0.25)
        self.page.wait_for_timeout(100)  # for the second tap to do its harm, if it can
        expect(until).to_be_visible()


@pytest.fixture
def page(new_profile):
    return new_profile(**PHONE, unhurried=False).new_page()


@pytest.fixture
def finger(page):
    return Finger(page)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_sheet_opens_and_closes_once(page, finger):
    table = Table(page, "#N3E0")
    table.type("wool")
    finger.double_tap(table.verdict.get_by_role("link"), until=page.get_by_role("dialog"))
    finger.double_tap(button(page, "Close"), until=page.locator("#app:not(:has(dialog)) .tray"))
    assert page.url.endswith("#N3E0")
    visit(page, "wordle")
    finger.double_tap(button(page, "Options"), until=page.get_by_role("dialog"))
    finger.tap(centre(button(page.locator("main, header").first, "Options")))  # on the backdrop
    page.wait_for_timeout(100)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_double_click_on_close_goes_back_once(new_profile):
    page = new_profile(**DESKTOP, unhurried=False).new_page()
    table = Table(page, "#N3E0")
    table.type("wool")
    table.verdict.get_by_role("link").click()
    button(page, "Close").dblclick()
    page.wait_for_timeout(200)
    expect(table.tiles.first).to_be_visible()
    assert page.url.endswith("#N3E0")


def test_a_card_is_neither_rated_unread_nor_given_away(page, finger):
    deal_first(page, "AET", "EHT")
    cards = Cards(page)
    page.keyboard.press("Space")
    good = centre(page.get_by_role("button", name="4 Good"))
    page.goto("/#/help")
    page.get_by_role("heading", name="Help").wait_for()
    cards = Cards(page)
    finger.double_tap(good, until=cards.words.first)
    expect(cards.words).to_have_text(TEAS)
    finger.double_tap(good, until=cards.tiles)
    assert cards.letters() == "EHT"
    finger.tap(good, after=0.2)  # 0.45 s after the rating, which is time enough to mean it
    expect(cards.words.first).to_be_visible()


def test_placement_leads_to_an_unturned_card(page, finger):
    create_database(page, games=[], cards=[], ratings=[])
    visit(page, "train/today")
    page.locator(".placement-words button").first.click()
    finger.double_tap(button(page, "Done"), until=page.locator(".train-front"))


def test_a_drill_shows_its_answers(page, finger):
    create_database(page, games=[], cards=[due("reverse LION NOIL")], ratings=[])
    visit(page, "train/drill/reverse")
    finger.double_tap(button(page, "Show me"), until=page.locator(".drill-blanks .missed").first)


def test_hangman_asks_each_question_and_shows_that_it_won(page, finger):
    visit(page, "hangman/mine")
    more = centre(button(page, "More letters"))
    length = page.locator(".hang-slot").count()
    for _ in range(3):
        finger.tap(more, after=0.1)
    expect(page.locator(".hang-slot")).to_have_count(length + 3)
    finger.double_tap(button(page, "I have one"), until=button(page, "No E"))
    finger.double_tap(button(page, "No E"), until=heading(page, re.compile("Does it have [^E]")))
    see(page, "5 lives left")
    for place in page.locator("button.hang-slot").all():
        place.click()
    finger.double_tap(page.get_by_role("button", name="Yes, in"), until=heading(page, "I got it"))


def test_hangman_shows_the_word_after_the_last_life(page, finger):
    page.goto(LINK_TO["GARDEN"])
    button(page, "M").wait_for()
    page.keyboard.type("qwtyuiops")
    see(page, "1 life left")
    finger.double_tap(button(page, "M"), until=heading(page, "Out of lives"))


def test_wordle_takes_fast_typing_but_no_letter_from_new_game(page, finger):
    deal(page, "wordle", "SWEET")
    visit(page, "wordle")
    for key in [centre(button(page, name)) for name in [*"SWEET", "Enter"]]:
        finger.tap(key, after=0.08)
    finger.double_tap(button(page, "New game"), until=page.get_by_label("Your guess: empty"))

    left, right = centre(button(page, "E")), centre(button(page, "R"))
    between = (left[0] + right[0]) / 2
    for x in (between - 8, between + 8):
        finger.tap((x, left[1]), after=0.08)
    expect(page.get_by_label("Your guess: E R")).to_be_visible()


def test_jotto_takes_no_letter_from_start_or_a_reply(page, finger):
    deal(page, "jotto", "SMILE")
    visit(page, "jotto")
    empty = page.get_by_label("Your guess: empty")
    finger.double_tap(button(page, "Start"), until=empty)
    guess(page, "CRANE")
    finger.double_tap(button(page, "2 jots"), until=empty)


def test_boggle_takes_fast_taps_on_its_tiles(page, finger):
    create_database(page, games=[], settings=[{"name": "tapToSpell", "value": True, "changed": 1}])
    table = Table(page, "#N3E0")
    for tile in table.centres(15, 14, 11, 10, 10, 10, 11, 7, 7):  # WOOL, then LOT from its L
        finger.tap(tile, after=0.08)
    expect(table.verdict).to_contain_text("LOT")
    expect(table.score).to_contain_text("2")


def test_one_row_is_removed_though_the_next_slides_under_the_finger(page, finger):
    visit(page, "wordle/assist")
    for word in ("CRANE", "MOIST", "BULKY"):
        page.get_by_label("Your guess", exact=True).fill(word)
        button(page, "Add this guess").press("Enter")
        button(page, "They match").press("Enter")
    rows = page.get_by_role("button", name="Remove")
    finger.double_tap(rows.first, until=button(page, "Undo"))
    expect(rows).to_have_count(2)
    finger.tap(centre(button(page, "Undo")))
    expect(rows).to_have_count(3)

    visit(page, "table")
    page.locator(".table-lists textarea").first.fill("wool")
    rows.first.scroll_into_view_if_needed()
    finger.double_tap(rows.first, until=button(page, "Undo"))
    expect(rows).to_have_count(1)

    visit(page, "setwords/hangman")
    for words in ("otter, vole", "badger"):
        page.get_by_label("A word, or a list").fill(words)
        button(page, "Make the link").press("Enter")
        button(page, "Close").press("Enter")
    rows = page.get_by_role("button", name="Delete")
    rows.first.scroll_into_view_if_needed()
    finger.double_tap(rows.first, until=button(page, "Undo"))
    expect(rows).to_have_count(1)

    page.get_by_role("button", name="otter and 1 more").first.press("Enter")
    page.get_by_role("link", name="Play it on this device").press("Enter")
    button(page, "M").wait_for()
    page.keyboard.type("oter")
    finger.double_tap(button(page, "Next word"), until=button(page, "M"))
    see(page, "10 lives left")
