import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, centre, choose, made_up_games, store_games
from tests.browser.guessing import opened
from tests.browser.stored import Cards, create_database, deal_first, ratings_of, stored

TEAS = ["ATE", "ETA", "EAT", "TAE", "TEA"]


def test_a_card_by_touch(phone):
    phone.emulate_media(reduced_motion="no-preference")
    deal_first(phone, "AET")
    cards = Cards(phone)
    expect(cards.tiles).to_have_text("AET")  # the one order that is not a word
    assert_accessible(phone)

    finger = Table(phone)
    finger.touch([centre(cards.counts)], lift=False)
    expect(phone.get_by_text("5 words")).to_be_visible()
    finger.lift()
    expect(phone.get_by_text("5 words")).to_be_hidden()

    phone.touchscreen.tap(30, 120)
    expect(cards.words).to_have_text(TEAS)
    expect(phone.locator(".pair")).to_have_count(2)
    expect(phone.get_by_role("link", name="ETA")).to_contain_text("Greek")
    assert_accessible(phone)

    phone.get_by_role("button", name="1 Miss").tap()
    expect(cards.counts).to_contain_text("0 / 1")
    cards.counts.tap()
    expect(phone.get_by_role("heading", name="Review")).to_be_visible()
    expect(cards.words).to_have_text(TEAS)
    assert_accessible(phone)


def test_a_sitting_by_keyboard_relearns_logs_and_undoes(desktop):
    cards = Cards(desktop)
    first, *others, again = cards.rate(0, 4, 4, 5, 3)
    assert (again, len({first, *others})) == (first, 4)
    log = [(line["rating"], line["repeat"]) for line in ratings_of(desktop)]
    assert log == [(0, False), (4, False), (4, False), (5, False), (3, True)]
    desktop.keyboard.press("r")
    expect(desktop.locator(".train-reviewed header")).to_contain_text([f"{first}streak 0"])
    desktop.keyboard.press("r")
    expect(cards.tiles).to_be_visible()

    desktop.keyboard.press("u")
    expect(desktop.get_by_text("Once more")).to_be_visible()
    desktop.get_by_role("button", name="Undo").click()
    expect(cards.counts).to_contain_text("0 / 3")
    assert cards.rate(2) == [others[-1]]  # Space turns the card, and does not press Undo again
    assert [line["rating"] for line in ratings_of(desktop)] == [0, 4, 4, 2]

    desktop.keyboard.press("g")
    expect(desktop.get_by_role("dialog")).to_contain_text("You saw them all at once")
    assert_accessible(desktop)


def test_typed_answers_suggest_a_rating(new_profile):
    page = new_profile(viewport={"width": 320, "height": 568}, color_scheme="dark").new_page()
    deal_first(page, "AET")
    cards = Cards(page)
    page.keyboard.press("t")
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("tea eat\nate eta aet tee ")
    expect(page.get_by_text("TEE is not made of these letters")).to_be_visible()
    page.keyboard.type("tar")
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("TAR is not made of these letters")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("You found 4 of 5 words")).to_be_visible()
    expect(page.get_by_text("Not in ENABLE: AET")).to_be_visible()
    expect(page.get_by_role("link", name="TAE")).to_contain_text("missed")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(cards.counts).to_contain_text("0 / 1")
    expect(page.get_by_role("textbox")).to_be_focused()
    assert ratings_of(page)[0]["rating"] == 2
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("You found 4 of 5 words")).to_be_visible()


def test_the_cards_follow_the_settings_at_once_even_from_another_tab(desktop):
    deal_first(desktop, "AET", "FLOW", "LOOSW")
    cards = Cards(desktop)
    tiles = cards.tiles.locator("span")
    expect(tiles).to_have_count(3)
    settings = desktop.context.new_page()
    settings.goto("/#/settings")
    choose(settings, "Dice", "Big 5\u00d75")  # whose shortest word has 4 letters
    expect(tiles).to_have_count(4)
    choose(settings, "Shortest word", "5 letters")
    expect(tiles).to_have_count(5)
    assert min(map(len, cards.rate(4, 4, 4))) >= 5


def test_a_missed_word_becomes_the_next_card(desktop):
    deal_first(desktop, "FLOW")
    table = Table(desktop, "#N3E0")
    table.type("wool")
    table.score.click()
    desktop.get_by_role("button", name="Possible").click()
    desktop.get_by_text("WOOLS", exact=True).click()
    desktop.get_by_role("button", name="Add WOOLS to your deck").click()
    expect(desktop.get_by_role("button", name="WOOLS is in your deck")).to_be_visible()
    cards = Cards(desktop)
    expect(cards.counts).to_contain_text("2 / 2")
    assert cards.rate(4, 4) == ["LOOSW", "FLOW"]


def test_adding_a_word_says_why_it_will_not_come_next(desktop):
    [game] = made_up_games(1)
    entries = [
        {"word": word, "at": 1, "points": points, "overtime": False}
        for word, points in [("WOOL", 1), ("WOOLF", 2)]
    ]
    game |= {"solution": "WOOL WOOLF", "entries": entries}  # as in another edition
    store_games(desktop, [game])

    def add(word, notice):
        desktop.goto("/#/score")
        card = opened(desktop.get_by_role("article"))
        card.get_by_role("button", name=word).first.click()
        card.get_by_role("button", name=re.compile(f"{word} .*your deck")).click()
        expect(desktop.get_by_text(notice)).to_be_visible()
        desktop.goto("/#/settings")

    add("WOOLF", "WOOLF is not in ENABLE, so it was not added")
    assert stored(desktop)["cards"] == []
    choose(desktop, "Shortest word", "5 letters")
    add("WOOL", "set aside while your minimum is 5")
    choose(desktop, "Lexicon", "EN")
    add("WOOL", "in your ENABLE deck")


def test_a_version_2_database_opens_with_its_added_and_retired_cards(desktop):
    create_database(desktop, version=2)
    cards = Cards(desktop)
    expect(cards.counts).to_contain_text("1 / 2")
    assert cards.letters() == "FLOW"


@pytest.mark.parametrize("can_install", [True, False])
def test_a_deck_whose_lexicon_is_missing_offers_it_or_enable(desktop, can_install):
    listed = {"lexicons": [{"name": "nwl", "notice": "NASPA's."}], "can_install": can_install}
    failed = {"state": "failed", "detail": "The download failed."}
    desktop.route("**/api/lexicons", lambda route: route.fulfill(json=listed))
    desktop.route("**/api/lexicons/nwl/install", lambda route: route.fulfill(json=failed))
    create_database(desktop, settings=[{"name": "lexicon", "value": "nwl", "changed": 1}])
    desktop.goto("/#/train")
    expect(desktop.get_by_text("NASPA's.")).to_be_visible()
    if can_install:
        desktop.get_by_role("button", name="Install NWL").click()
        expect(desktop.get_by_role("alert")).to_have_text("The download failed.")
    else:
        expect(desktop.get_by_text("anadrome lexicon get nwl")).to_be_visible()
    desktop.get_by_role("button", name="Use ENABLE instead").click()
    expect(desktop.locator(".train-progress")).to_contain_text("2 / 2")


def test_the_cards_wait_for_their_values_and_review_keeps_what_was_typed(phone):
    deal_first(phone, "AET")
    catalogue = phone.request.get("/data/1/catalogue.json").json()
    early = [each | {"values": None, "progress": 0.4} for each in catalogue["lexicons"]]
    being_made = catalogue | {"lexicons": early, "preparing": True}
    phone.route("**/catalogue.json", lambda route: route.fulfill(json=being_made))
    phone.goto("/#/train")
    expect(phone.get_by_text("40% done")).to_be_visible()
    phone.unroute_all()

    cards = Cards(phone)
    phone.get_by_role("button", name="Type answers").tap()
    field = phone.get_by_label("A word in these letters")
    field.press_sequentially("tea eat")  # the second is not entered yet
    cards.counts.tap()
    expect(phone.get_by_role("heading", name="Review")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("list", name="Your words").locator("li")).to_have_text(["TEA", "EAT"])
