"""No Boggle game is lost, and what the screens say about one is true."""

import re

import pytest
from playwright.sync_api import expect

from anadrome import boggle
from tests.browser.boggle import Table, choose
from tests.browser.conftest import PHONE
from tests.browser.stored import export_backup, games_of, import_backup, stored, words_of

TIME_LEFT = re.compile(r"\d:\d\d left")
SMALLEST = {**PHONE, "viewport": {"width": 320, "height": 640}}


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
    expect(page.get_by_role("article").first).to_contain_text(TIME_LEFT)
    earlier = page.get_by_role("article").nth(1)
    button(earlier, TIME_LEFT).click()
    button(earlier, "Resume").click()
    expect(table.score).to_have_text("3pts")

    table.score.click()
    button(earlier, TIME_LEFT).click()
    expect(earlier).to_contain_text("N3E20")
    button(earlier, "Delete").click()
    expect(earlier).to_have_count(0)
    assert [game["id"] for game in games_of(page)] == ["N3E0"]
    button(page, "Undo").click()
    expect(earlier).to_contain_text(TIME_LEFT)
    assert [game["id"] for game in games_of(page)] == ["N3E0", "N3E20"]


def test_an_unfinished_game_is_resumed_after_an_import_and_by_its_link(phone, desktop):
    Table(desktop, "#N3E0").type("wool")
    backup = export_backup(desktop)
    table = Table(phone, "#/play")
    expect(import_backup(phone, backup)).to_contain_text("Added 1 game")
    phone.goto("/#/")
    phone.get_by_role("link", name="Resume").click()
    expect(phone).to_have_url(re.compile("#N3E0$"))
    expect(table.score).to_have_text("1pt")

    phone.goto("/#N3E20")
    expect(table.score).to_have_text("0pts")
    table.type("lie")
    phone.goto("/#N3E0")
    expect(phone.locator(".found-words")).to_have_text("WOOL")
    assert [words_of(game) for game in stored(phone)["games"]] == [["WOOL"], ["LIE"]]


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
    desktop.go_back()
    expect(table.tiles.first).to_be_visible()
    desktop.keyboard.press("*")
    assert not stored(desktop)["games"][0]["assisted"]

    table.score.click()
    button(desktop, "Possible 149 words missed").click()
    desktop.reload()
    expect(desktop.get_by_role("list", name="Possible words")).to_be_visible()
    desktop.evaluate("location.hash = '#N3E20'")
    expect(table.score).to_have_text("0pts")
    table.type("lie")
    desktop.go_back()
    desktop.go_back()
    expect(desktop.locator(".found-words")).to_have_text("LIE")


@pytest.mark.parametrize("reading", ["Possible", "heatmap", "table"])
def test_a_board_whose_answers_were_read_is_assisted_when_it_is_played(desktop, reading):
    table = Table(desktop, "#N3E0")
    if reading == "Possible":
        table.finish()
        button(desktop, "Possible").click()
    elif reading == "heatmap":
        desktop.keyboard.press("*")
    else:
        desktop.goto("/#/table")
        desktop.get_by_label("The board").fill("roil erft aalo esow")
        desktop.get_by_role("link", name="All words").click()
    while not any(slot["name"].startswith("boggle/read") for slot in stored(desktop)["slots"]):
        assert desktop.evaluate("performance.now()") < 20_000
    for link, is_assisted in [("#N3E20", False), ("#N3E0", True)]:
        Table(desktop, link).expect_board(boggle.roll(link[1:]).tiles)
        table.type("foil")
        table.score.click()
        card = desktop.get_by_role("article").first
        expect(card).to_contain_text(link[1:])
        expect(card.get_by_text("Assisted")).to_have_count(int(is_assisted))


def test_score_is_readable_on_the_smallest_phone(phone):
    phone.set_viewport_size({"width": 320, "height": 640})
    table = Table(phone, "#B3E0?board=COUNT/VERRE/OLUTI/RANOI/IESXX")
    table.type("revolution", "counterrevolutionaries")
    table.score.click()
    button(phone, "COUNTERREVOLUTIONARIES").click()
    expect(phone.locator(".tile.last")).to_have_attribute("data-step", "22")
    assert phone.locator(".long-word").bounding_box()["height"] < 25
    expect(phone.get_by_text("Potential points")).to_have_css("font-size", "12px")
    button(phone, "Possible").click()
    row = (
        phone.get_by_role("list", name="Possible words").locator(".word-row", has_text="· D").first
    )
    expect(row).to_be_visible()
    expect(row.locator(".meaning")).to_have_count(0)
    row.click()
    expect(row.locator(".meaning")).to_be_visible()


def test_definitions_are_announced_until_they_come_and_only_define_names_their_source(new_profile):
    page = new_profile(**SMALLEST).new_page()
    catalogue = page.request.get("/data/1/catalogue.json").json()
    lexicons = [{**lexicon, "definitions": None} for lexicon in catalogue["lexicons"]]
    first_run = {**catalogue, "lexicons": lexicons, "preparing": True}
    page.route("**/catalogue.json", lambda route: route.fulfill(json=first_run))
    table = Table(page, "#B3E0?board=ALTHO/XXXXX/XXXXX/XXXXX/XXXXX")
    table.type("altho")
    expect(table.verdict).to_contain_text("Definition on its way")
    table.verdict.get_by_role("link").click()
    define = page.get_by_role("dialog")
    expect(define).to_contain_text("A first run takes a while")
    button(define, "Close").click()
    table.score.click()
    meaning = page.locator(".word-row", has_text="ALTHO").locator(".meaning")
    expect(meaning).to_contain_text("Definition on its way")

    page.unroute("**/catalogue.json")
    expect(meaning).to_have_text("although (informal)")
    page.go_back()
    expect(table.tiles.first).to_be_visible()
    table.type("alt")
    expect(table.verdict.locator(".meaning")).to_have_text("a high range of musical notes")
    table.verdict.get_by_role("link").click()
    expect(define).to_contain_text("model-written")


def test_define_and_a_typed_board_are_readable_on_the_smallest_phone(new_profile):
    page = new_profile(**SMALLEST).new_page()
    page.goto("/#/settings")
    button(page, "Type a board").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("a")
    expect(page.get_by_text("1 letter does not make a board")).to_be_visible()

    page.goto("/#/define/counterrevolutionaries")
    word = page.get_by_role("heading", name="COUNTERREVOLUTIONARIES")
    expect(word).to_be_visible()
    assert word.bounding_box()["height"] < 30
    assert word.evaluate("(word) => word.scrollWidth <= word.clientWidth")
    root = page.locator(".sense-heading").get_by_role("button", name="COUNTERREVOLUTIONARY").first
    assert root.bounding_box()["height"] < 50  # one line and its padding


def test_a_chosen_minimum_outlasts_the_dice_and_only_a_phone_offers_to_vibrate(phone, desktop):
    phone.goto("/#/settings")
    choose(phone, "Shortest word", "5 letters")
    choose(phone, "Dice", "Old")
    expect(phone.get_by_label("Game ID")).to_have_value(re.compile("^O5E"))
    expect(phone.get_by_text("Vibrate")).to_be_visible()
    desktop.goto("/#/settings")
    expect(desktop.get_by_text("Tap to spell")).to_be_visible()
    expect(desktop.get_by_text("Vibrate")).to_have_count(0)
