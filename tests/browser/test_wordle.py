"""Wordle on the static site, with no network."""

import re
from datetime import date

from playwright.sync_api import expect

from anadrome.guessing.puzzles import daily_secret, puzzle_code
from anadrome.wordle import Wordle
from tests.browser.accessibility import assert_accessible
from tests.browser.guessing import (
    best_guess,
    button,
    deal,
    enter,
    guess,
    history,
    lists,
    opened,
    record,
    resume,
    see,
    set_time,
    visit,
)
from tests.browser.hangman import answer
from tests.browser.stored import create_database, games_of, reload, stored
from tests.browser.test_data import BACKUP, import_backup


def expect_row(page, word):
    expect(page.get_by_label(re.compile(f"^{word}: "))).to_be_visible()


def expect_empty_board(page):
    expect(page.get_by_label("Your guess: empty")).to_be_visible()
    expect(page.locator(".wordle-board [data-tone]")).to_have_count(0)


def test_a_game_by_touch_lasts_through_a_reload_and_leads_to_its_review(offline):
    page = offline
    deal(page, "wordle", "TASTE")
    visit(page, "wordle")
    guess(page, "THESE", touch=True)
    see(page, "The word has only one E, so the other is grey.")
    page.emulate_media(reduced_motion="no-preference")  # the ending waits for the tiles to turn
    reload(page)
    expect(button(page, "S, elsewhere")).to_be_visible()
    assert_accessible(page)
    guess(page, "TASTE", touch=True)
    see(page, "Brilliant! 2/6")
    secret = page.get_by_role("link", name="TASTE")
    expect(secret).to_have_attribute("href", "#/define/TASTE?in=en")
    expect(secret).to_contain_text("flavor")

    page.locator(".ending").get_by_role("link", name="Review").tap()
    see(page, "You found TASTE in 2.")
    see(page, "The costliest was THESE.")
    better = re.search(r"Instead of THESE, try (\w+)", page.inner_text("main"))[1]
    assert better in lists("wordle")["everyday"]
    expect(page.get_by_text("Bits")).to_have_count(0)
    first = page.get_by_role("listitem").first
    first.locator("summary").tap()
    weighted = zip(lists("wordle")["words"], lists("wordle")["weights"], strict=True)
    parts = {Wordle.reply("THESE", word) for word, weight in weighted if weight}
    yours, best = first.get_by_role("figure").all()
    expect(yours.locator("rect")).to_have_count(len(parts))
    expect(best.locator(".met")).to_have_count(1)
    assert_accessible(page)

    visit(page, f"wordle?puzzle={puzzle_code('TASTE')}")  # the player's own link
    guess(page, "TASTE")
    see(page, "First try!")
    assert record(page) == (["1", "100%", "1", "1"], ["2: 1 win"])
    expect(cards := history(page, "Wordle")).to_contain_text(["Won in 1", "Won in 2"])
    expect(opened(cards.first)).to_contain_text("a replay, so your record does not count it")


def test_hard_mode_refusals_a_loss_and_a_result_to_paste(offline):
    page = offline
    deal(page, "wordle", "WATCH")
    page.add_init_script("delete Navigator.prototype.share")
    page.set_viewport_size({"width": 320, "height": 568})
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
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    for word in ("CATCH", "HATCH", "LATCH", "MATCH", "PATCH"):
        guess(page, word)
    see(page, "Out of guesses")
    button(page, "Share").click()
    see(page, "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    *result, link = shared.splitlines()
    assert result == ["Anadrome Wordle X/6*", "", *["⬛🟧🟧🟧🟧"] * 6]
    assert link.endswith(f"/games/words/#/wordle?puzzle={puzzle_code('WATCH')}")
    assert record(page) == (["1", "0%", "0", "0"], [])
    button(page, "New game").click()
    expect_empty_board(page)

    visit(page, "wordle/review")
    expect(page.get_by_role("link", name="Your games in History")).to_be_visible()
    page.get_by_label("Your guesses").fill(shared)
    button(page, "Review").click()
    see(page, "You lost: the word was WATCH.")
    see(page, "judged in hard mode")
    assert_accessible(page)


def test_a_daily_game_outlives_midnight_and_the_next_day_has_its_own_word(offline):
    page = offline
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    set_time(page, "2027-03-01T10:58Z")  # 23:58 there
    visit(page, "wordle/daily")
    guess(page, "MOIST")
    set_time(page, "2027-03-01T11:01Z")
    page.evaluate("dispatchEvent(new Event('focus'))")
    guess(page, "XYLYL")
    expect_row(page, "MOIST")

    reload(page)
    expect_empty_board(page)
    page.get_by_role("link", name="Unfinished: The word for March 1").tap()
    expect_row(page, "MOIST")
    guess(page, daily_secret(Wordle(), date(2027, 3, 1)))
    see(page, "Splendid!")
    page.get_by_role("link", name="Daily").tap()
    expect_empty_board(page)
    guess(page, daily_secret(Wordle(), date(2027, 3, 2)))
    see(page, "First try!")

    button(page, "Your record").tap()
    see(page, "Your last 2 games")
    expect(page.locator(".skill-trend polyline")).to_have_count(2)
    assert_accessible(page)


def test_no_link_or_new_game_loses_an_unfinished_one(offline):
    page = offline
    visit(page, "wordle")
    guess(page, "XYLYL")
    visit(page, balsa := f"wordle?puzzle={puzzle_code('BALSA')}")
    expect_empty_board(page)
    guess(page, "CRANE")
    visit(page, f"wordle?puzzle={puzzle_code('SMILE')}")
    expect_empty_board(page)
    page.get_by_label("Your guess: empty").wait_for()
    page.keyboard.type("moist")
    # The address changes before the move is drawn, and must not be taken for that game's.
    button(page, "Enter").evaluate(f"key => {{ key.click(); location.hash = '/{balsa}'; }}")
    see(page, "A shared word")
    expect_row(page, "CRANE")
    button(page, "Give up").click()
    button(page, "Show the word").click()
    see(page, "You gave up")
    expect(page.get_by_role("link", name="BALSA")).to_be_visible()
    button(page, "New game").click()
    expect_empty_board(page)
    reload(page)
    expect_empty_board(page)
    cards = history(page, "Wordle")
    expect(cards).to_contain_text(["5 turns left", "Lost", "5 turns left"])
    resume(cards.first)
    expect_row(page, "MOIST")
    page.go_back()
    resume(cards.last)
    expect_row(page, "XYLYL")

    visit(page, "wordle?puzzle=<b>1")
    see(page, "This link is damaged or cut short")
    page.get_by_role("link", name="Play another word").click()
    expect_empty_board(page)


def test_the_games_that_the_first_release_stored_carry_on(offline):
    page = offline
    create_database(page, blank="licences.txt")
    visit(page, "wordle")
    expect_row(page, "THESE")
    guess(page, "TASTE")
    see(page, "Brilliant!")
    visit(page, "wordle/daily?day=2025-10-09")
    see(page, "Brilliant!")
    button(page, "Your record").click()
    see(page, "Your last 2 games")
    visit(page, "wordle/assist")
    button(page, "They match").click()
    expect(page.get_by_role("group", name="TRACE")).to_be_visible()
    visit(page, "jotto")
    button(page, "1 jot").click()
    guess(page, "TASTE")
    see(page, "You win!")
    visit(page, "hangman/assist")
    expect(button(page, "S, missed")).to_be_visible()
    see(page, "4 lives left")
    visit(page, "hangman/mine")
    asked = {"A"}
    while not asked >= set("CAT"):
        asked.add(answer(page, "CAT"))
    see(page, "The word is CAT.")


def test_assist_takes_colours_by_tap_mends_a_slip_and_ends_in_a_review(offline):
    page = offline
    visit(page, "wordle/assist")
    page.get_by_label("Your guess", exact=True).fill("xylol")
    button(page, "Add this guess").tap()
    for at in (0, 1, 2, 4):
        for _ in "YG":
            page.get_by_role("group", name="XYLOL").get_by_role("button").nth(at).tap()
    button(page, "They match").tap()
    see(page, "No likely word fits")
    reload(page)
    expect(best_guess(page)).to_have_text("XYLYL")
    page.get_by_text("Compare the best guesses").tap()
    suggestion = page.get_by_role("button", name=re.compile(r"^XYLYL could win"))
    suggestion.wait_for()
    assert_accessible(page)

    suggestion.tap()
    page.keyboard.press("4")  # its other greens are known, and this makes the second Y yellow
    page.keyboard.press("Enter")
    see(page, "No word gives that reply to XYLYL")
    assert_accessible(page)
    button(page, "Correct it").tap()
    see(page, "Solved: XYLYL")
    page.get_by_role("button", name="Review this game").tap()
    see(page, "XYLYL is an unlikely secret")
    stored(page)
    assert [(game["elsewhere"], game["help"]) for game in games_of(page, "wordle")] == [
        (True, {"1": 3})
    ]


def test_assist_takes_any_letters_and_reviews_a_game_that_was_not_in_hard_mode(offline):
    page = offline
    visit(page, "wordle/assist")
    button(page, "Options").click()
    page.get_by_role("switch", name="Hard mode").check()
    button(page, "Close").click()
    see(page, "Hard mode is on in Options")
    for word, presses in [("CRANE", "355"), ("QZQZQ", ""), ("TASTE", "11223344")]:
        page.get_by_label("Your guess", exact=True).fill(word)
        page.keyboard.type(f"\n{presses}\n", delay=20)
    see(page, "Your guesses are not in hard mode")
    page.get_by_role("button", name="Review this game").click()
    see(page, "You found TASTE in 3.")
    see(page, "The costliest was QZQZQ.")

    visit(page, "wordle/assist")
    button(page, "Start again").click()
    button(page, "Options").click()
    assert page.get_by_role("dialog").locator(".toast").bounding_box()["height"] < 60


def test_a_review_takes_a_pasted_grid_and_says_what_is_wrong_with_it(offline):
    visit(offline, "wordle/review?secret=taste&guesses=taste,salet")
    see(offline, "SALET comes after the winning guess")
    grid = "Wordle 1,234 2/6\n\n🟩⬛⬛🟨🟩\n🟩🟩🟩🟩🟩\n"
    for typed, said in [(grid, "A grid has no letters"), (f"{grid}these taste", "TASTE in 2.")]:
        offline.get_by_label("Your guesses").fill(typed)
        button(offline, "Review").click()
        see(offline, said)
    offline.go_back()
    expect(offline.get_by_label("Your guesses")).to_have_value(typed)

    # The game is kept once for its day and secret, as it was last entered.
    offline.get_by_label("Your guesses").fill("salet these taste")
    button(offline, "Review").click()
    see(offline, "TASTE in 3.")
    button(offline, "Your record").click()
    expect(offline.get_by_role("heading", name="Your last game")).to_be_visible()
    button(offline, "Close").click()
    assert record(offline)[0][0] == "0"
    expect(history(offline, "Wordle")).to_contain_text([re.compile("elsewhere.*Won in 3")])


def test_help_comes_in_steps_and_the_result_counts_them_until_the_next_visit(offline):
    page = offline
    deal(page, "wordle", "TASTE")
    page.add_init_script("delete Navigator.prototype.share")
    visit(page, "wordle")
    guess(page, "THESE")
    button(page, "Hint").tap()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("left.")
    expect(sheet).not_to_contain_text("Try")
    button(page, "Give me a nudge").tap()
    expect(sheet).to_contain_text("Try a word with")
    assert_accessible(page)
    button(page, "Close").tap()
    page.wait_for_function("() => !history.state?.sheet")
    reload(page)
    button(page, "Hint").tap()  # the same steps cost nothing more
    button(page, "Show the best guess").tap()
    expect(sheet).to_contain_text("Try TASTE.")
    button(page, "Close").tap()
    guess(page, "TASTE")
    see(page, "Brilliant! 2/6 with 3 hints")
    button(page, "Share").tap()
    see(page, "Copied")
    assert "2/6 with 3 hints\n" in page.evaluate("navigator.clipboard.readText()")
    button(page, "Your record").tap()
    see(page, "You took 3 hints, in 1 game.")
    button(page, "Close").tap()
    page.wait_for_function("() => !history.state?.sheet")

    page.get_by_role("link", name="TASTE").tap()
    reload(page)  # under Define
    expect(sheet).to_be_visible()
    page.go_back()
    see(page, "Brilliant!")
    page.get_by_role("link", name="Home").tap()
    page.get_by_role("link", name="Wordle", exact=True).tap()
    see(page, "The word for")
    page.get_by_role("link", name="Play", exact=True).tap()
    expect_empty_board(page)


def test_back_closes_a_sheet_and_a_closed_sheet_leaves_nothing_to_go_back_through(phone):
    visit(phone, "help")
    visit(phone, "wordle")
    guess(phone, "XYLYL")
    sheet = phone.get_by_role("dialog")
    for name in ["Options", "Your record", "Give up"]:
        button(phone, name).tap()
        expect(sheet).to_be_visible()
        phone.go_back()
        expect(sheet).to_be_hidden()
    button(phone, "Give up").tap()
    button(phone, "Show the word").tap()
    phone.wait_for_function("() => !history.state?.sheet")

    card = opened(history(phone, "Wordle"))
    card.locator("a[href^='#/define']").tap()
    expect(sheet).to_be_visible()
    phone.go_back()
    card.get_by_role("link", name="Review").tap()
    see(phone, "You did not find")
    phone.go_back()
    phone.go_back()
    see(phone, "You gave up")
    button(phone, "Options").tap()
    reload(phone)
    phone.wait_for_function("() => !history.state?.sheet")
    phone.go_back()
    expect(phone).to_have_url(re.compile("#/help$"))


def test_a_page_recovers_from_words_that_do_not_load_and_a_double_enter_is_one(new_profile):
    page = new_profile(unhurried=False).new_page()
    page.route("**/data/**", lambda route: route.abort())
    visit(page, "wordle/assist")
    see(page, "The word data could not be loaded")
    page.unroute("**/data/**")
    button(page, "Try again").click()
    see(page, "words left")

    visit(page, "wordle")
    guess(page, "XYLYL")
    page.keyboard.press("Enter")
    expect(page.locator(".refused")).to_have_count(0)

    visit(page, "wordle/assist")
    page.get_by_label("Your guess", exact=True).fill("crane")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(button(page, "They match")).to_be_visible()


def test_guesses_at_a_link_to_tomorrows_word_are_there_tomorrow(offline):
    page = offline
    set_time(page, "2027-03-01T12:00")
    secret = daily_secret(Wordle(), date(2027, 3, 2))
    visit(page, link := f"wordle?puzzle={puzzle_code(secret)}")
    guess(page, "XYLYL")
    guess(page, "QAJAQ")
    set_time(page, "2027-03-02T12:00")
    for address in ["wordle/daily", link]:
        visit(page, address)
        expect_row(page, "XYLYL")
        expect_row(page, "QAJAQ")
    resume(history(page, "Wordle"))
    guess(page, secret)
    see(page, "Splendid! 3/6")
    assert [game["day"] for game in games_of(page, "wordle")] == ["2027-03-02"]


def test_a_link_to_the_word_of_the_day_is_the_daily_game_even_a_month_later(offline):
    set_time(offline, "2027-03-01T12:00")
    secret = daily_secret(Wordle(), date(2027, 3, 1))
    visit(offline, link := f"wordle?puzzle={puzzle_code(secret)}")
    guess(offline, "XYLYL")
    stored(offline)
    offline.get_by_role("link", name="Daily").tap()
    expect_row(offline, "XYLYL")
    set_time(offline, "2027-04-01T12:00")
    visit(offline, link)
    guess(offline, secret)
    reload(offline)
    see(offline, "Brilliant! 2/6")


def test_an_open_game_follows_another_tab_through_a_move_a_deletion_and_an_undo(offline):
    page = offline
    visit(page, "wordle")
    expect_empty_board(page)
    with page.context.new_page() as other:
        visit(other, "wordle")
        guess(other, "XYLYL")
        expect_row(page, "XYLYL")
        guess(page, "QAJAQ")
        expect_row(other, "QAJAQ")
        expect(button(other, re.compile("^J, "))).to_be_visible()
        card = opened(history(other, "Wordle"))
        button(card, "Delete").tap()
        expect(card).to_have_count(0)
        expect_empty_board(page)
        button(other, "Undo").tap()
        expect(card).to_contain_text("4 turns left")
        expect_row(page, "QAJAQ")


def test_an_import_shows_at_once_in_the_open_games(phone):
    pages = {game: phone.context.new_page() for game in ["wordle", "jotto", "hangman/mine"]}
    for game, page in pages.items():
        visit(page, game)
    expect_empty_board(pages["wordle"])
    see(pages["jotto"], "Think of a five-letter word")
    see(pages["hangman/mine"], "Think of a word")
    import_backup(phone, BACKUP)
    expect_row(pages["wordle"], "THESE")
    expect(pages["jotto"].get_by_role("list", name="Your guesses")).to_contain_text("GLASS")
    see(pages["hangman/mine"], "Does it have")
