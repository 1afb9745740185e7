"""Two phones pass backups to each other, and agree."""

import re

from playwright.sync_api import expect

from tests.browser.boggle import Table, history_of
from tests.browser.guessing import button, set_time
from tests.browser.stored import (
    Cards,
    come_back,
    deal_first,
    export_backup,
    games_of,
    import_backup,
    ratings_of,
    stored,
    words_of,
)


def send(one, other):
    """Imports one phone's backup on the other, and returns the message."""
    return import_backup(other, export_backup(one)).inner_text()


def test_a_deleted_game_is_gone_on_both(phone, other_phone):
    for link, word in [("#N3E0", "wool"), ("#N3E20", "lie")]:
        Table(phone, link).play(word)
    assert send(phone, other_phone) == "Added 2 games."

    first = history_of(phone).nth(1)
    first.locator(".game-head").tap()
    button(first, "Delete").tap()
    assert send(other_phone, phone) == "Everything in this backup is here already."
    open_history = history_of(other_phone.context.new_page())
    expect(open_history).to_have_count(2)
    assert send(phone, other_phone) == "Deleted 1 game."
    expect(open_history).to_have_count(1)
    for page in [phone, other_phone]:
        expect(history_of(page)).to_have_count(1)
        assert [words_of(game) for game in games_of(page)] == [["LIE"]]


def test_an_import_says_what_it_added_changed_and_deleted(phone, other_phone):
    for link, word in [("#N3E0", "wool"), ("#N3E20", "lie")]:
        Table(phone, link).play(word)
    send(phone, other_phone)
    Table(other_phone, "#/play").expect_board_of("N3E20")
    Table(phone, "#N3E0").play("wolf")
    Table(phone, "#N3E7").play("sale")
    Cards(phone).rate(4)
    deleted = history_of(phone).nth(1)
    deleted.locator(".game-head").tap()
    button(deleted, "Delete").tap()
    assert send(phone, other_phone) == "Added 1 game and 1 card. Changed 1 game. Deleted 1 game."
    Table(other_phone, "#/play").expect_board_of("N3E7")  # its own current game was the one deleted


def test_an_undone_rating_is_gone_on_both(phone, other_phone):
    cards = Cards(phone)
    kept, _ = cards.rate(4, 5)
    assert send(phone.context.new_page(), other_phone) == "Added 2 cards."
    button(phone, "Undo the last rating").tap()
    expect(cards.counts).to_contain_text("0 / 1")

    assert send(other_phone, phone) == "Everything in this backup is here already."
    open_deck = Cards(other_phone.context.new_page())
    expect(open_deck.counts).to_contain_text("0 / 2")
    assert send(phone, other_phone) == "Deleted 1 card."
    expect(open_deck.counts).to_contain_text("0 / 1")
    for page in [phone, other_phone]:
        assert [line["letters"] for line in ratings_of(page)] == [kept]


def test_a_retired_card_stays_retired_and_a_failure_counts(phone, other_phone):
    for page, time in [(phone, "2030-03-01T12:00"), (other_phone, "2030-03-01T15:00")]:
        deal_first(page, "AEN", "AEST", streak=1, ratings=1, rated=0)
        set_time(page, time)
    assert Cards(phone).rate("k", 0) == ["AEN", "AEST"]
    assert Cards(other_phone).rate(4, 4) == ["AEN", "AEST"]
    assert send(phone, other_phone) == send(other_phone, phone) == "Changed 2 cards."
    assert stored(phone)["cards"] == stored(other_phone)["cards"]

    for page in [phone, other_phone]:
        # The failure ended the streak, so the pass puts AEST off by three days, not by weeks.
        for time in ["2030-03-04T12:00", "2040-03-01T12:00"]:
            come_back(page, time)
            cards = Cards(page)
            expect(cards.counts).to_contain_text("1 / 2")
            assert cards.letters() == "AEST"


def test_a_finished_copy_of_the_open_game_finishes_it(phone, other_phone):
    Table(phone, "#N3E0").play("wool")
    send(phone, other_phone)
    table = Table(other_phone, "#/play")
    table.play("wolf")
    table.finish()
    phone.goto("/#/")
    expect(phone.locator(".hero")).to_contain_text(re.compile(r"\d:\d\d left · 1 word"))

    assert send(other_phone, phone) == "Changed 1 game."
    phone.goto("/#/")
    expect(phone.locator(".hero")).to_contain_text("Finished · 2 words")
    expect(history_of(phone)).to_contain_text(["% of goal"])
    Table(phone, "#/play")
    expect(phone.locator(".time-up")).to_contain_text("Finished")
