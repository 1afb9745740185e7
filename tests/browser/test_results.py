"""The record of finished Wordle, Jotto and Hangman games."""

import pytest
from playwright.sync_api import expect

from tests.browser.guessing import button, deal, guess, visit
from tests.browser.stored import lose, reload, stored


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
def test_a_game_counts_once_even_if_the_page_closed_before_its_result_was_stored(offline, finish):
    finish(offline)
    expect(offline.locator(".ending")).to_be_visible()
    (result,) = stored(offline)["results"]
    lose(offline, "results")
    for _ in range(2):
        reload(offline)
        expect(offline.locator(".ending")).to_be_visible()
        (again,) = stored(offline)["results"]
        assert again | {"finished": result["finished"]} == result
