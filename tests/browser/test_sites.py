"""Two sites under one origin share their games and settings, and neither harms the other."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from anadrome.site import write_site
from tests.browser.boggle import Table, choose
from tests.browser.club import install_club
from tests.browser.conftest import PHONE
from tests.browser.guessing import button
from tests.browser.static import hosting, is_new_build, rebuild, wait_for, wait_until_offline_ready
from tests.browser.stored import Cards, games_of, reload, stored, words_of


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site with no definitions, which would be most of each offline copy."""
    folder = tmp_path_factory.mktemp("site") / "site"
    write_site(folder, lexicons=[])
    path = folder / "data" / "1" / "catalogue.json"
    catalogue = json.loads(path.read_text("utf-8"))
    for lexicon in catalogue["lexicons"]:
        lexicon["definitions"] = []
    path.write_text(json.dumps(catalogue))
    return folder


@pytest.fixture(params=["a/", ""], ids=["side by side", "one inside the other"])
def first(request, site, tmp_path):
    """The path of one site. The other is at b/."""
    for path in [request.param, "b/"]:
        shutil.copytree(site, tmp_path / path, dirs_exist_ok=True)
    return request.param


def test_each_site_updates_and_works_offline_whatever_the_other_does(new_profile, tmp_path, first):
    with hosting(tmp_path) as host:
        profile = new_profile(**PHONE, base_url=host, service_workers="allow")
        pages = {path: profile.new_page() for path in [first, "b/"]}
        for (path, page), word in zip(pages.items(), ["wool", "wolf"], strict=True):
            Table(page, f"{path}#N3E0").play(word)
            page.goto(f"/{path}#/")
            wait_until_offline_ready(page)

        for path, other in [(first, "b/"), ("b/", first)]:
            page, was_new = pages[path], is_new_build(pages[other])
            pages[other].evaluate("window.isSamePage = true")
            rebuild(tmp_path / path)
            for each in pages.values():
                each.evaluate("dispatchEvent(new Event('focus'))")
            wait_for(page, "!!(await navigator.serviceWorker.getRegistration()).waiting")
            expect(button(pages[other], "Update")).to_have_count(0)
            with page.expect_event("load"):
                button(page, "Update").tap()  # the other site's tab does not stand in its way
            assert is_new_build(page)
            assert pages[other].evaluate("window.isSamePage")
            assert is_new_build(pages[other]) == was_new
            page.goto(f"/{path}#/settings")
            expect(page.get_by_text("work offline on this device")).to_be_visible(timeout=30_000)
        profile.new_cdp_session(page).send("Network.clearBrowserCache")

    for (path, page), word in zip(pages.items(), ["roil", "loft"], strict=True):
        reload(page)
        Table(page, f"{path}#/play").play(word)
        Cards(page, f"/{path}#/train")
    assert words_of(*games_of(page)) == ["WOOL", "WOLF", "ROIL", "LOFT"]


def test_a_seat_is_offered_only_by_its_own_site(new_profile, tmp_path, first):
    with hosting(tmp_path) as host:
        page = new_profile(**PHONE, base_url=host).new_page()
        page.goto(f"/{first}#/")
        page.evaluate(
            """(name) => localStorage.setItem(
                name, JSON.stringify({ token: "1", code: "BCDFG", at: Date.now() }))""",
            f"anadrome/seat/2/hangman/{first}",
        )
        for path, seats in [("b/", 0), (first, 1)]:
            page.goto(f"/{path}#/")
            expect(page.get_by_role("link", name="Play together")).to_be_visible()
            expect(page.get_by_role("link", name="Back to your Hangman")).to_have_count(seats)


def test_a_site_that_lacks_the_chosen_lexicon_plays_on_and_leaves_the_setting(
    new_profile, site, tmp_path
):
    for path in "ab":
        (tmp_path / path).symlink_to(site)
    with hosting(tmp_path) as host:
        profile = new_profile(**PHONE, base_url=host)
        a, b = profile.new_page(), profile.new_page()
        install_club(a)
        a.goto("/a/#/settings")
        choose(a, "Lexicon", "CLUB")
        Table(a, "a/#N3X0?lexicon=club").play("loow")
        a.goto("/a/#/settings")

        asked = []
        b.on("request", lambda request: asked.append(request.url))
        Table(b, "b/#/play").play("wool")  # a record holds its board's words
        b.goto("/b/#/score")
        expect(b.get_by_text("CLUB is not installed, so ENABLE stands in")).to_be_visible()
        assert sum(url.endswith("catalogue.json") for url in asked) < 10

        b.goto("/b/#/play/new")
        button(b, "Use ENABLE instead").tap()
        expect(b).to_have_url(re.compile(r"#N3E\d+$"))
        reload(b)
        Cards(b, "/b/#/train")
        b.goto("/b/#/settings")
        choose(b, "Theme", "Dark")
        expect(b.get_by_role("radio", name="ENABLE")).to_be_checked()

        expect(a.locator("html")).to_have_attribute("data-theme", "dark")
        expect(a.get_by_role("radio", name="CLUB")).to_be_checked()
        assert {row["name"]: row["value"] for row in stored(a)["settings"]}["lexicon"] == "club"
