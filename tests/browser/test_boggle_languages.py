"""Boggle, the trainer and Define in other languages, with the network off."""

import re

import pytest
from playwright.sync_api import expect

from anadrome import boggle
from tests.browser.boggle import open_board, press
from tests.browser.languages import choose_language, words_in
from tests.browser.stored import Cards, games_of, ratings_of, reload, words_of


@pytest.mark.parametrize(("code", "name"), [("es", "Spanish"), ("ru", "Russian")])
def test_a_game_to_its_end_and_a_card(offline, code, name):
    page = offline
    choose_language(page, code)
    table = open_board(page, "#/play/new")
    expect(page).to_have_url(re.compile(f"#N3{code.upper()}"))
    (game,) = games_of(page)
    expect(table.tiles).to_have_text(list(boggle.roll(game["id"]).tiles))
    word = game["solution"].split()[0]
    press(page, *word.lower(), "Enter")
    expect(page.locator(".found-words")).to_have_text(word)
    table.finish()
    page.get_by_role("button", name="Possible").tap()
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("definition|suffix of", re.I))

    page.goto("#/stats")
    expect(page.get_by_role("heading", name=f"{name} stats")).to_be_visible()
    expect(page.locator(".bests")).to_contain_text(word)

    (letters,) = Cards(page, "#/train").rate(4)
    assert letters in {"".join(sorted(each)) for each in words_in(code)}
    reload(page)
    assert [line["letters"] for line in ratings_of(page)] == [letters]

    choose_language(page, "en")
    page.goto("#/stats")
    expect(page.get_by_text("Nothing to measure yet")).to_be_visible()


def test_a_spanish_link_is_played_and_defined_in_spanish(offline):
    page = offline
    table = open_board(page, "#N3ES0?board=AÑO/PNS/QUE")
    expect(table.tiles).to_have_text(list("AÑOPNSQUE"))
    press(page, "a", "Dead", "n", "o", "Enter", "s", "Enter", "ж", "q", "u", "é", "Enter")
    expect(page.get_by_text("Ж is not a letter in Spanish.")).to_be_visible()
    table.draft.fill("Pán ")
    assert words_of(games_of(page)[0]) == ["AÑO", "QUE", "PAN"]

    page.goto("#/define/PAN?in=es")
    link = page.get_by_role("link", name="pan in the Spanish Wiktionary")
    expect(link).to_have_attribute("href", "https://es.wiktionary.org/wiki/pan")
    expect(page.locator(".sense")).to_have_count(0)
    page.get_by_label("Word", exact=True).fill("añ?")
    expect(page.get_by_role("button", name="AÑO")).to_be_visible()

    open_board(page, "#N3ES0?board=PA/NS")
    expect(page.locator(".verdict")).to_contain_text(f"has only {len(words_in('es')):,} words")


def test_a_link_in_a_language_that_the_site_lacks_says_so(offline):
    offline.goto("#N3FR7")
    expect(offline.get_by_text("This link is in French, which this site lacks")).to_be_visible()


def test_accents_fold_round_a_table(offline):
    offline.goto("#/table")
    offline.get_by_label("The board").fill("café")
    offline.get_by_label("Check a word").fill("café")
    offline.keyboard.press("Enter")
    expect(offline.get_by_text("Yes: on the board")).to_be_visible()
    offline.get_by_label("Player 1’s words").fill("café")
    offline.get_by_role("link", name="Results").tap()
    expect(offline.get_by_text("Best word: 1 point, by Player 1")).to_be_visible()


def test_each_language_has_its_own_placement_and_its_drills_are_on_its_dice(offline):
    page = offline
    page.goto("#/train/today")
    page.get_by_role("button", name="Skip").tap()
    choose_language(page, "ru")
    page.goto("#/train/today")
    page.locator(".placement-words button").first.tap()
    page.get_by_role("button", name="Done").tap()
    table = open_board(page, "#/train/drill/hooks")
    expect(table.tiles).to_have_text([re.compile("[А-ЯЁ]")] * 16)
    page.get_by_role("button", name="Show me").tap()
    expect(page.locator(".chip.missed").first).to_be_visible()
    assert ratings_of(page)[0]["letters"].startswith("hooks ")
