"""A database that release 0.2.0 wrote in real play opens whole, even if an upgrade is cut off.

The figures here are those that 0.2.0 showed for it.
"""

import json

from playwright.sync_api import expect

from tests.browser.guessing import record, visit
from tests.browser.stored import FIXTURES, Cards, create_database

PLAYED = json.loads((FIXTURES / "database-played-2.json").read_text())
ROWS = {name: store["rows"] for name, store in PLAYED["stores"].items()}

STANDINGS = [
    *["1 / 96 pts", "5 lives left", "9 lives left", "Won, 1 miss", "1 turn so far", "Lost"],
    *["5 turns left", "Lost", "Won in 2", "0 / 59 pts", "4 / 87 pts"],
]

# The page hangs at the upgrade's third row, when the old stores have been deleted.
HANG = """{
    const { put } = IDBObjectStore.prototype;
    let rows = 0;
    IDBObjectStore.prototype.put = function (...row) {
        if (++rows === 3) alert("upgrading");
        return put.apply(this, row);
    };
}"""


def expect_whole(page):
    visit(page, "score")
    standings = page.locator(".game-head .number")
    expect(standings).to_have_count(len(STANDINGS))
    assert sorted(standings.all_inner_texts()) == sorted(STANDINGS)
    expect(Cards(page).counts).to_contain_text("/ 5")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_every_game_record_and_setting_is_there(phone):
    create_database(phone, version=2, **ROWS)
    expect_whole(phone)
    for game, shown in [
        ("hangman", (["1", "100%", "1", "1"], ["1: 1 win"])),
        ("jotto", (["1", "0%", "0", "0"], [])),
        ("wordle", (["2", "50%", "0", "1"], ["2: 1 win"])),
    ]:
        visit(phone, game)
        expect(phone.get_by_role("heading", level=1)).to_have_text(game.title())
        assert record(phone) == shown
    expect(phone.locator(".wordle-board")).to_contain_text("MOIST")
    expect(phone.get_by_text("Hard mode")).to_be_visible()


def test_a_page_that_is_closed_in_mid_upgrade_loses_nothing(phone):
    create_database(phone, version=2, **ROWS)
    phone.add_init_script(HANG)
    with phone.expect_event("dialog"):
        phone.goto("/#/", wait_until="commit")
    phone.close()
    page = phone.context.new_page()
    page.goto("/api/about")
    assert page.evaluate("indexedDB.databases()") == [{"name": "anadrome", "version": 2}]
    page.goto("/")
    expect_whole(page)
