"""Nothing that a player does is lost: not to a crash, a second tab, a full disk or an import."""

import json

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible, layout_faults
from tests.browser.boggle import Table, choose, history_of
from tests.browser.stored import (
    FIXTURES,
    Cards,
    create_database,
    export_backup,
    import_backup,
    ratings_of,
    stored,
    words_of,
)

BACKUP = (FIXTURES / "backup-1.json").read_text()
BLOCK_STORAGE = """
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"])
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Denied.", "SecurityError"); },
        });
"""


def test_a_page_killed_mid_game_has_lost_no_word(desktop):
    table = Table(desktop, "#N3E0")
    table.type("wool", "loor")
    # The page dies with the last word's transaction still to begin.
    desktop.evaluate("IDBDatabase.prototype.transaction = () => { throw new Error('killed') }; 0")
    table.type("wools")
    with desktop.expect_event("crash"):
        desktop.context.new_cdp_session(desktop).send("Page.navigate", {"url": "chrome://crash"})

    page = desktop.context.new_page()
    resumed = Table(page, "#/play")
    resumed.expect_board("ROILERFTAALOESOW")
    expect(resumed.score).to_contain_text("3")
    assert [words_of(game) for game in stored(page)["games"]] == [["WOOL", "LOOR", "WOOLS"]]


def test_damaged_notes_beside_the_database_are_ignored(desktop):
    desktop.add_init_script("""
        for (const [key, note] of [["a", "null"], ["b", "{"], ["c", '{"key": "c"}']])
            for (const version of [1, 2])
                localStorage.setItem(`anadrome/journal/${version}/${key}`, note);
        sessionStorage.setItem("anadrome/tab/1/boggle", '{"key": {}}');
    """)
    table = Table(desktop, "#N3E0")
    table.type("wools")
    expect(table.score).to_contain_text("2")
    assert [words_of(game) for game in stored(desktop)["games"]] == [["WOOLS"]]
    expect(desktop.get_by_role("alert")).to_be_hidden()


def test_two_tabs_playing_and_training_at_once_lose_nothing(desktop):
    one = Table(desktop, "#N3E0")
    one.type("wool")
    other = Table(desktop.context.new_page(), "#/play")
    for mine, theirs in [("roil", "woo"), ("wolf", "oar")]:
        one.type(mine)
        other.type(theirs)
    expect(other.score).to_contain_text("5")

    first, second = Cards(one.page), Cards(other.page)
    rated = []
    for total, cards in enumerate([first, second, first, second]):
        expect(cards.counts).to_contain_text(f"0 / {total}")
        rated += cards.rate(4)
    rows = stored(other.page)
    assert sorted(words_of(*rows["games"])) == ["OAR", "ROIL", "WOLF", "WOO", "WOOL"]
    assert [card["letters"] for card in rows["cards"]] == sorted(rated)
    assert [line["letters"] for line in ratings_of(other.page)] == rated


def test_export_then_import_gives_the_same_data_and_a_second_import_changes_nothing(
    desktop, new_profile
):
    Table(desktop, "#N3E0").type("wool", "loor")
    Cards(desktop).rate(5, 1)
    desktop.goto("/#/settings")
    choose(desktop, "Theme", "Dark")
    backup = export_backup(desktop)

    page = new_profile().new_page()
    expect(import_backup(page, backup)).to_have_text("Added 1 game and 2 cards. Changed 1 setting.")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert stored(page) == stored(desktop)
    assert_accessible(page)
    expect(import_backup(page, backup)).to_contain_text("here already")
    assert stored(page) == stored(desktop)


def test_a_version_1_database_opens_and_a_bad_backup_leaves_it_alone(desktop):
    create_database(desktop)
    card = history_of(desktop).filter(has_text="1 +2 / 130 pts")
    card.locator(".game-head").click()
    expect(card).to_contain_text("Board N3E0")
    expect(Cards(desktop).counts).to_contain_text("2 / 2")
    expect(import_backup(desktop, BACKUP)).to_contain_text("here already")

    before = stored(desktop)
    tempting = BACKUP.replace('"WOOL"', '"WOOF"')
    for content, cause in [
        (tempting[:-300], "cut short"),
        (json.dumps({"bookmarks": []}), "not a backup"),
        (tempting.replace('"version": 1', '"version": 4'), "newer Anadrome"),
        (tempting.replace('"dark"', "7"), "settings.1.value is not a valid value"),
    ]:
        expect(import_backup(desktop, content)).to_contain_text(cause)
        assert stored(desktop) == before


def test_the_originals_backup_keeps_its_scores_with_no_nwl_installed(desktop):
    outcome = import_backup(desktop, (FIXTURES / "original-backup.json").read_text())
    expect(outcome).to_have_text("Added 2 games and 3 cards. Changed 7 settings.")
    for score, game_id in [("5 +1 / 60 pts", "N3N0"), ("11 / 110 pts", "B4C999999999999")]:
        card = history_of(desktop).filter(has_text=score)
        card.get_by_role("button", name=score).click()
        expect(card).to_contain_text(f"Board {game_id}")
    desktop.goto("/#/hangman/assist")  # the backup chose NWL, so ENABLE must stand in
    expect(desktop.get_by_text("known words fit")).to_be_visible(timeout=90_000)


def test_a_full_store_is_reported_and_play_goes_on_and_is_saved_later(phone, server):
    devtools = phone.context.new_cdp_session(phone)
    phone.goto("/api/about")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server, "quotaSize": 1})
    table = Table(phone, "#N3E0")
    table.type("wool", "wools")
    expect(phone.get_by_role("alert")).to_contain_text("storage is full")
    expect(table.score).to_contain_text("3")
    assert_accessible(phone)
    phone.goto("/#/settings")
    expect(phone.get_by_text("A backup made now will lack")).to_be_visible()
    phone.go_back()
    expect(table.score).to_contain_text("3")

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server})
    table.type("roil")
    expect(phone.get_by_role("alert")).to_be_hidden()
    assert words_of(*stored(phone)["games"]) == ["WOOL", "WOOLS", "ROIL"]


def test_a_blocked_store_is_reported_and_playing_and_training_go_on(desktop):
    desktop.add_init_script(BLOCK_STORAGE)
    table = Table(desktop, "#N3E0")
    table.type("wools")
    expect(table.score).to_contain_text("2")
    expect(desktop.get_by_role("alert")).to_contain_text("blocked or unavailable")
    assert len(set(Cards(desktop).rate(4, 4))) == 2


def test_a_notice_covers_no_control_on_the_smallest_phone(phone):
    phone.add_init_script(BLOCK_STORAGE)
    for address, shown in [("#B4E5", ".tray"), ("#/hangman", ".keyboard")]:
        phone.goto(f"/{address}")
        phone.locator(f"#app:has({shown}) .data-notice").wait_for()
        for width, height in (568, 320), (320, 568):
            phone.set_viewport_size({"width": width, "height": height})
            assert layout_faults(phone) == []
    phone.goto("/#/jotto")
    phone.get_by_role("button", name="Start").tap(trial=True)


def test_a_damaged_slot_is_ignored_and_an_unknown_one_is_kept(phone):
    unknown = {"name": "chess/opening", "value": {"moves": ["e4"]}, "changed": 1}
    damaged = {"name": "hangman/mine", "value": {"word": "?"}, "changed": 1}
    create_database(phone, slots=[unknown, damaged])
    phone.goto("/#/hangman/mine")
    phone.get_by_role("button", name="More letters").tap()
    expect(phone.locator(".hang-slot")).to_have_count(8)
    assert unknown in stored(phone)["slots"]
    assert unknown in json.loads(export_backup(phone))["slots"]


def test_a_database_of_a_newer_version_is_reported_and_kept(phone):
    create_database(phone)
    phone.evaluate("""new Promise((done) => {
        indexedDB.open("anadrome", 99).onsuccess = ({ target }) => done(target.result.close());
    })""")
    before = stored(phone)
    Table(phone, "#N3E20").play("lie")
    expect(phone.get_by_role("alert")).to_contain_text("from a newer version")
    assert stored(phone) == before


def test_results_with_malformed_details_are_listed_without_them(phone):
    odd = {"toString": 1}
    all_details = [None, 7, {"secret": "\ud800"}, {"secret": odd, "guesses": [odd], "mode": odd}]
    outcome = {"finished": 1, "won": True, "guesses": 3}
    games = ["wordle", "hangman"]
    results = [
        {"game": game, "id": str(number), "details": details, **outcome}
        for game in games
        for number, details in enumerate(all_details)
    ]
    create_database(phone, results=results)
    for game in games:
        phone.goto(f"/#/{game}/assist")
        expect(phone.get_by_role("heading", level=1)).to_have_text(game.title())
        phone.get_by_role("button", name="Your record").tap()
        phone.get_by_role("link", name="Your games in History").tap()
        expect(phone.get_by_role("article")).to_contain_text(["Won"] * len(all_details))
