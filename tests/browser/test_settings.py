import re

from playwright.sync_api import expect

from tests.browser.boggle import Table, choose
from tests.browser.club import install_club
from tests.browser.stored import stored


def test_rules_changed_mid_game_wait_for_the_next_and_the_id_follows_both_ways(desktop):
    install_club(desktop)
    table = Table(desktop, "#N3E0")
    table.type("wool")
    desktop.goto("/#/settings")
    field = desktop.get_by_label("Game ID")
    expect(field).to_have_value("N3E0")
    for setting, option, game_id in [
        ("Dice", "Big 5\N{MULTIPLICATION SIGN}5", "B4E"),
        ("Shortest word", "5 letters", "B5E"),
        ("Lexicon", "CLUB", "B5X"),
        ("Timer", "None", "B5X"),
    ]:
        choose(desktop, setting, option)
        expect(field).to_have_value(re.compile(rf"{game_id}[1-9]"))
    field.fill("o9e0")
    expect(desktop.get_by_text("the minimum length: 3, 4 or 5")).to_be_visible()
    field.fill("o4e0")
    for option in ["Old", "4 letters", "ENABLE"]:
        expect(desktop.get_by_role("radio", name=option)).to_be_checked()

    desktop.goto("/#/play")
    table.expect_board("ROILERFTAALOESOW")
    table.type("woo")
    expect(table.score).to_have_text("2pts")
    expect(table.timer).to_have_text(re.compile("[23]:"))
    desktop.keyboard.press("+")
    table.expect_board("DNBOEVNRAANGASLS")
    expect(desktop).to_have_url(re.compile(r"#O4E0\?time=0$"))
    desktop.get_by_role("button", name="Go back").click()
    expect(table.score).to_have_text("2pts")

    desktop.keyboard.press("+")
    expect(desktop.get_by_role("button", name="Go back")).to_be_visible()
    desktop.evaluate("location.hash = '#/help'")
    expect(desktop.get_by_role("heading", name="Help")).to_be_visible()
    assert desktop.get_by_role("button", name="Go back").count() == 0


def test_the_theme_follows_the_system_until_it_is_chosen(desktop):
    light, dark = "rgb(246, 243, 236)", "rgb(21, 24, 26)"
    desktop.goto("/#/settings")
    root = desktop.locator("html")
    expect(root).to_have_css("background-color", light)
    desktop.emulate_media(color_scheme="dark")
    expect(root).to_have_css("background-color", dark)
    choose(desktop, "Theme", "Light")
    assert stored(desktop)["settings"][0]["value"] == "light"
    desktop.reload()
    expect(root).to_have_css("background-color", light)


def test_a_missing_lexicon_shows_its_notice_and_is_installed_through_the_server(phone):
    listed = phone.request.get("/api/lexicons").json()
    assert not listed["can_install"]  # `serve` never installs, as it may be behind a proxy
    phone.route("**/api/lexicons", lambda route: route.fulfill(json=listed | {"can_install": True}))
    done = {"state": "installed", "step": "", "fraction": 1, "detail": None}
    phone.route("**/api/lexicons/csw/install", lambda route: route.fulfill(json=done))
    phone.goto("/#/settings")
    choose(phone, "Lexicon", "CSW")
    expect(phone.get_by_role("dialog")).to_contain_text("HarperCollins")
    phone.get_by_role("button", name="Close").tap()
    expect(phone.get_by_role("radio", name="ENABLE")).to_be_checked()

    choose(phone, "Lexicon", "CSW")
    install = phone.get_by_role("button", name="Install CSW")
    expect(install).to_be_visible()
    install_club(phone, name="csw")
    install.tap()
    expect(phone.get_by_label("Game ID")).to_have_value(re.compile(r"N3C\d+"))


def test_a_physical_board_is_typed_in(phone):
    phone.goto("/#/settings")
    choose(phone, "Dice", "Big 5\N{MULTIPLICATION SIGN}5")
    phone.get_by_role("button", name="Type a board").tap()
    phone.keyboard.type("quit ea")
    expect(phone.get_by_text("The rows of 4, 2 letters differ in length.")).to_be_visible()
    phone.keyboard.type("s")
    phone.get_by_role("button", name="All words").tap()
    expect(phone.get_by_role("button", name="SAT", exact=True)).to_be_visible()
    phone.get_by_role("link", name="Play this board").tap()
    table = Table(phone)
    table.expect_board("QITEAS")
    table.touch(table.centres(0, 1, 2, 5))
    expect(table.verdict).to_contain_text("QUITS +2")
    table.play("sat")
    assert stored(phone)["games"][0]["assisted"]
