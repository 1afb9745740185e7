"""How the words reach a page, and the service worker on the server and on a static host."""

import httpx2 as httpx
from playwright.sync_api import expect

from anadrome.site import write_site
from tests.browser.boggle import Table
from tests.browser.static import (
    KEPT,
    SLOW,
    hosting,
    is_new_build,
    rebuild,
    wait_for,
    wait_until_offline_ready,
)
from tests.browser.stored import Cards, stored, words_of
from tests.servers import serving


def test_a_board_waits_only_for_the_graph_and_the_rest_follows(desktop, server):
    whole = httpx.get(f"{server}/data/1/catalogue.json").json()
    early = [{**lexicon, "values": None, "definitions": None} for lexicon in whole["lexicons"]]
    catalogue = {**whole, "lexicons": early, "preparing": True}
    desktop.route("**/catalogue.json", lambda route: route.fulfill(json=catalogue))
    desktop.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    table = Table(desktop, "#N3E0")
    table.type("wolf")
    expect(table.score).to_contain_text("1")
    expect(table.verdict).not_to_contain_text("mammal")

    catalogue = {**whole, "missing": ["Some definitions are missing."]}
    expect(table.verdict).to_contain_text("mammal")
    desktop.goto("/#/")
    expect(desktop.get_by_text("Some definitions are missing.")).to_be_visible()
    wait_for(desktop, "window.askedToKeep")


def test_a_damaged_offline_copy_is_mended_from_the_server_or_else_reported(desktop, server):
    lexicons = httpx.get(f"{server}/data/1/catalogue.json").json()["lexicons"]
    (graph,) = next(each["graph"] for each in lexicons if each["name"] == "enable")
    sound = httpx.get(f"{server}/data/1/{graph}").content
    desktop.goto("/api/about")
    desktop.evaluate(KEPT, [graph, list(sound[:500])])
    desktop.evaluate(KEPT, ["catalogue.json", list(b"{}")])
    desktop.route("**/data/**", lambda route: route.abort())
    desktop.goto("/#N3E0")
    expect(desktop.get_by_text("The word data could not be loaded")).to_be_visible()

    desktop.unroute("**/data/**")
    desktop.route(f"**/{graph}", lambda route: route.fulfill(body=b""))
    desktop.get_by_role("button", name="Try again").click()
    expect(desktop.get_by_text(f"{graph} is damaged")).to_be_visible()
    assert desktop.evaluate(KEPT, [graph]) == 500  # a failed read alone deletes nothing

    desktop.unroute(f"**/{graph}")
    desktop.get_by_role("button", name="Try again").click()
    Table(desktop).expect_board("ROILERFTAALOESOW")
    assert desktop.evaluate(KEPT, [graph]) == len(sound)


def test_after_one_visit_with_room_everything_works_with_the_server_stopped(new_profile):
    with serving() as address:
        profile = new_profile(base_url=address, service_workers="allow")
        visit = profile.new_page()
        devtools = profile.new_cdp_session(visit)
        visit.goto("/api/about")
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": address, "quotaSize": 100_000})
        visit.goto("/#/settings")
        expect(visit.get_by_text("offline: storage is full")).to_be_visible(timeout=SLOW)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": address})
        visit.get_by_role("button", name="Try again").click()
        wait_until_offline_ready(visit)
        assert visit.goto("/api/about").json()["name"] == "anadrome"
        assert "paths" in visit.goto("/openapi.json").json()
        devtools.send("Network.clearBrowserCache")
        visit.close()

    stalled = profile.new_page()  # as on a network that connects, and then says nothing
    stalled.add_init_script("fetch = () => new Promise(() => {})")
    Table(stalled, "#N3E0")
    stalled.close()

    page = profile.new_page()
    table = Table(page, "#N3E0")
    table.type("wolf")
    expect(table.verdict).to_contain_text("mammal")
    table.finish()  # Stats counts only finished games
    page.goto("/#/define/ZEBRA")
    expect(page.get_by_role("dialog")).to_contain_text("striped")
    expect(page.get_by_role("dialog")).to_contain_text("Grade")
    expect(Table(page, "#N3E1").score).to_contain_text("0")
    page.goto("/#/stats/word")
    expect(page.get_by_role("table")).to_contain_text("EAR")
    cards = Cards(page)
    cards.rate(4)
    expect(cards.counts).to_contain_text("0 / 1")
    page.goto("/#/train/drill/twos")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".drill-blanks .missed").first).to_be_visible()
    page.goto("/#/settings")
    expect(page.get_by_text("work offline on this device")).to_be_visible(timeout=SLOW)


def test_a_site_under_a_sub_path_installs_and_updates_without_breaking_a_game(
    new_profile, tmp_path
):
    write_site(tmp_path / "games" / "words")
    with hosting(tmp_path) as host:
        page = new_profile(base_url=host, service_workers="allow", definitions=False).new_page()
        table = Table(page, "games/words/#N3E0")
        table.type("wool")
        wait_until_offline_ready(page)
        faults = page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
        assert faults == []

        rebuild(tmp_path / "games" / "words")
        page.evaluate("dispatchEvent(new Event('focus'))")
        wait_for(page, "!!(await navigator.serviceWorker.getRegistration()).waiting")
        update = page.get_by_role("button", name="Update")
        table.type("wools")
        table.score.click()
        expect(page.locator(".game-head")).to_contain_text("3 /")
        expect(update).to_be_hidden()
        page.goto("/games/words/#/help")  # its code loads only now, and the host has dropped it
        licences = page.get_by_role("link", name="Software licences").get_attribute("href")
        notices = page.evaluate("async (file) => (await fetch(file)).text()", licences)
        assert all(library in notices for library in ["preact", "idb", "valibot", "Workbox"])

        other = page.context.new_page()
        Cards(other, "/games/words/#/train")
        page.goto("/games/words/#/")
        update.click()
        expect(page.get_by_text("other tabs first")).to_be_visible()
        assert not is_new_build(page)
        other.close()
        wait_for(page, "(await navigator.locks.query()).held.length === 1")
        with page.expect_event("load"):
            update.click()
        assert is_new_build(page)
        expect(Table(page, "games/words/#/play").score).to_contain_text("3")
        assert words_of(*stored(page)["games"]) == ["WOOL", "WOOLS"]
