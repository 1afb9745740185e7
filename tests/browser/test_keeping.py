"""The warnings that a browser may lose the player's history, or is too old."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import made_up_games, store_games
from tests.browser.guessing import button, see, visit
from tests.browser.stored import reload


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
