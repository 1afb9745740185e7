"""Choosing a language or a lexicon, and what that puts in the offline copy."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.boggle import Table
from tests.browser.conftest import PHONE
from tests.browser.languages import choose_language
from tests.browser.static import copied, wait_until_copied
from tests.browser.stored import FIXTURES, create_database

CYRILLIC = re.compile("^[А-ЯЁ]$")


@pytest.fixture
def catalogue(site_folder):
    return json.loads((site_folder / "games/words/data/1/catalogue.json").read_text())


def usual_files(row, games):
    usual = [games[game] for game in ("wordle", "jotto", "hangman")]
    return set().union(row["graph"], row["everyday"], row["values"], row["definitions"], *usual)


def test_a_new_player_has_todays_words_and_enables_definitions(new_profile):
    page = new_profile(on_enable=False, **PHONE).new_page()
    Table(page, "")
    expect(page).to_have_url(re.compile("#N3EN"))
    for word, meaning in ("EMAIL", "computer"), ("ZEBRA", "striped"):
        page.goto(f"/#/define/{word}")
        expect(page.get_by_role("dialog")).to_contain_text(meaning)
        expect(page.get_by_role("dialog")).to_contain_text("Grade")


def test_a_player_who_upgrades_stays_on_enable(new_profile):
    stores = json.loads((FIXTURES / "database-played-2.json").read_text())["stores"]
    page = new_profile(on_enable=False, **PHONE).new_page()
    create_database(page, version=2, games=stores["games"]["rows"])
    Table(page, "#/play/new")
    expect(page).to_have_url(re.compile(r"#N3E\d"))


def test_a_site_without_todays_english_plays_on_enable(new_profile, site, catalogue):
    page = new_profile(base_url=site, on_enable=False, **PHONE).new_page()
    released = {**catalogue, "lexicons": catalogue["lexicons"][:1]}
    page.route("**/catalogue.json", lambda route: route.fulfill(json=released))
    page.goto("")
    expect(page).to_have_url(re.compile(r"#N3E\d"))


def test_a_first_visit_offers_the_browsers_language_once_if_the_site_has_it(new_profile, site):
    for locale in "fr-FR", "en-GB":
        page = new_profile(base_url=site, locale=locale, **PHONE).new_page()
        page.goto("")
        expect(Table(page).tiles.first).to_be_visible()
        expect(page.get_by_role("button", name="Switch")).to_have_count(0)

    page = new_profile(base_url=site, locale="ru-RU", **PHONE).new_page()
    page.goto("")
    expect(page.get_by_text("Play with Russian words?")).to_be_visible()
    page.get_by_role("button", name="Switch").tap()
    expect(Table(page).tiles.first).to_have_text(CYRILLIC)
    choose_language(page, "en")
    page.reload()
    expect(page.get_by_role("button", name="Language: English")).to_be_visible()
    expect(page.get_by_role("button", name="Switch")).to_have_count(0)
    page.goto("#/settings")  # it is the English lexicon that was in use before
    expect(page.get_by_role("radio", name="ENABLE")).to_be_checked()


def test_the_offline_copy_holds_only_what_is_used(new_profile, site, catalogue):
    enable, en, es, _ = catalogue["lexicons"]
    page = new_profile(base_url=site, service_workers="allow", **PHONE).new_page()
    page.goto("#/define/PAN")
    wait_until_copied(page, ["enable", "en"])
    kept = {"catalogue.json"}.union(*(usual_files(row, catalogue["games"]) for row in (enable, en)))
    assert copied(page) == kept

    choose_language(page, "es")
    wait_until_copied(page, ["es"])
    kept |= usual_files(es, es["games"])
    assert copied(page) == kept


def test_a_link_opens_in_its_own_language_or_says_that_the_site_lacks_it(new_profile, site):
    page = new_profile(base_url=site, **PHONE).new_page()
    page.goto("#N3FR7")
    expect(page.get_by_text("This link is in French, which this site lacks")).to_be_visible()
    expect(page.get_by_text("anadrome lexicon get fr")).to_be_visible()
    page.goto("#N3RU7")
    expect(Table(page).tiles.first).to_have_text(CYRILLIC)
    page.goto("#/define/ЖЖЖ?in=ru")
    expect(page.get_by_text("Not a word in Russian")).to_be_visible()
    page.goto("#/")
    page.get_by_role("button", name="Language: English").tap()
    languages = page.get_by_role("dialog").locator("[aria-pressed]")
    expect(languages).to_have_text(["English", "Español", "Русский"])


def test_one_tap_fetches_a_language_and_chooses_it(phone, catalogue):
    listed = {**phone.request.get("/api/lexicons").json(), "can_install": True}
    phone.route("**/api/lexicons", lambda route: route.fulfill(json=listed))
    progress = {"state": "running", "step": "Expanding", "fraction": 0.5, "detail": None}
    phone.route("**/api/lexicons/es/install", lambda route: route.fulfill(json=progress))
    phone.goto("/#/settings")
    phone.get_by_role("button", name="Language: English").tap()
    expect(phone.get_by_text("the daily board is always in English")).to_be_visible()
    phone.get_by_role("button", name="Español").tap()
    expect(phone.get_by_label("Expanding")).to_have_attribute("value", "0.5")
    phone.route("**/catalogue.json", lambda route: route.fulfill(json=catalogue))
    progress["state"] = "installed"
    expect(phone.get_by_role("button", name="Language: Spanish")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_role("radio", name="ENABLE")).to_have_count(0)
