"""Wordle and Jotto in other languages, at other lengths and evil, on the static site."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.browser.guessing import best_guess, button, guess, history, record, resume, see, visit
from tests.browser.languages import choose_language, words_in
from tests.browser.stored import games_of, reload, stored

SMALL_SCREENS = [{"width": 320, "height": 568}, {"width": 568, "height": 320}]


def secret_of(page, game):
    stored(page)
    return max(games_of(page, game), key=lambda each: each["changed"])["secret"]


def press(page, *keys):
    """Sends key events as browsers do for keys that Playwright's American keyboard lacks."""
    events = [key if isinstance(key, dict) else {"key": key} for key in keys]
    send = "for (const init of all) await dispatchEvent(new KeyboardEvent('keydown', init))"
    page.evaluate(f"async (all) => {{ {send} }}", events)


def choose(page, role, name):
    button(page, "Options").tap()
    page.get_by_role(role, name=name).check()
    button(page, "Close").tap()
    page.wait_for_function("() => !history.state?.sheet")


def assert_keys_fit(page):
    usual = page.viewport_size
    for screen in SMALL_SCREENS:
        page.set_viewport_size(screen)
        for key in page.locator(".keyboard > :last-child > button").all():
            expect(key).to_be_in_viewport(ratio=0.9)
        assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
    page.set_viewport_size(usual)


@pytest.mark.parametrize(("code", "opener"), [("es", "SEÑOR"), ("ru", "СЛОВО")])
def test_both_games_are_played_and_reviewed_in_the_chosen_language(offline, code, opener):
    page = offline
    choose_language(page, code)
    visit(page, "wordle/daily")
    guess(page, opener, touch=True)
    assert_keys_fit(page)
    secret = secret_of(page, "wordle")
    assert secret in words_in(code)
    if secret != opener:
        press(page, *secret.lower(), "Enter")
    expect(page.locator(".ending-secret")).to_contain_text(secret)
    assert record(page)[0][:2] == ["1", "100%"]
    page.locator(".ending").get_by_role("link", name="Review").tap()
    see(page, f"You found {secret}")

    visit(page, "jotto")
    page.get_by_label("Your word").fill(opener.lower())
    button(page, "Start").tap()
    button(page, "Hint").tap()
    see(page, "words left.")
    button(page, "Close").tap()
    assert_keys_fit(page)
    guess(page, secret_of(page, "jotto"), touch=True)
    see(page, "You found its word in 1, with 1 hint.")

    choose_language(page, "en")
    visit(page, "wordle/daily")
    page.get_by_label("Your guess: empty").wait_for()
    assert record(page)[0][0] == "0"


def test_dead_keys_altgr_and_fields_fold_and_a_key_that_is_no_letter_says_so(offline):
    page = offline
    choose_language(page, "es")
    visit(page, "wordle")
    page.get_by_label("Your guess: empty").wait_for()
    alt_graph = {"key": "é", "ctrlKey": True, "altKey": True}
    shortcut = {"key": "t", "ctrlKey": True, "altKey": True}
    press(page, "Dead", "Shift", "N", "n", alt_graph, shortcut, "ß", "ж")
    expect(page.get_by_label("Your guess: Ñ N E S S")).to_be_visible()
    see(page, "Ж is not a letter in Spanish.")

    visit(page, "wordle/assist")
    field = page.get_by_label("Your guess", exact=True)
    field.fill("cafeterías")
    see(page, "That is more than 5 letters.")
    field.fill("cafés")
    field.press("Enter")
    expect(page.get_by_role("group", name="CAFES")).to_be_visible()


def test_a_game_of_seven_letters_has_hints_a_review_and_its_own_record(new_profile, site):
    page = new_profile(base_url=site, **PHONE).new_page()
    visit(page, "wordle")
    guess(page, "XYLYL")
    choose(page, "radio", "7")
    guess(page, "ZYZZYVA")
    assert_keys_fit(page)
    assert_accessible(page)
    secret = secret_of(page, "wordle")
    guess(page, secret)
    see(page, "Brilliant! 2/6")
    assert record(page)[1] == ["2: 1 win"]
    page.locator(".ending").get_by_role("link", name="Review").tap()
    see(page, f"You found {secret} in 2.")
    visit(page, "wordle/assist")
    best = best_guess(page)
    assert len(best.inner_text()) == 7
    best.tap()
    choose(page, "radio", "5")
    see(page, "This game began with English words of 7 letters.")

    resume(history(page, "Wordle").last)
    guess(page, "QAJAQ")


def test_an_evil_word_dodges_past_six_guesses(offline):
    page = offline
    visit(page, "wordle")
    choose(page, "switch", "Evil")
    for word in ("XYLYL", "QAJAQ", "FUZZY", "JUJUS", "MAMMA", "VIVID", "KUDZU"):
        guess(page, word)
    reload(page)
    expect(page.get_by_label("Your guess: empty")).to_be_in_viewport()
    assert_accessible(page)
    turns = 7
    while not page.locator(".ending").count():
        guess(page, secret_of(page, "wordle"))
        page.locator(".ending, .tiles .next").wait_for()
        turns += 1
    assert turns > 8
    see(page, f"Cornered! {turns}/∞")
