import re

import pytest
from playwright.sync_api import expect

from tests.browser.boggle import Table, centre, choose, stop_time
from tests.browser.stored import stored, words_of

N3E0 = "ROILERFTAALOESOW"
WOOL = (15, 11, 14, 10)


@pytest.fixture
def motion():
    return "no-preference"


def found(page):
    return page.locator(".found-words")


def hold(table, element):
    table.touch([centre(element)], lift=False)
    table.page.clock.run_for(600)


def test_a_game_is_played_by_touch_and_keys_to_its_score(phone):
    stop_time(phone)
    table = Table(phone, "#N3E0")
    table.expect_board(N3E0)
    expect(table.timer).to_have_text("3:00")

    table.touch(table.centres(15, 11, 10, 5))
    expect(table.verdict).to_contain_text("WOLR Not a word")
    table.touch(table.centres(*WOOL), lift=False)
    expect(table.draft).to_have_value("WOOL")
    expect(table.verdict).to_be_empty()
    expect(phone.locator(".tile.on")).to_have_count(4)
    table.lift()
    expect(table.verdict).to_contain_text(re.compile(r"WOOL \+1.*(sheep|hair|fabric)"))
    table.touch(table.centres(13))
    expect(table.verdict).to_contain_text("WOOLS +2")

    phone.keyboard.type("flarex")
    expect(phone.locator(".tile.on")).to_have_count(0)
    phone.keyboard.press("Backspace")
    expect(phone.locator(".tile.on")).to_have_text(["E", "R", "F", "A", "L"])
    phone.keyboard.press("Space")
    table.draft.tap()
    phone.keyboard.insert_text("Loft ")  # as a keyboard on the screen sends it
    phone.clock.run_for(10_000)
    expect(table.verdict).to_contain_text("LOFT +1")
    expect(table.timer).to_have_text("2:50")
    expect(table.score).to_have_text("6pts")

    phone.clock.fast_forward(170_000)
    expect(phone.get_by_text("Play on if you like")).to_be_visible()
    phone.get_by_role("link", name="See score").tap()
    expect(phone.locator(".word-row .word")).to_have_text(
        ["WOLR", "WOOL", "WOOLS", "FLARE", "LOFT"]
    )
    expect(phone.locator(".facts")).to_contain_text(re.compile(r"Warming up: \d% of the everyday"))


def test_a_drag_forgives_a_diagonal_20_px_off_and_undoes_when_it_backs_up(phone):
    table = Table(phone, "#N3E0")
    for trace, verdict in [(table.touch, "FLARE +2"), (table.drag, "Already played")]:
        for off in [(20, 0), (0, 20), (14, -14), (-20, 20)]:
            trace(table.centres(12, 9, 6, 3, off=off))
            expect(table.verdict).to_contain_text("EAFL")
        trace(table.centres(6, 10, 11, 15, 11, 10, 9, 5, 4))
        expect(table.verdict).to_contain_text(verdict)
    assert words_of(stored(phone)["games"][0]) == ["EAFL", "FLARE"]


def test_each_refusal_has_its_own_words_and_vibration_and_then_goes(desktop):
    stop_time(desktop)
    desktop.add_init_script("buzzes = []; navigator.vibrate = (ms) => buzzes.push(String(ms))")
    table = Table(desktop, "#N3E0")
    for word, verdict in [
        ("wo", "Too short: 3+ letters"),
        ("wool", "WOOL +1"),
        ("wool", "Already played"),
        ("wolr", "WOLR Not a word"),
        ("tear", "TEAR Not on this board"),
    ]:
        table.type(word)
        expect(table.verdict).to_contain_text(verdict)
    assert len(set(desktop.evaluate("buzzes"))) == 5
    desktop.clock.run_for(2000)
    expect(table.verdict).to_be_empty()

    desktop.goto("/#/settings")
    choose(desktop, "Display", "Hide")
    desktop.goto("/#/play")
    expect(table.tiles.first).to_be_visible()
    screens = []
    for word in ["fare", "farf"]:
        table.type(word)
        expect(table.draft).to_have_value("")
        screens.append(desktop.locator(".play").inner_html())
    assert screens[0] == screens[1]
    assert len(set(desktop.evaluate("buzzes.slice(5)"))) == 1
    expect(table.score).to_have_text("")


def test_a_paused_game_is_covered_and_takes_no_words_and_no_time(phone):
    stop_time(phone)
    table = Table(phone, "#N3E0")
    points = table.centres(*WOOL)
    table.timer.tap()
    expect(phone.locator(".tray .tile")).to_have_text([""] * 16)
    table.type("fare", "loft")
    table.touch(points)
    phone.clock.run_for(5000)
    phone.reload()
    phone.get_by_role("button", name="Resume", exact=True).tap()
    expect(table.draft).to_have_value("")
    expect(table.score).to_have_text("0pts")
    expect(table.timer).to_have_text("3:00")


def test_the_clock_runs_in_score_and_define_but_not_elsewhere_or_while_hidden(desktop):
    stop_time(desktop)
    table = Table(desktop, "#N3E0")
    for key, heading in [("=", "Score"), ("?", "Define")]:
        desktop.keyboard.press(key)
        expect(desktop.get_by_role("heading", name=heading)).to_be_visible()
        desktop.clock.fast_forward(10_000)
        desktop.keyboard.press("Escape")
        expect(desktop.get_by_role("heading", name=heading)).to_be_hidden()
        expect(table.tiles.first).to_be_visible()
    desktop.get_by_role("button", name="Home").click()
    expect(desktop.get_by_text("2:40 left")).to_be_visible()
    desktop.clock.fast_forward(10_000)
    desktop.get_by_role("link", name="Resume").click()
    expect(table.tiles.first).to_be_visible()
    for hidden in [True, False]:
        desktop.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            hidden,
        )
        desktop.clock.fast_forward(10_000)
    expect(table.timer).to_have_text("2:30")


def test_a_reload_in_overtime_restores_the_game_exactly(desktop):
    stop_time(desktop)
    table = Table(desktop, "#N3E0")
    table.type("flare")
    desktop.clock.fast_forward(187_000)
    table.type("wool")
    desktop.clock.fast_forward(2000)
    expect(table.timer).to_have_text("+0:09")
    before = stored(desktop)["games"][0]["entries"]
    desktop.reload()
    expect(table.timer).to_have_text("+0:09")
    expect(table.score).to_have_text("2+1pts")
    table.type("s")
    expect(table.score).to_have_text("2+3pts")
    [game] = stored(desktop)["games"]
    assert game["entries"][:2] == before
    assert [entry["overtime"] for entry in game["entries"]] == [False, True, True]
    table.score.click()
    goal = game["goals"]["C"]
    head = re.compile(rf"2 \+3 / {goal} pts.* {round(200 / goal)}% of goal")
    expect(desktop.locator(".game-head")).to_contain_text(head)


def test_a_board_that_is_slow_to_come_has_a_way_home(phone):
    phone.route("**/catalogue.json", lambda route: None)
    phone.goto("/#/play/puzzle", wait_until="commit")
    phone.get_by_role("status").get_by_role("link", name="Home").tap()
    expect(phone).to_have_url(re.compile("#/$"))


def test_long_presses_and_their_keys_show_the_heatmap_and_start_afresh(phone):
    stop_time(phone)
    table = Table(phone, "#N3E0")
    table.type("wool")
    hottest = phone.locator('.tile[style*="--heat: 1;"]')
    hold(table, table.score)
    expect(hottest).to_have_text("A")
    table.lift()
    expect(hottest).to_have_count(0)
    phone.keyboard.down("*")
    expect(hottest).to_have_count(1)
    phone.keyboard.up("*")
    expect(hottest).to_have_count(0)
    assert stored(phone)["games"][0]["assisted"]

    hold(table, phone.get_by_role("button", name="Home"))
    expect(phone).to_have_url(re.compile(r"#N3E[1-9]\d*$"))
    table.lift()
    expect(table.score).to_have_text("0pts")
    address = phone.url
    phone.keyboard.press("+")
    expect(phone).to_have_url(re.compile(rf"^(?!{address}$).*#N3E\d+$"))
    assert [words_of(game) for game in stored(phone)["games"]].count([]) == 1


def test_tap_to_spell_rotated_letters_and_the_suffix_shortcut_are_settings(phone):
    table = Table(phone, "#N3E0?board=bake/stdr")
    table.type("bake", "ed")
    expect(found(phone)).to_have_text("BAKED BAKE")
    phone.goto("/#/settings")
    for name in ["Tap to spell", "Rotated letters", "Suffix shortcut"]:
        phone.get_by_role("switch", name=name).tap()
    phone.goto("/#/play")
    expect(phone.locator(".board.turned")).to_be_visible()
    for tile in [0, 1, 2, 1, 5]:
        table.tiles.nth(tile).tap()
    expect(table.draft).to_have_value("BAT")
    table.tiles.nth(5).tap()
    expect(found(phone)).to_have_text("BAT BAKED BAKE")
    table.tiles.nth(4).tap()
    phone.get_by_role("button", name="Enter").tap()
    expect(table.verdict).to_contain_text("Too short")


def test_on_its_side_a_phone_has_every_tile_in_reach_and_the_clock_in_sight(phone):
    phone.set_viewport_size({"width": 844, "height": 390})
    table = Table(phone, "#N3E0")
    table.play("wool")
    phone.keyboard.press("+")
    expect(phone.get_by_role("button", name="Go back")).to_be_visible()
    table.touch(table.centres(12), lift=False)
    expect(table.tiles.nth(12)).to_have_attribute("aria-pressed", "true")
    table.lift()

    phone.keyboard.press("?")
    clock, sheet = table.timer.bounding_box(), phone.get_by_role("dialog").bounding_box()
    assert clock["y"] + clock["height"] <= sheet["y"]
