import re

from playwright.sync_api import expect

from tests.browser.boggle import Table, choose, figures, made_up_games, stop_time, store_games
from tests.browser.stored import stored


def test_the_breakdown_has_its_metrics_its_order_and_each_words_path(phone):
    table = Table(phone, "#N3E0")
    table.type("wool", "fare", "wolr")
    expect(phone.locator(".progress")).to_contain_text(re.compile(r"Goal \d"))
    table.score.tap()
    expect(phone.locator(".word-row.invalid")).to_contain_text("WOLR")
    [game] = stored(phone)["games"]
    goals = game["goals"]
    assert not game["assisted"]
    head = phone.locator(".game-head")
    expect(head).to_contain_text(f"2 / {goals['C']} pts")
    expect(head.locator(".game-note")).to_have_text(re.compile(r"^\d:\d\d left$"))
    expect(phone.locator(".figures").first).to_contain_text("Missed suffixes2")
    assert figures(phone) == {
        "Potential points": "10",
        "Missed suffixes": "2",  # WOOLS, FARER
        "Missed subwords": "3",  # WOO, FAR, ARE
        "Missed anagrams": "1",  # FRAE
        "Invalid words": "1/3",
        **{f"Points up to {grade}": str(goals[grade]) for grade in "DCBA"},
        "All points (S)": "199",
    }

    phone.get_by_role("button", name="Possible").tap()
    expect(head).to_contain_text("Assisted")
    missed = phone.get_by_role("list", name="Possible words").locator(".word")
    assert set(missed.all_inner_texts()[:6]) == {"WOOLS", "FARER", "WOO", "FAR", "ARE", "FRAE"}
    expect(phone.locator(".word-row.near")).to_have_count(6)
    expect(phone.locator(".word-row.hard", has_text="FRAE")).to_have_count(1)

    missed.get_by_text("WOOLS").tap()
    expect(phone.locator(".tile.on")).to_have_text(["L", "O", "S", "O", "W"])
    step = "(tile) => getComputedStyle(tile, '::after').content"
    assert phone.locator(".tile.last").evaluate(step) == '"5"'
    phone.reload()
    expect(phone.get_by_role("heading", name="Score")).to_be_visible()
    expect(phone.get_by_role("link", name="Back")).to_have_attribute("href", "#N3E0")
    expect(phone.locator(".tile.on")).to_have_text(["L", "O", "S", "O", "W"])
    phone.get_by_role("link", name="Define WOOLS").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.reload()
    phone.get_by_role("button", name="Close").tap()
    expect(phone.get_by_role("heading", name="Score")).to_be_visible()
    phone.get_by_role("button", name="Add WOOLS to your deck").tap()
    assert [card["letters"] for card in stored(phone)["cards"]] == ["LOOSW"]
    phone.get_by_role("button", name="W, row 4, column 4").tap()
    expect(missed.filter(has_not_text="W")).to_have_count(0)
    expect(missed.get_by_text("FLOW", exact=True)).to_be_attached()


def test_a_large_board_keeps_its_letters_clear_and_only_true_suffixes_are_near(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    table = Table(phone, "#B3E0?board=" + "/".join(["berxxxxx", "sedxxxxx", *["x" * 8] * 6]))
    table.play("bee", "see")
    table.score.tap()
    phone.get_by_role("button", name="Possible").tap()
    rows = phone.locator(".word-row", has_text="suffix of")
    expect(rows.locator(".word")).to_have_text(["BEES"])
    phone.locator(".word-row .word").get_by_text("BEER", exact=True).tap()
    first = phone.locator(".tile.first")
    expect(first).to_have_css("font-size", "12px")
    assert first.evaluate("(tile) => getComputedStyle(tile, '::after').content") == "none"


def test_full_display_keeps_count_finish_is_undone_and_a_look_after_time_is_no_help(desktop):
    stop_time(desktop)
    desktop.goto("/#/settings")
    choose(desktop, "Display", "Full")
    choose(desktop, "Goal grade", "S")
    table = Table(desktop, "#N3E0")
    desktop.clock.run_for(200)
    table.type("wool", "fare")
    expect(desktop.locator(".full-metrics dd")).to_have_text(["10", "2", "3", "1", "1%"])
    expect(desktop.get_by_role("region", name="Metrics")).to_contain_text("Goal 199")
    table.timer.click()
    desktop.get_by_role("button", name="Finish").click()
    expect(desktop.locator(".time-up")).to_contain_text("Finished")
    desktop.clock.fast_forward(10_000)  # the board is on show, so this time counts
    desktop.get_by_role("button", name="Undo").click()
    expect(table.timer).to_have_text("2:50")
    table.type("solar")
    expect(table.score).to_have_text("4pts")
    desktop.clock.fast_forward(180_000)
    expect(desktop.get_by_role("link", name="See score")).to_be_visible()
    expect(desktop.get_by_role("button", name="Undo")).to_have_count(0)
    desktop.get_by_role("link", name="See score").click()
    desktop.get_by_role("button", name="Possible").click()
    expect(desktop.get_by_role("list", name="Possible words")).to_be_visible()
    assert not stored(desktop)["games"][0]["assisted"]
    expect(desktop.locator(".game-head")).to_contain_text(re.compile("4 / 199 pts.* 2% of goal"))


def test_the_whole_history_loads_as_it_is_scrolled_newest_first(desktop):
    games = made_up_games(40, boards=2)
    store_games(desktop, games)
    desktop.goto("/#/score")
    cards = desktop.get_by_role("article")
    expect(cards.first).to_be_visible()
    assert cards.count() < 40
    for place in [11, 23, 35]:
        cards.nth(place).scroll_into_view_if_needed()
    scores = [str(sum(entry["points"] for entry in game["entries"])) for game in reversed(games)]
    expect(desktop.locator(".game-head .number b")).to_have_text(scores)
    expect(desktop.get_by_role("list", name="Played words")).to_have_count(0)

    cards.last.locator(".game-head").click()
    expect(cards.last).to_contain_text("Board N3E0")
    cards.last.get_by_role("button", name="Played").click()
    expect(cards.last.locator(".word-row")).to_have_count(len(games[0]["entries"]))
