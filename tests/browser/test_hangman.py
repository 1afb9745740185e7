"""Hangman alone, My word and Assist, mostly on the static site with no network."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from anadrome.lexicon.language import language_of
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.browser.guessing import button, history, opened, resume, see
from tests.browser.hangman import answer, expect_word, heading, make_small_and_dark, tap
from tests.browser.languages import choose_language, words_in
from tests.browser.stored import games_of, reload

LINKS = json.loads((Path(__file__).parents[1] / "fixtures" / "hangman-links-1.json").read_text())
LINK_TO = {secret: f"#/hangman?puzzle={code}" for code, secret in LINKS.items()}


def expect_latest(page, result, secret):
    card = opened(history(page, "Hangman").first)
    expect(card).to_contain_text(result)
    expect(card).to_contain_text(f"It was {secret}")


def secret_of(page):
    """The word of the latest game that has a move."""
    return games_of(page, "hangman")[-1]["secret"]


def test_alone_by_touch_through_a_wrong_word_and_a_closed_tab(offline):
    with offline.context.new_page() as first:
        first.add_init_script("Math.random = () => 0.5")  # a word with no Q
        first.goto("#/hangman")
        tap(first, miss := "Q")
        letters = set(secret := secret_of(first))
        filler = min(set("ZXJKVW") - letters)
        button(first, "Guess word").tap()
        tap(first, filler * len(secret))
        button(first, "Enter").tap()
        expect(first.get_by_text(f"Not {filler * len(secret)}")).to_be_visible()
        expect(button(first, "Guess word")).to_be_enabled()
        assert secret_of(first) == secret
    make_small_and_dark(page := offline)
    page.goto("#/hangman")
    expect(page.get_by_text("8 lives left")).to_be_visible()
    expect(page.locator(".hang-stroke")).to_have_count(2)
    expect(button(page, f"{miss}, missed")).to_be_disabled()
    assert_accessible(page)
    tap(page, letters)
    expect(heading(page, "Solved with 2 misses")).to_be_visible()
    expect(page.get_by_text(re.compile("The computer would find it|It beats"))).to_be_visible()
    assert_accessible(page)
    button(page, "New game").tap()
    see(page, "Pick a letter")
    blanks = page.locator(".hang-slot").count()
    button(page, "Give up").tap()
    button(page, "Show the word").tap()
    expect(heading(page, "Given up")).to_be_visible()
    expect_word(page, second := secret_of(page))
    assert len(second) == blanks
    reload(page)
    expect(heading(page, "Given up")).to_be_visible()
    button(page, "Your record").tap()
    expect(page.get_by_label("2: 1 win")).to_be_visible()
    button(page, "Close").tap()
    expect_latest(page, "Lost", second)


def test_a_link_by_keyboard_with_a_right_word_and_define(desktop):
    desktop.emulate_media(reduced_motion="no-preference")
    desktop.clock.set_fixed_time(1000)
    desktop.goto(f"/{LINK_TO['GARDEN']}")
    expect_word(desktop, "______")
    desktop.keyboard.type("aa")
    desktop.locator("body").dispatch_event("keydown", {"key": "ñ"})
    expect_word(desktop, "_A___N")
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_text("Fill in the blanks")).to_be_visible()
    desktop.keyboard.type("garden\n", delay=20)
    expect(heading(desktop, "Flawless")).to_be_visible()
    desktop.keyboard.press("Enter")  # too soon to have read the result
    expect(desktop.get_by_role("link", name="GARDEN")).to_contain_text("plants")
    desktop.clock.set_fixed_time(1001)
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_text(re.compile(r"^\d+ letters$"))).to_be_visible()


def test_a_released_link_gives_a_phrase(offline):
    link = LINK_TO["ICE CREAM"]
    offline.goto(link[:-1])
    expect(offline.get_by_role("alert")).to_contain_text("cut short")
    offline.goto(link)
    tap(offline, "EX")
    expect_word(offline, "__E/__E__")
    for width, height in [(844, 390), (390, 844)]:
        offline.set_viewport_size({"width": width, "height": height})
        blank = offline.locator(".hang-slot").first.bounding_box()
        assert blank["height"] >= max(44, blank["width"])
    button(offline, "Guess word").tap()
    tap(offline, "ICCRAM")
    button(offline, "Enter").tap()
    expect(heading(offline, "Solved with 1 miss")).to_be_visible()
    expect_latest(offline, "Won, 1 miss", "ICE CREAM")


def test_evil_mode_dodges_to_the_end(offline):
    offline.goto("#/hangman")
    button(offline, "Options").tap()
    offline.get_by_label("Evil mode").check()
    offline.get_by_label("6 lives").check()
    assert_accessible(offline)
    button(offline, "Close").tap()
    expect(offline.get_by_text("6 lives left")).to_be_visible()
    expect(offline.locator(".hang-devil")).to_be_visible()
    tap(offline, "QZXJKW")
    expect(heading(offline, "Out of lives")).to_be_visible()
    expect(offline.locator(".hang-stroke")).to_have_count(10)
    assert re.fullmatch("[^QZXJKW]{5,}", offline.locator(".hang-word").text_content())
    assert_accessible(offline)


def test_the_computer_guesses_my_phrase_through_each_undo_and_a_reload(offline):
    offline.goto("#/hangman/mine")
    button(offline, "Phrase").tap()
    offline.get_by_label("Letters in each word").fill("10 3")
    button(offline, "Use these blanks").tap()
    button(offline, "I have one").tap()
    slip = answer(offline, "??????????")
    button(offline, "Undo").tap()
    asked = {answer(offline, "STRAWBERRYPIE")}
    assert asked == {slip}
    assert_accessible(offline)
    tap(offline, ["Start again", "Undo"])
    while not asked >= set("STRAWBERRYPIE"):
        asked.add(last := answer(offline, "STRAWBERRYPIE"))
    see(offline, "I got it")
    tap(offline, ["Undo"])
    expect(offline.locator(".hang-letter")).to_have_text(last)
    reload(offline)
    assert answer(offline, "STRAWBERRYPIE") == last
    expect(heading(offline, "I got it")).to_be_visible()
    expect(offline.get_by_text("It was STRAWBERRY PIE.")).to_be_visible()
    expect(history(offline, "Hangman")).to_have_count(1)


def test_i_stump_the_computer_and_it_leaves_my_streak_alone(offline):
    offline.goto("#/hangman/mine")
    for _ in range(4):
        button(offline, "Fewer letters").tap()
    button(offline, "I have one").tap()
    asked = set()
    while len(asked - set("ZAX")) < 6:
        asked.add(answer(offline, "ZAX"))
    tap(offline, [letter for letter in "ZAX" if letter not in asked])
    button(offline, "Enter").tap()
    expect(heading(offline, "You win")).to_be_visible()
    button(offline, "Your record").tap()
    expect(offline.get_by_role("dialog")).to_contain_text("Played0")
    button(offline, "Close").tap()
    expect_latest(offline, "You stumped it", "ZAX")


def show_best(page):
    see(page, re.compile(r"known words? fit"))
    button(page, "Give me a nudge").tap()
    see(page, "Try one of")
    button(page, "Show the best guess").tap()


def test_assist_narrows_to_the_word_through_an_undo(offline):
    make_small_and_dark(page := offline)
    page.goto("#/hangman/assist")

    def put(letter, *places):
        for place in places:
            button(page, f"Place {place}: blank").tap()
        tap(page, letter)

    put("A", 2, 6)
    put("N", 3, 7)
    tap(page, ["E", "S", "Clear", "Undo"])
    show_best(page)
    expect(page.get_by_role("link", name="HANGMAN")).to_be_visible()
    expect(page.get_by_text("4 lives left")).to_be_visible()
    expect(page.get_by_role("link", name="SANDMAN")).to_have_count(0)
    button(page, "S, missed").tap()
    expect(page.get_by_role("link", name="SANDMAN")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    put("H", 1)
    put("G", 4)
    expect(heading(page, "Guess M")).to_be_visible()
    button(page, "Place 5: blank").tap()
    button(page, "Place M").tap()
    expect(heading(page, "Solved")).to_be_visible()
    button(page, "Phrase").tap()
    page.get_by_label("Letters in each word").fill("3'1 5")
    button(page, "Use these blanks").tap()
    put("T", 4)
    show_best(page)
    expect(page.get_by_role("link", name="DON", exact=True)).to_be_visible()
    for _ in range(5):
        button(page, "Fewer lives left").tap()
    expect(page.get_by_text("1 life left")).to_be_visible()

    # Undo is withdrawn by a later move, which it would erase, and by a change of mode.
    for move_on in button(page, "Q"), page.get_by_role("link", name="My word"):
        button(page, "Clear").tap()
        expect(button(page, "Undo")).to_be_visible()
        move_on.tap()
        expect(button(page, "Undo")).to_have_count(0, timeout=2000)  # sooner than it would expire


def play_here(page, secret):
    page.goto("#/setwords/hangman")
    page.get_by_label("A word, or a list").fill(secret)
    button(page, "Make the link").tap()
    page.get_by_role("link", name="Play it on this device").tap()


def test_a_word_that_is_set_twice_has_fresh_blanks_and_a_long_phrase_leaves_room(offline):
    make_small_and_dark(page := offline)
    for _ in range(2):
        play_here(page, "Papá")
        expect_word(page, "____")
        tap(page, "A")
        reload(page)
        expect_word(page, "_A_A")
        tap(page, "P")
        expect(page.locator(".ending-secret")).to_contain_text("Papá")
    expect(history(page, "Hangman")).to_contain_text(["Won", "Won"])
    play_here(page, "an apple a day keeps the doctor far away")
    expect(page.locator(".hang-slot")).to_have_count(32)
    assert page.locator(".hang-scene").bounding_box()["height"] > 140

    # A long word stays in one row. One that cannot has an arrow at each row's end but the last.
    for secret, tiles, rows, arrows in [
        ("responsibility", 14, 1, 0),
        ("a responsibility", 15, 2, 0),
        ("antidisestablishmentarianism", 28, 3, 2),
    ]:
        play_here(page, secret)
        expect(slots := page.locator(".hang-slot")).to_have_count(tiles)
        assert slots.evaluate_all("all => new Set(all.map((one) => one.offsetTop)).size") == rows
        expect(page.locator(".hang-word .icon")).to_have_count(arrows)


def test_history_resumes_each_mode_and_another_tab_follows(offline):
    page = offline
    page.goto("#/hangman")
    tap(page, "Q")
    page.goto("#/hangman/mine")
    button(page, "I have one").tap()
    page.goto(LINK_TO["GARDEN"])
    tap(page, "G")
    cards = history(page, "Hangman")
    for place, mode in enumerate(["Yes, G is there", "Does it have", re.compile("No Q|Yes, Q")]):
        resume(cards.nth(place))
        see(page, mode)
        page.go_back()
    resume(cards.first)
    with page.context.new_page() as other:
        other.goto(LINK_TO["GARDEN"])
        tap(other, "ARDEN")
        expect(heading(page, "Flawless")).to_be_visible()
    button(page, "New game").tap()
    expect(button(page, "Q")).to_be_enabled()
    expect(page.get_by_text(re.compile(r"^\d+ letters$"))).to_be_visible()


def test_hints_and_a_wrong_word_are_shown_recorded_and_shared(offline):
    page = offline
    page.goto(LINK_TO["GARDEN"])
    tap(page, "ARDENX")
    button(page, "Guess word").tap()
    tap(page, ["W", "Enter"])
    expect(page.locator(".hang-missed")).to_have_text("Missed: X · WARDEN")
    button(page, "Hint").tap()
    see(page, re.compile(r"^\d+ known words fit"))
    expect(page.get_by_text("Try one of")).to_have_count(0)
    button(page, "Give me a nudge").tap()
    see(page, re.compile("Try .*G"))
    button(page, "Show the best guess").tap()
    see(page, "The best guess is G")
    assert_accessible(page)
    button(page, "Close").tap()
    tap(page, ["G", "Share"])
    see(page, "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"Hangman: solved with 2 misses and 3 hints\n{'🟩' * 5}⬛❌🟩\n")
    expect(history(page, "Hangman")).to_contain_text("with 3 hints")


def test_a_double_tap_on_it_missed_or_on_a_key_is_one_miss(new_profile):
    page = new_profile(**PHONE, unhurried=False).new_page()
    page.goto("/#/hangman/assist")
    for step in ("Give me a nudge", "Show the best guess"):
        button(page, step).press("Enter")
    # From here on, every tap is dated as if it came at once after the last.
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', { value: 1e9 }); 0")
    best = page.locator(".hang-letter").text_content()
    tap(page, ["It missed"])
    expect(page.locator(".hang-letter")).not_to_have_text(best)
    tap(page, ["It missed", "Q", "Q, missed", "Z"])
    expect(button(page, "Z, missed")).to_be_visible()
    expect(button(page, "Q, missed")).to_be_visible()
    see(page, "3 lives left")


@pytest.mark.parametrize(("code", "name", "own"), [("es", "Spanish", "Ñ"), ("ru", "Russian", "Ё")])
def test_each_mode_plays_in_another_language(offline, code, name, own):
    choose_language(page := offline, code)
    page.goto("#/hangman")
    tap(page, ["Hint", "Close", own])
    secret = secret_of(page)
    assert secret in map(language_of(code).fold, words_in(code))
    tap(page, set(secret) - {own})
    see(page, re.compile("The computer would find it|It beats"))
    expect(heading(page, re.compile("^(Flawless|Solved).* 1 hint"))).to_be_visible()
    assert_accessible(page)
    expect(history(page, "Hangman")).to_contain_text(f"Hangman, {name}")
    page.goto("#/hangman/assist")
    tap(page, own)
    see(page, "5 lives left")
    see(page, re.compile("known words? fit"))
    page.goto("#/hangman/mine")
    button(page, "Phrase").tap()
    page.get_by_label("Letters in each word").fill(str(len(secret)))
    button(page, "Use these blanks").tap()
    page.get_by_label("10 lives").check()
    button(page, "I have one").tap()
    asked = set()
    while not asked >= set(secret):
        asked.add(answer(page, secret))
    expect(heading(page, "I got it")).to_be_visible()
