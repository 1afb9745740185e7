"""Every game is kept from its first move, and History and Stats tell the truth about it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, history_of
from tests.browser.guessing import button, guess, visit
from tests.browser.stored import FIXTURES, come_back, create_database, games_of, reload, words_of

# In this link, Ann found three words on N3E0.
CHALLENGE = (FIXTURES / "challenge-1.txt").read_text().strip()


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def opened(card):
    card.locator(".game-head").tap()
    return card


def play_each_game(page):
    """Leaves six games of 1 March 2030, begun a minute apart."""
    come_back(page, "2030-03-01T09:00", "play/daily")
    expect(Table(page).score).to_be_visible()
    Table(page).finish()
    come_back(page, "2030-03-01T09:01", "wordle")
    guess(page, "AAHED")
    guess(page, games_of(page, "wordle")[0]["secret"])
    come_back(page, "2030-03-01T09:02", "jotto")
    button(page, "Start").tap()
    guess(page, "ABACI")
    come_back(page, "2030-03-01T09:03", "hangman")
    button(page, "Q").tap()
    come_back(page, "2030-03-01T09:04", "wordle/daily")
    guess(page, "AAHED")
    come_back(page, "2030-03-01T09:05", "play/all")
    expect(Table(page).score).to_be_visible()
    Table(page).play(games_of(page)[-1]["solution"].split()[0])


def test_history_has_all_four_games_with_their_kind_time_and_what_is_left(phone):
    phone.set_viewport_size({"width": 320, "height": 640})
    play_each_game(phone)
    cards = history_of(phone)
    heads = [
        r"^Boggle, find them all\d+ / \d+ pts1 Mar 2030, 09:05 \d+ words left$",
        r"^Wordle, daily5 turns left1 Mar 2030 Unfinished$",
        r"^Hangman(9|10) lives left1 Mar 2030, 09:03 Unfinished$",
        r"^Jotto, casual1 turn so far1 Mar 2030, 09:02 Unfinished$",
        r"^WordleWon in 21 Mar 2030, 09:01 ?$",
        r"^Boggle, daily0 / \d+ pts1 Mar 2030 0% of goal$",
    ]
    expect(cards.locator(".game-head")).to_have_text([re.compile(head) for head in heads])
    daily = games_of(phone)[0]["id"]
    expect(cards.last).not_to_contain_text(daily)
    expect(opened(cards.last)).to_contain_text(f"Board {daily}")
    expect(opened(cards.nth(4))).to_contain_text(f"It was {games_of(phone, 'wordle')[0]['secret']}")
    assert_accessible(phone)
    link(opened(cards.nth(1)), "Resume").tap()
    expect(phone.get_by_label(re.compile("^AAHED: "))).to_be_visible()
    visit(phone, "score/wordle")
    expect(cards).to_contain_text(["Wordle, daily", "Won in 2"])
    expect(cards).to_have_count(2)


def test_history_says_that_a_second_try_at_a_shared_word_does_not_count(phone):
    for time, again in [("09:00", ""), ("09:01", "&game=new")]:
        come_back(phone, f"2030-03-01T{time}", f"wordle?puzzle=1fea44190fb{again}")
        guess(phone, "TASTE")
    cards = history_of(phone)
    expect(opened(cards.nth(0))).to_contain_text("It was TASTE. This was a replay")
    expect(opened(cards.nth(1)).locator(".facts p")).to_have_text("It was TASTE.")


def test_the_game_that_was_resumed_last_is_resumed_in_a_new_tab(phone):
    table = Table(phone, "#N3E0")
    table.play("wool")
    Table(phone, "#N3E20").play("lie")
    button(opened(history_of(phone).nth(1)), "Resume").first.tap()
    table.expect_board_of("N3E0")
    page = phone.context.new_page()
    phone.close()
    page.goto("/#/")
    link(page, "Resume").tap()
    Table(page).expect_board_of("N3E0")
    expect(page.locator(".found-words")).to_have_text("WOOL")


def test_a_replay_is_a_fresh_game_and_sets_no_best_even_with_the_first_attempt_deleted(phone):
    table = Table(phone, "#N3E20")
    table.play("lie")
    table.finish()
    Table(phone, "#N3E0").play("wool", "wolf")
    table.finish()
    Table(phone, "#N3E7")
    first = history_of(phone).filter(has=phone.locator(".game-head .number b", has_text="2"))
    link(opened(first), "Play again").tap()
    expect(table.score).to_have_text("0pts")
    table.play("wools", "floor", "flare")
    table.finish()

    link(opened(first), "Play again").tap()
    expect(table.score).to_have_text("0pts")
    expect(table.timer).to_have_text(re.compile("3:00|2:5"))
    expect(phone.locator(".time-up")).to_be_empty()

    visit(phone, "stats")
    expect(phone.locator(".bests")).to_contain_text(re.compile("Most points2"))
    history_of(phone)
    button(opened(first), "Delete").tap()
    visit(phone, "stats")
    expect(phone.locator("[aria-busy=false] .bests")).to_contain_text(re.compile("Most points1"))


def test_words_typed_after_time_is_up_change_nothing_in_stats(phone):
    def stats():
        visit(phone, "stats")
        progress = phone.locator(".card:has(.trend-figure), .bests")
        expect(progress).to_have_count(2)
        texts = progress.all_inner_texts()
        visit(phone, "stats/word")
        rows = phone.locator("tbody tr")
        expect(rows.first).to_be_visible()
        return texts, rows.all_inner_texts()[:15]  # more rows load at their own pace

    phone.clock.install()
    table = Table(phone, "#N3E0")
    table.play("wool", "wools")
    expect(phone.locator(".progress")).to_contain_text(re.compile(r"Goal \d"))
    phone.clock.fast_forward(180_000)
    expect(link(phone, "See score")).to_be_visible()
    before = stats()

    history_of(phone).locator(".game-head").tap()
    phone.get_by_role("button", name="Possible").tap()
    missed = phone.get_by_role("list", name="Possible words").locator(".word")
    expect(missed.first).to_be_visible()
    words = missed.all_inner_texts()[:8]
    Table(phone, "#/play").play(*words)
    assert words_of(*games_of(phone))[2:] == words
    assert stats() == before


def hold_back(page, how):
    """Keeps the grades and definitions from the page. Returns a function that lets them through."""
    catalogue = page.request.get("/data/1/catalogue.json").json()
    if how == "being made":
        early = [{**each, "values": None, "definitions": None} for each in catalogue["lexicons"]]
        first_run = {**catalogue, "lexicons": early, "preparing": True}
        page.route("**/catalogue.json", lambda route: route.fulfill(json=first_run))
    else:
        files = [
            file for each in catalogue["lexicons"] for file in each["values"] + each["definitions"]
        ]
        page.route(lambda url: url.endswith(tuple(files)), lambda route: route.abort())
    return page.unroute_all


@pytest.mark.parametrize("how", ["failing", "being made"])
def test_goals_and_definitions_fill_in_when_they_come_even_after_the_game(phone, how):
    let_through = hold_back(phone, how)
    table = Table(phone, "#N3E20")
    table.play("lie")
    table.finish()
    expect(phone.locator(".game-head")).to_contain_text("No goal")
    Table(phone, "#N3E0").play("wolf")
    expect(table.verdict).to_contain_text("Definition on its way")
    expect(phone.locator(".progress")).to_contain_text("Goal \N{EN DASH}")

    let_through()
    expect(table.verdict).to_contain_text("mammal", timeout=15_000)
    expect(phone.locator(".progress")).to_contain_text(re.compile(r"Goal \d"))
    expect(history_of(phone).last).to_contain_text("% of goal")
    # N3E20 has 234 points, but two are for offensive words, which no goal counts.
    assert [game["goals"]["S"] for game in games_of(phone)] == [232, 199]


def test_a_game_that_was_left_with_no_goal_gets_one_on_a_later_visit(phone):
    let_through = hold_back(phone, "failing")
    table = Table(phone, "#N3E0")
    table.play("wool")
    table.finish()
    games_of(phone)
    phone.goto("/api/about")
    let_through()
    phone.goto("/#/stats")
    expect(phone.locator(".trend-figure")).to_have_text("1%")


def test_the_daily_board_is_kept_with_no_word(phone):
    phone.clock.install()
    table = Table(phone, "#/play/daily")
    phone.clock.fast_forward(60_000)
    expect(table.timer).to_have_text(re.compile("2:00|1:5"))
    Table(phone, "#N3E0").play("wool")
    expect(history_of(phone).last).to_contain_text(re.compile("Boggle, daily.*(2:00|1:5.) left"))
    reload(phone)
    Table(phone, "#/play/daily")
    expect(table.timer).to_have_text(re.compile("2:00|1:5"))


def test_a_challenge_that_is_finished_with_no_word_is_kept(phone):
    phone.goto(CHALLENGE)
    button(phone, "Play").tap()
    table = Table(phone)
    table.expect_board_of("N3E0")
    table.finish()
    results = phone.url
    Table(phone, "#N3E20").play("lie")
    phone.goto(results)
    reload(phone)
    expect(phone.get_by_role("heading", name="Results")).to_be_visible()
    expect(phone.get_by_role("main")).to_contain_text("Ann")
    expect(history_of(phone).last).to_contain_text("Boggle, by link")


def test_one_undo_brings_back_all_the_games_that_were_deleted_in_a_row(phone):
    create_database(phone, version=2)
    phone.goto("/#/score/wordle")
    cards = phone.get_by_role("article")
    expect(cards).to_have_count(4)
    for left in [3, 2]:
        cards.first.locator(".game-head").tap()
        cards.first.get_by_role("button", name="Delete").tap()
        expect(cards).to_have_count(left)
    expect(phone.get_by_text("2 games deleted")).to_be_visible()
    phone.get_by_role("button", name="Undo").tap()
    expect(cards).to_have_count(4)
