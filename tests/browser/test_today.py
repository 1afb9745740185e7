"""Home's today: the ticks, the streak and the share."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose, press
from tests.browser.guessing import button, guess, see, set_time
from tests.browser.languages import choose_language
from tests.browser.stored import games_of, ratings_of

TO_DO = ["to do"] * 4


@pytest.fixture
def move_to(offline):
    devtools = offline.context.new_cdp_session(offline)
    return lambda zone: devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def expect_home(page, states, streak):
    expect(page.locator(".today-streak")).to_have_text(streak)
    for mark, state in zip(page.locator(".today-mark").all(), states, strict=True):
        expect(mark).to_have_accessible_name(state)


def open_task(page, name):
    page.get_by_role("link", name=name).tap()


def go_home(page):
    page.goto("#/")
    expect(page.locator(".today[aria-busy=false]")).to_be_visible()


def shared_by(page):
    page.evaluate("navigator.clipboard.writeText('')")
    button(page, "Share").tap()
    text = page.wait_for_function("navigator.clipboard.readText()").json_value()
    *lines, link = text.split("\n")
    assert link.endswith("/games/words/#/")
    return lines


def open_boggle(page, name):
    open_task(page, name)
    table = Table(page)
    expect(table.tiles.first).to_be_visible()
    return table, games_of(page)[-1]


def win_wordle(page):
    guess(page, "CRANE")
    guess(page, max(games_of(page, "wordle"), key=lambda game: game["changed"])["secret"])
    see(page, "2/6")


def pass_cards(page, count):
    for done in range(count):
        expect(page.locator(".train-place")).to_contain_text(f"{done} / ")
        if button(page, "Show me").is_visible():
            button(page, "Show me").tap()
        else:
            page.keyboard.press("Space")
        page.locator(".drill-blanks .missed, .train-group .word").first.wait_for()
        page.keyboard.press("k")


def test_three_days_across_midnight_and_a_change_of_the_clocks(offline, move_to):
    page = offline
    move_to("America/New_York")
    set_time(page, "2030-03-09T23:50-05:00")
    go_home(page)
    expect_home(page, TO_DO, "Play one to start a streak")
    expect(button(page, "Share")).to_have_count(0)

    table, game = open_boggle(page, "Daily board")
    table.play(min(game["solution"].split(), key=len))
    table.finish()
    go_home(page)
    table, game = open_boggle(page, "Daily puzzle")
    first, *rest = game["required"].split()
    table.play(first)
    button(page, "Hint").tap()
    button(page, "Count the words").tap()
    button(page, "Close").tap()
    go_home(page)
    expect_home(page, ["done", "under way", "to do", "to do"], "1 day in a row")
    assert shared_by(page) == [
        "Anadrome, 9 Mar 2030",
        "✅ Board: 1 point",
        f"⏳ Puzzle (EN): 1 of {len(rest) + 1} words, with 1 hint",
        "🔥 1 day in a row",
    ]

    # The page stays open over midnight. This day has 23 hours.
    set_time(page, "2030-03-10T00:00-05:00")
    expect(page.get_by_role("heading", name="Today 10 Mar 2030")).to_be_visible()
    expect_home(page, TO_DO, "1 day in a row")
    set_time(page, "2030-03-10T23:59-04:00")
    open_task(page, "Daily Wordle")
    win_wordle(page)
    go_home(page)
    expect_home(page, ["to do", "to do", "done", "to do"], "2 days in a row")
    assert shared_by(page) == ["Anadrome, 10 Mar 2030", "✅ Wordle: Won in 2", "🔥 2 days in a row"]

    set_time(page, "2030-03-11T00:00-04:00")
    expect_home(page, TO_DO, "2 days in a row")
    page.goto("#/train/progress")
    choose(page, "Cards a day", "10")
    go_home(page)
    open_task(page, "Training")
    button(page, "Skip").tap()
    pass_cards(page, 10)
    see(page, "Done for today")
    assert len(ratings_of(page)) == 10
    page.reload()
    go_home(page)
    expect_home(page, ["to do", "to do", "to do", "done"], "3 days in a row")
    assert shared_by(page) == [
        "Anadrome, 11 Mar 2030",
        "✅ Training: 10 cards",
        "🔥 3 days in a row",
    ]

    # The 12th is missed. Its word is played on the 13th, in a page that was opened in time.
    set_time(page, "2030-03-12T23:59-04:00")
    open_task(page, "Daily Wordle")
    page.get_by_label("Your guess: empty").wait_for()
    set_time(page, "2030-03-13T09:00-04:00")
    win_wordle(page)
    go_home(page)
    expect_home(page, TO_DO, "Play one to start a streak")
    button(page, "The day before").tap()
    expect_home(page, ["to do", "to do", "done", "skipped"], "Earlier days do not mend a streak")
    table, game = open_boggle(page, "Daily board")
    assert game["id"].startswith("N3E20300312")
    table.play(min(game["solution"].split(), key=len))
    page.go_back()
    expect_home(
        page, ["under way", "to do", "done", "skipped"], "Earlier days do not mend a streak"
    )
    assert shared_by(page) == [
        "Anadrome, 12 Mar 2030",
        "⏳ Board: 1 point, late",
        "✅ Wordle: Won in 2, late",
    ]
    button(page, "The day after").tap()
    page.reload()
    expect_home(page, TO_DO, "Play one to start a streak")


@pytest.mark.parametrize("name", ["Daily puzzle", "Daily Wordle"])
def test_a_stray_tap_on_the_bulb_costs_a_daily_game_nothing(offline, name):
    page = offline
    go_home(page)
    open_task(page, name)
    button(page, "Hint").tap()
    see(page, "Each step counts as a hint")
    button(page, "Close").tap()
    go_home(page)
    expect(page.locator(".today")).not_to_contain_text("hint")


def test_a_finished_wordle_offers_the_new_word_at_midnight(offline):
    page = offline
    set_time(page, "2030-01-31T12:00")
    page.goto("#/wordle/daily")
    win_wordle(page)
    see(page, "comes at midnight")
    set_time(page, "2030-02-01T12:00")
    expect(page.get_by_text("comes at midnight")).to_have_count(0)
    button(page, "Today’s word").tap()
    see(page, "The word for February 1")


def test_only_a_game_that_is_no_daily_offers_the_way_back_to_one(offline):
    page = offline
    for name in "Daily puzzle", "Daily board":
        go_home(page)
        table, game = open_boggle(page, name)
        assert not button(page, "Go back").count()
        table.play(game["solution"].split()[0])
    page.goto("#/play/new")
    expect(button(page, "Go back")).to_be_visible()


def test_each_language_has_its_own_dailies_and_travel_keeps_the_streak(offline, move_to):
    page = offline
    move_to("America/New_York")
    set_time(page, "2030-01-31T20:00-05:00")
    choose_language(page, "ru")
    _, game = open_boggle(page, "Daily board")
    assert game["lexicon"] == "enable"
    go_home(page)
    set_time(page, "2030-01-31T20:01-05:00")
    _, game = open_boggle(page, "Daily puzzle")
    words = game["required"].split()
    press(page, *words[0], "Enter")
    go_home(page)
    open_task(page, "Daily Wordle")
    button(page, "Hint").tap()
    button(page, "Count the words").tap()
    button(page, "Close").tap()
    go_home(page)
    expect_home(page, ["under way"] * 3 + ["to do"], "1 day in a row")
    assert shared_by(page)[2:4] == [
        f"⏳ Puzzle (Russian): 1 of {len(words)} words",
        "⏳ Wordle (Russian): 6 turns left, with 1 hint",
    ]
    choose_language(page, "es")
    expect_home(page, ["under way", *TO_DO[1:]], "1 day in a row")

    page.add_init_script("fetch = CacheStorage.prototype.open = () => Promise.reject(Error())")
    page.reload()  # as if the browser had dropped the offline copy of the words
    expect_home(page, ["under way", *TO_DO[1:]], "1 day in a row")

    move_to("Asia/Tokyo")
    expect(page.get_by_role("heading", name="Today 1 Feb 2030")).to_be_visible()
    expect_home(page, TO_DO, "1 day in a row")


def test_home_has_all_four_games_in_sight(offline):
    page = offline
    go_home(page)
    table, game = open_boggle(page, "Daily puzzle")
    table.play(game["required"].split()[0])
    page.goto("#/?day=2999-01-01")
    expect_home(page, ["to do", "under way", "to do", "to do"], "1 day in a row")
    for name in "Resume", "New game", "Wordle", "Jotto", "Hangman":
        expect(page.get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)
    assert_accessible(page)
