"""Every Boggle view is accessible, and fits the smallest phone either way up."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose, made_up_games, store_games

_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input:not(.switch *)")]
    .filter((each) => each.checkVisibility() && !each.closest(".explorer-board"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""


def check(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    assert_accessible(page)
    assert page.evaluate(_SMALL_TARGETS) == []


@pytest.mark.parametrize(("width", "height", "theme"), [(320, 568, "light"), (568, 320, "dark")])
def test_each_view(new_profile, width, height, theme):
    size = {"width": width, "height": height}
    page = new_profile(viewport=size, color_scheme=theme).new_page()
    store_games(page, made_up_games(3, boards=1))
    page.goto("/#/settings")
    choose(page, "Display", "Full")
    check(page, "#game-id")

    table = Table(page, "#N3E0?score=9")
    table.type("wolr", "wools")
    page.keyboard.type("far")
    check(page, ".tile.on")
    expect(table.tiles.last).to_be_in_viewport(ratio=1)
    assert page.locator(".figures").evaluate("(row) => row.scrollWidth <= row.clientWidth")

    table.score.click()
    page.get_by_role("button", name="Possible").click()
    page.locator(".word-row").nth(1).click()
    check(page, ".tile.on")
    for address, selector in [
        ("stats", ".bests"),
        ("stats/anagram", "tbody"),
        ("help", ".keys"),
        ("", ".hero-buttons a"),
        ("define/teas", ".sense"),
    ]:
        page.goto(f"/#/{address}")
        check(page, selector)
