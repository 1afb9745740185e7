"""The record of finished Wordle, Jotto and Hangman games."""

import pytest
from playwright.sync_api import expect

from tests.browser.guessing import button, deal, guess, record, visit
from tests.browser.stored import reload, stored

# Until the page is reloaded, no game is written to the database.
STALL_FIRST_PAGE = """if (performance.getEntriesByType("navigation")[0].type !== "reload")
    IDBObjectStore.prototype.put = () => { throw new Error("killed") }"""


def win_wordle(page):
    deal(page, "wordle", "SMILE")
    visit(page, "wordle")
    guess(page, "SMILE", touch=True)


def win_jotto(page):
    deal(page, "jotto", "SMILE")
    visit(page, "jotto")
    button(page, "Start").tap()
    guess(page, "SMILE", touch=True)


def give_up_hangman(page):
    visit(page, "hangman")
    button(page, "Give up").tap()
    button(page, "Show the word").tap()


@pytest.mark.parametrize("finish", [win_wordle, win_jotto, give_up_hangman])
def test_a_game_is_one_record_and_counts_once_through_reloads(offline, finish):
    finish(offline)
    expect(offline.locator(".ending")).to_be_visible()
    (game,) = stored(offline)["games"]
    for _ in range(2):
        reload(offline)
        expect(offline.locator(".ending")).to_be_visible()
        (again,) = stored(offline)["games"]
        assert {**again, "scores": None} == {**game, "scores": None}  # the review comes later
    (played, *_), _ = record(offline)
    assert played == "1"


@pytest.mark.parametrize("finish", [win_wordle, win_jotto, give_up_hangman])
def test_a_game_counts_even_if_the_page_closed_before_the_database_had_it(offline, finish):
    offline.add_init_script(STALL_FIRST_PAGE)
    finish(offline)
    expect(offline.locator(".ending")).to_be_visible()
    assert stored(offline)["games"] == []
    offline.reload()
    (played, *_), _ = record(offline)
    assert played == "1"
