"""The warnings that a browser may lose the player's history, or is too old."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, made_up_games, store_games
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.guessing import button, see, visit
from tests.browser.stored import come_back, reload, stored

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "


def test_safari_is_told_the_way_to_the_home_screen_once(phone):
    phone.add_init_script("navigator.standalone = false")
    visit(phone, "wordle")
    button(phone, "What to do").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    assert_accessible(phone)
    button(phone, "Close").tap()
    reload(phone)
    button(phone, "Enter").wait_for()
    expect(button(phone, "What to do")).to_have_count(0)


@pytest.mark.parametrize("device", ["iPhone", "Mac"])
def test_safari_reminds_of_unexported_games_well_within_a_week(new_profile, device):
    if device == "iPhone":
        page = new_profile(**PHONE).new_page()
        page.add_init_script("navigator.standalone = false")
    else:
        page = new_profile(**DESKTOP, user_agent=f"{MAC}Version/16.4 Safari/605.1.15").new_page()
    reminder = page.get_by_text("Safari will erase your games")
    come_back(page, "2030-03-01T12:00")
    button(page, "Dismiss").click()
    come_back(page, "2030-03-02T12:00")
    Table(page, "#N3E0").play("wool")
    page.goto("/#/settings")
    see(page, "Safari erases a site")
    expect(reminder).to_be_hidden()

    for address in ["", "wordle"]:
        come_back(page, "2030-03-04T12:00", address)
        expect(reminder).to_be_visible()
    Table(page, "#N3E0")
    expect(reminder).to_be_hidden()  # while the clock runs
    page.goto("/#/")
    button(page, "Back up").click()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Dock")
    button(page, "Export").click()
    see(page, "Exported")
    button(page, "Close").click()
    come_back(page, "2030-03-09T12:00")
    see(page, "1 word")
    stored(page)
    expect(reminder).to_be_hidden()


def test_chrome_on_a_mac_is_not_taken_for_safari(new_profile):
    page = new_profile(**DESKTOP, user_agent=f"{MAC}Chrome/140.0.0.0 Safari/537.36").new_page()
    visit(page, "settings")
    see(page, "Your data is only in this browser")
    expect(page.locator("#app")).not_to_contain_text("Safari")


def test_a_long_history_brings_a_reminder_until_it_is_exported(phone):
    store_games(phone, made_up_games(50, boards=1))
    visit(phone, "")
    button(phone, "Back up").tap()
    button(phone, "Export").tap()
    see(phone, "Exported")
    button(phone, "Close").tap()
    expect(button(phone, "Back up")).to_have_count(0)


def test_an_old_browser_is_told_which_ones_work(phone):
    def without_subgrid(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("subgrid", "unheard-of"))

    warning = phone.get_by_text("It needs Safari 16.4")
    visit(phone, "")
    expect(warning).to_be_hidden()
    phone.route("**/index-*.css", without_subgrid)
    reload(phone)
    expect(warning).to_be_visible()
