"""The daily puzzle, its help, and the ending for one player."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import open_board, press
from tests.browser.guessing import set_time
from tests.browser.languages import choose_language
from tests.browser.stored import games_of, reload


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shared_by(page):
    button(page, "Share").tap()
    expect(page.get_by_text("Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_daily_puzzle_ends_with_its_everyday_words(offline, code):
    page = offline
    set_time(page, "2030-01-31T12:00")
    if code != "en":
        choose_language(page, code)
    table = open_board(page, "#/play/puzzle")
    (game,) = games_of(page)
    assert game["lexicon"] == code  # in English, the player's own is ENABLE
    expect(page.get_by_role("region", name="Progress")).to_contain_text("31 Jan 2030")
    *words, last = sorted(game["required"].split(), key=len, reverse=True)
    for word in words:
        table.draft.fill(f"{word} ")
    expect(page.locator(".tile.faded").first).to_be_visible()

    button(page, "Hint").tap()
    button(page, "Count the words").tap()
    expect(page.get_by_role("dialog")).to_contain_text("1 word left")
    button(page, "Give me a nudge").tap()
    expect(page.locator(".tile.chosen:not(.faded)")).to_have_text(re.compile(last[0]))
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile(last, re.I))
    button(page, "Show the word").tap()
    expect(page.get_by_role("dialog")).to_contain_text(f"It is {last}.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert_accessible(page)
    press(page, *last, "Enter")

    page.get_by_role("link", name="Results").tap()
    expect(page.get_by_role("heading", name="Clean sweep")).to_be_visible()
    assert_accessible(page)
    message, link = shared_by(page).split("\n")
    count = f"{len(words) + 1} of {len(words) + 1} words"
    assert message == f"I found {count}, with 3 hints, in the Boggle puzzle for 31 Jan 2030."

    set_time(page, "2030-02-01T12:00")
    open_board(page, "#/play/puzzle")
    for address in ["#/play/puzzle?day=2030-01-31", "#/play/puzzle", link]:
        page.goto("#/")
        open_board(page, address)
    expect(page.get_by_text("You found them all")).to_be_visible()
    assert [game["day"] for game in games_of(page)] == ["2030-01-31", "2030-02-01"]


def test_a_site_without_the_languages_lexicon_sets_the_puzzle_in_the_chosen_one(new_profile, site):
    page = new_profile(base_url=site).new_page()
    catalogue = page.request.get("data/1/catalogue.json").json()
    catalogue["lexicons"] = [row for row in catalogue["lexicons"] if row["name"] != "en"]
    page.route("**/catalogue.json", lambda route: route.fulfill(json=catalogue))
    open_board(page, "#/play/puzzle")
    assert games_of(page)[0]["lexicon"] == "enable"
    page.goto("#/")
    expect(page.get_by_role("link", name="under way Daily puzzle")).to_be_visible()


def test_a_day_that_has_no_puzzle_is_refused(offline):
    for day, why in [("2030-02-30", "written"), ("2999-01-01", "not come"), ("soon", "written")]:
        offline.goto(f"#/play/puzzle?day={day}")
        expect(offline.get_by_role("main")).to_contain_text(why)


def test_finish_has_a_way_back_and_reading_the_answers_is_help(offline):
    page = offline
    table = open_board(page, "#N3E0?time=0")
    table.type("roil")
    expect(table.verdict).to_contain_text("Bonus")
    table.timer.tap()
    button(page, "Finish").tap()
    button(page, "Undo").tap()
    reload(page)
    expect(table.tiles.first).to_be_visible()
    table.play("wool")
    expect(table.score).to_have_text("2pts")
    assert not games_of(page)[0]["assisted"]

    table.timer.tap()
    button(page, "Finish").tap()
    page.get_by_role("link", name="Results").tap()
    expect(page.get_by_role("region", name="Missed words")).to_contain_text("SOLAR")
    page.go_back()
    button(page, "Undo").tap()
    assert games_of(page)[0]["assisted"]


def test_the_daily_board_ends_on_a_rank_and_is_practised_in_english(offline):
    page = offline
    set_time(page, "2030-02-05T12:00")
    choose_language(page, "es")
    table = open_board(page, "#/play/daily?day=2030-01-31")
    expect(page).to_have_url(re.compile("#N3E2030013100$"))
    table.play(max(games_of(page)[0]["solution"].split(), key=len))
    table.finish()
    expect(page.get_by_role("region", name="Your result")).to_contain_text("of the everyday points")
    expect(page.get_by_text("Best word")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("cancelling|Everyone"))
    page.get_by_role("link", name="Practise these").tap()
    expect(page.get_by_role("region", name="Drill")).to_be_visible()


def test_sound_is_off_at_first_and_a_longer_word_has_more_notes(offline):
    page = offline
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++")
    page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    open_board(page, "#N3E0").play("wool")
    expect(page.locator(".tile.cheering")).to_have_count(4)
    assert page.evaluate("notes") == 0
    page.goto("#/settings")
    page.get_by_role("switch", name="Sound").tap()
    table = open_board(page, "#N3E0")
    table.play("oil")
    assert page.evaluate("notes") == 1
    table.play("solar")
    assert page.evaluate("notes") == 1 + 3
