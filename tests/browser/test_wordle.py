import re
from datetime import date

import pytest
from playwright.sync_api import expect

from anadrome.guessing.puzzles import daily_secret, puzzle_code
from anadrome.wordle import Wordle
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import DESKTOP
from tests.browser.guessing import button, deal, enter, guess, record, see, visit


def test_a_game_by_touch_lasts_through_a_reload_and_leads_to_its_review(phone):
    deal(phone, "TASTE")
    visit(phone, "wordle")
    guess(phone, "THESE", touch=True)
    see(phone, "The word has only one E, so the other is grey.")
    phone.emulate_media(reduced_motion="no-preference")  # the ending waits for the tiles to turn
    phone.reload()
    expect(button(phone, "S, elsewhere")).to_be_visible()
    assert_accessible(phone)
    guess(phone, "TASTE", touch=True)
    see(phone, "Brilliant! 2/6")
    secret = phone.get_by_role("link", name="TASTE")
    expect(secret).to_have_attribute("href", "#/define/TASTE")
    expect(secret).to_contain_text("flavor")
    assert record(phone) == (["1", "100%", "1", "1"], ["2: 1 win"])

    phone.locator(".ending").get_by_role("link", name="Review").tap()
    see(phone, "Solved in 2.")
    first = phone.get_by_role("listitem").first
    expect(first).to_contain_text("2,309 words →")
    expect(first).to_contain_text("only one E")
    groups = len({Wordle.reply("THESE", secret) for secret in Wordle().answers})
    yours, best = first.get_by_role("figure").all()
    expect(yours.locator("rect")).to_have_count(groups)
    expect(best.locator(".met")).to_have_count(1)
    assert_accessible(phone)


def test_hard_mode_refusals_a_loss_and_a_result_to_paste(new_profile):
    page = new_profile(**DESKTOP, permissions=["clipboard-read", "clipboard-write"]).new_page()
    deal(page, "WATCH")
    visit(page, "wordle")
    button(page, "Options").click()
    page.get_by_role("switch", name="Hard mode").check()
    page.get_by_role("switch", name="Colour-blind").check()
    button(page, "Close").click()
    guess(page, "BATCH")
    for word, cause in [("CAT", "5 letters"), ("QWERT", "not on the list"), ("CRANE", "must be A")]:
        enter(page, word)
        expect(page.get_by_role("status")).to_contain_text(cause)
        for _ in word:
            page.keyboard.press("Backspace")
    assert_accessible(page)
    for word in ("CATCH", "HATCH", "LATCH", "MATCH", "PATCH"):
        guess(page, word)
    see(page, "Out of guesses")
    button(page, "Share").click()
    see(page, "Copied")
    *result, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert result == ["Anadrome Wordle X/6*", "", *["⬛🟧🟧🟧🟧"] * 6]
    assert link.endswith(f"#/wordle?puzzle={puzzle_code('WATCH')}")
    assert record(page) == (["1", "0%", "0", "0"], [])
    button(page, "New game").click()
    expect(page.get_by_label("Your guess: empty")).to_be_visible()


def test_the_daily_word_and_a_link_leave_the_usual_game_alone(new_profile):
    page = new_profile(**DESKTOP, timezone_id="Pacific/Auckland").new_page()
    page.clock.set_fixed_time("2027-03-01T12:00Z")  # already the 2nd there
    visit(page, "wordle")
    guess(page, "XYLYL")
    page.get_by_role("link", name="Daily").click()
    see(page, "The word for")
    guess(page, daily_secret(Wordle(), date(2027, 3, 2)))
    see(page, "First try!")

    visit(page, f"wordle?puzzle={puzzle_code('BALSA')}")
    see(page, "A friend's word")
    guess(page, "CRANE")
    button(page, "Give up").click()
    button(page, "Show the word").click()
    see(page, "You gave up")
    expect(page.get_by_role("link", name="BALSA")).to_be_visible()
    assert record(page) == (["2", "50%", "0", "1"], ["1: 1 win"])

    visit(page, "wordle?puzzle=<b>1")
    see(page, "'<b>1' is not a puzzle")
    page.get_by_role("link", name="Play another word").click()
    expect(page.get_by_label(re.compile("^XYLYL: "))).to_be_visible()


def test_assist_takes_colours_by_tap_mends_a_slip_and_ends_in_a_review(phone):
    visit(phone, "wordle/assist")
    phone.get_by_label("Your guess", exact=True).fill("salsa")
    button(phone, "Add this guess").tap()
    for tile in phone.get_by_role("group", name="SALSA").get_by_role("button").all()[1:]:
        tile.tap()
        tile.tap()
    button(phone, "They match").tap()
    see(phone, "No word on the usual list of answers fits")
    phone.reload()
    suggestion = phone.get_by_role("button", name=re.compile(r"^BALSA could win"))
    suggestion.wait_for()
    assert_accessible(phone)

    suggestion.tap()
    phone.keyboard.press("1")  # its greens are known, and this makes the B yellow
    phone.keyboard.press("Enter")
    see(phone, "No word gives that reply to BALSA")
    assert_accessible(phone)
    button(phone, "Correct it").tap()
    see(phone, "Solved: BALSA")
    phone.get_by_role("link", name="Review this game").tap()
    see(phone, "This secret is not on the usual list")


def test_a_review_of_a_typed_game_says_what_is_wrong_with_it(desktop):
    visit(desktop, "wordle/review")
    guesses = desktop.get_by_label("Your guesses")
    desktop.get_by_label("The secret").fill("taste")
    for typed, said in [
        ("salet tast", "TAST is not a word of 5 letters"),
        ("taste, salet", "SALET comes after the winning guess"),
        ("salet", "Narrowed to"),
    ]:
        guesses.fill(typed)
        guesses.press("Enter")
        see(desktop, said)


@pytest.mark.parametrize("game", ["Wordle", "Jotto"])
def test_with_no_server_the_page_says_so_and_recovers(phone, game):
    phone.route("**/api/**", lambda route: route.fulfill(status=404, body="<h1>Not found</h1>"))
    visit(phone, f"{game.lower()}/assist")
    see(phone, f"{game} needs the server")
    phone.unroute("**/api/**")
    button(phone, "Try again").tap()
    see(phone, "words left")


def test_a_guess_is_kept_when_the_server_goes_away(new_profile):
    page = new_profile(viewport={"width": 320, "height": 568}, color_scheme="dark").new_page()
    deal(page, "TASTE")
    visit(page, "wordle")
    guess(page, "THESE")
    page.route("**/api/**", lambda route: route.abort())
    enter(page, "TASTE")
    see(page, "cannot be reached")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    page.unroute("**/api/**")
    page.keyboard.press("Enter")
    see(page, "Brilliant!")
