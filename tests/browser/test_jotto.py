"""Jotto on the static site, with no network."""

import re

from playwright.sync_api import expect

from anadrome.jotto import Jotto
from tests.browser.accessibility import assert_accessible
from tests.browser.guessing import (
    best_guess,
    button,
    deal,
    guess,
    history,
    record,
    resume,
    see,
    visit,
)
from tests.browser.stored import reload

MISSES = [word for word in Jotto().guesses if word.startswith("AB")]


def start(page, strength, own=""):
    deal(page, "jotto", "SMILE")
    visit(page, "jotto")
    page.get_by_role("radio", name=strength).check()
    page.get_by_label("Your word").fill(own)
    button(page, "Start").click()


def asked(page):
    """The word that the computer is asking about."""
    return page.get_by_role("group", name="Jots for").get_attribute("aria-label").split()[-1]


def test_the_player_wins_by_touch_with_the_scratch_pad_and_a_reload(offline):
    start(offline, "Casual")
    guess(offline, "GLASS", touch=True)
    yours = offline.get_by_role("list", name="Your guesses")
    expect(yours.get_by_label("2 jots")).to_be_visible()
    first = asked(offline)
    assert_accessible(offline)
    reload(offline)
    assert asked(offline) == first
    button(offline, "1 jot").tap()

    button(offline, "Scratch pad").tap()
    for letter in "GLL":
        offline.get_by_role("group", name="Keyboard").get_by_text(letter, exact=True).tap()
    expect(yours.locator("[data-mark=out]")).to_have_text("G")
    expect(yours.locator("[data-mark=in]")).to_have_text("L")
    assert_accessible(offline)
    button(offline, "Scratch pad").tap()
    expect(button(offline, "G, crossed out")).to_be_visible()

    guess(offline, "SMILE")
    see(offline, "You win!")
    assert record(offline) == (["1", "100%", "1", "1"], ["2: 1 win"])
    offline.locator(".ending").get_by_role("link", name="Review").tap()
    see(offline, "You found SMILE in 2.")
    assert_accessible(offline)


def test_the_computer_wins_when_the_jots_are_counted_for_the_player(offline):
    start(offline, "Expert", own="qwert")
    see(offline, "The computer does not know QWERT")
    offline.get_by_label("Your word").fill("house")
    button(offline, "Start").click()
    theirs = offline.get_by_role("list", name="The computer's guesses").get_by_role("listitem")
    for turn, word in enumerate(MISSES):
        guess(offline, word)
        theirs.nth(turn).wait_for()
        if offline.get_by_text("It found your word first").count():
            break
    expect(theirs.last).to_contain_text("HOUSE")
    guess(offline, "SMILE")
    see(offline, "The computer wins")
    assert record(offline) == (["1", "0%", "0", "0"], [])
    button(offline, "New game").click()
    expect(offline.get_by_role("radio", name="Expert")).to_be_checked()


def test_counts_that_conflict_are_marked_and_can_be_corrected(offline):
    start(offline, "Expert")
    notice = offline.get_by_role("alert")
    for word in MISSES:  # no word has none of the computer's letters
        guess(offline, word)
        button(offline, "0 jots").tap()
        expect(offline.get_by_role("group", name="Jots for")).to_have_count(0)
        offline.locator(".jotto-dock[aria-busy=false]").wait_for()
        if notice.count():
            break
    slip, jots = re.search(r"slip: (\w+) has (\d)", notice.inner_text()).groups()
    expect(offline.locator(".conflicting").first).to_be_visible()
    assert_accessible(offline)

    count = offline.get_by_label(f"Jots for {slip}")
    button(offline, "Correct it").tap()
    expect(count).to_have_value(jots)
    expect(notice).to_have_count(0)
    count.select_option("0")
    button(offline, "I counted right").tap()
    guess(offline, "SMILE")
    see(offline, "You win!")


def test_a_slip_onto_that_is_my_word_can_be_undone(offline):
    start(offline, "Casual")
    guess(offline, "CRANE")
    first = asked(offline)
    button(offline, "That is my word").tap()
    see(offline, "It found your word first")
    button(offline, "Undo").tap()
    assert asked(offline) == first
    button(offline, "1 jot").tap()
    guess(offline, "SMILE")
    see(offline, "You win!")


def test_assist_tries_anagrams_in_turn_or_is_told_that_a_guess_won(offline):
    every = f"{len(Jotto().answers):,} likely words left"
    visit(offline, "jotto/assist")
    see(offline, every)
    offline.keyboard.type("below\n5")
    see(offline, "2 words left")
    assert_accessible(offline)
    for word in ("ELBOW", "BOWEL"):
        best_guess(offline).wait_for()
        button(offline, word).click()
        button(offline, "5 jots").click()
    see(offline, "Solved: BOWEL")
    button(offline, "Start again").click()
    see(offline, every)
    button(offline, "Undo").click()
    see(offline, "Solved: BOWEL")

    button(offline, "Start again").click()
    offline.keyboard.type("below\n")
    button(offline, "That was the word").click()
    reload(offline)
    button(offline, "Review this game").click()
    see(offline, "You found BELOW in 1.")


def test_a_win_in_assist_must_fit_the_counts_and_is_remembered_while_they_change(offline):
    visit(offline, "jotto/assist")
    offline.get_by_label("Your guess", exact=True).fill("cared")
    offline.keyboard.type("\n0elbow\n", delay=20)
    button(offline, "That was the word").click()
    conflict = "The replies to CARED and ELBOW conflict"
    see(offline, conflict)
    for jots, said in [("1", "Solved: ELBOW"), ("2", conflict), ("1", "Solved: ELBOW")]:
        offline.get_by_label("Jots for CARED").select_option(jots)
        see(offline, said)


def test_a_guess_that_is_sent_during_the_computers_pause_is_played_after_it(offline):
    start(offline, "Casual", own="house")
    offline.get_by_label("Your guess: empty").wait_for()
    offline.evaluate("""async () => {
        for (const key of [..."CRANE", "Enter", ..."SMILE", "Enter"])
            await dispatchEvent(new KeyboardEvent("keydown", { key }));
    }""")
    see(offline, "You win!")
    expect(offline.get_by_role("list", name="The computer's guesses").locator("li")).to_have_count(
        1
    )


def test_two_tabs_play_one_duel_and_history_resumes_it(offline):
    start(offline, "Casual")
    guess(offline, "CRANE")
    with offline.context.new_page() as other:
        visit(other, "jotto")
        assert asked(other) == asked(offline)
        button(other, "1 jot").tap()
        guess(offline, "GLASS")
        button(other, "2 jots").tap()
        card = history(other, "Jotto")
        expect(card).to_contain_text("2 turns so far")
        resume(card)
        guess(other, "SMILE")
        see(offline, "You win!")
    reload(offline)
    button(offline, "New game").tap()
    reload(offline)
    see(offline, "Think of a five-letter word")
