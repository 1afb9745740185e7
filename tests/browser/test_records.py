"""No Boggle game is lost, and what the screens say about one is true."""

import re

from playwright.sync_api import expect

from tests.browser.boggle import Table, choose
from tests.browser.stored import stored, words_of


def button(scope, name):
    return scope.get_by_role("button", name=name).first


def test_an_unfinished_game_stays_paused_sets_no_best_and_is_resumed_or_deleted(phone):
    table = Table(phone, "#N3E0")
    table.type("wool")
    table.touch(table.centres(7))
    table.touch(table.centres(4, 5))
    table.type("s")
    phone.keyboard.press("Escape")
    [game] = stored(phone)["games"]
    assert words_of(game) == ["WOOL", "WOOLS"]
    page = phone.context.new_page()
    phone.close()
    page.goto("/#N3E0")
    expect(button(page, "Finish")).to_be_visible()

    table = Table(page, "#N3E20")
    expect(table.score).to_have_text("0pts")
    table.type("lie")
    page.goto("/#/stats")
    expect(page.get_by_text("Nothing to measure yet")).to_be_visible()
    page.goto("/#/score")
    earlier = page.get_by_role("article").nth(1)
    button(earlier, "Unfinished").click()
    button(earlier, "Resume").click()
    expect(table.score).to_have_text("3pts")

    table.score.click()
    button(earlier, "N3E20").click()
    button(earlier, "Delete").click()
    expect(earlier).to_have_count(0)
    assert [game["id"] for game in stored(page)["games"]] == ["N3E0"]
    button(page, "Undo").click()
    expect(earlier).to_contain_text("N3E20")


def test_reloads_and_back_keep_the_game_and_a_finished_one_stays_unaided(desktop):
    table = Table(desktop, "#N3E0")
    table.type("wool", "wolf")
    table.verdict.get_by_role("link").click()
    expect(desktop.get_by_role("dialog")).to_be_visible()
    desktop.reload()
    button(desktop, "Close").click()
    expect(desktop).to_have_url(re.compile("#N3E0$"))
    expect(desktop.get_by_role("dialog")).to_be_hidden()
    table.finish()
    desktop.keyboard.press("*")
    assert not stored(desktop)["games"][0]["assisted"]

    table.score.click()
    button(desktop, "Possible 149 words missed").click()
    desktop.wait_for_function("() => history.state?.possible")
    desktop.reload()
    expect(desktop.get_by_role("list", name="Possible words")).to_be_visible()
    desktop.evaluate("location.hash = '#N3E20'")
    expect(table.score).to_have_text("0pts")
    table.type("lie")
    desktop.go_back()
    desktop.go_back()
    expect(desktop.locator(".found-words")).to_have_text("LIE")


def test_score_is_readable_on_the_smallest_phone(phone):
    phone.set_viewport_size({"width": 320, "height": 640})
    table = Table(phone, "#B3E0?board=COUNT/VERRE/OLUTI/RANOI/IESXX")
    table.type("revolution", "counterrevolutionaries")
    table.score.click()
    button(phone, "COUNTERREVOLUTIONARIES").click()
    expect(phone.locator(".tile.last")).to_have_attribute("data-step", "22")
    assert phone.locator(".explorer-long").bounding_box()["height"] < 25
    expect(phone.get_by_text("Potential points")).to_have_css("font-size", "12px")
    button(phone, "Possible").click()
    row = (
        phone.get_by_role("list", name="Possible words").locator(".word-row", has_text="· D").first
    )
    expect(row).to_be_visible()
    expect(row.locator(".meaning")).to_have_count(0)
    row.click()
    expect(row.locator(".meaning")).to_be_visible()


def test_a_chosen_minimum_outlasts_the_dice_and_only_a_phone_offers_to_vibrate(phone, desktop):
    phone.goto("/#/settings")
    choose(phone, "Shortest word", "5 letters")
    choose(phone, "Dice", "Old")
    expect(phone.get_by_label("Game ID")).to_have_value(re.compile("^O5E"))
    expect(phone.get_by_text("Vibrate")).to_be_visible()
    desktop.goto("/#/settings")
    expect(desktop.get_by_text("Tap to spell")).to_be_visible()
    expect(desktop.get_by_text("Vibrate")).to_have_count(0)
