import re

from playwright.sync_api import expect

from anadrome import boggle
from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose, made_up_games, store_games
from tests.browser.guessing import button
from tests.browser.stored import create_database, reload, stored

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


def due(letters):
    card = {"lexicon": "enable", "ease": 2.5, "streak": 1, "ratings": 1, "rated": 0}
    return card | {"letters": letters, "due": 1}


def path_of(table, word):
    board = "".join(table.tiles.all_text_contents()).replace("Qu", "Q")
    return next(find.path for find in boggle.solve(board, min_length=3).words if find.word == word)


def test_a_newcomer_is_placed_and_finishes_today(new_profile):
    page = new_profile(**SMALL_PHONE).new_page()
    target = {"name": "dailyTarget", "value": 2, "changed": 1}
    create_database(page, games=[], cards=[], ratings=[], settings=[target])
    page.goto("/#/train/today")
    words = page.locator(".placement-words button")
    expect(words).to_have_count(25)
    for place in range(0, 25, 2):
        words.nth(place).tap()
    ticked = page.locator(".placement-words [aria-pressed=true]")
    expect(ticked).to_have_count(13)
    known = ticked.all_text_contents()
    reload(page)
    expect(ticked).to_have_text(known)
    assert_accessible(page)
    button(page, "Done").tap()

    page.locator(".train-front").tap()
    assert_accessible(page)
    page.get_by_role("button", name="I know th").tap()
    expect(page.locator(".train-place")).to_have_text("1 / 2")
    button(page, "Show me").tap()
    missed = page.locator(".drill-blanks .missed")
    expect(missed.first).to_be_visible()
    answers = missed.all_text_contents()
    assert_accessible(page)
    button(page, "Next").tap()

    expect(page.get_by_text("Once more")).to_be_visible()
    reload(page)  # the failed card is still owed
    expect(page.get_by_text("Once more")).to_be_visible()
    expect(page.locator(".train-place")).to_have_text("1 / 2")
    page.keyboard.type(f"{answers[0]} ")
    expect(page.locator(".drill-blanks .found")).to_have_text(answers[:1])
    page.keyboard.press("Escape")
    page.keyboard.press("k")
    expect(page.get_by_role("heading", name="Done for today")).to_be_visible()
    assert_accessible(page)
    rows = stored(page)
    assert [line.get("retired") for line in rows["ratings"]] == [True, None, True]
    assert rows["ratings"][1]["marks"] == {"found": [], "missed": answers}

    reload(page)
    expect(page.get_by_role("heading", name="Done for today")).to_be_visible()
    button(page, "5 more").tap()
    expect(page.locator(".train-place")).to_have_text("2 / 7")


def test_a_drill_is_dragged_marked_and_scheduled(new_profile):
    page = new_profile(**SMALL_PHONE).new_page()
    create_database(page, games=[], cards=[due("reverse LION NOIL")], ratings=[])
    table = Table(page, "#/train/drill/reverse")
    expect(page.get_by_role("heading", name="Find the reverse of LION")).to_be_visible()
    assert_accessible(page)
    table.touch(table.centres(*path_of(table, "LION")))
    expect(page.get_by_text("LION is a word, but not one of these")).to_be_visible()
    button(page, "Hint (*)").tap()
    expect(page.locator(".tile.chosen")).to_have_text("N")
    expect(page.locator(".drill-note")).to_contain_text(re.compile("Clue: .*fib"))
    table.touch(table.centres(*path_of(table, "NOIL")))
    button(page, "Next").tap()
    expect(page.get_by_role("heading", name="Done")).to_be_visible()
    rows = stored(page)
    assert (rows["ratings"][0]["rating"], rows["cards"][0]["streak"]) == (3, 2)


def test_progress_names_a_habit_and_a_game_can_be_practised(phone):
    games = made_up_games(12)
    store_games(phone, games)
    phone.goto("/#/train/progress")
    expect(phone.get_by_text(re.compile(r"\d+% of an average board"))).to_be_visible()
    expect(phone.get_by_text("It is too early to tell")).to_be_visible()
    choose(phone, "Cards a day", "25")
    expect(phone.get_by_role("link", name="Today")).to_contain_text("25 cards")
    assert_accessible(phone)
    phone.get_by_role("link", name="Drill").tap()
    expect(phone.locator(".train-place")).to_have_text("0 / 5")

    phone.goto(f"/#/train/practise/{games[0]['key']}")
    expect(phone.get_by_role("heading", name="Practise")).to_be_visible()
    button(phone, "Show me").tap()
    expect(phone.locator(".drill-blanks .missed").first).to_be_visible()
    answers = phone.locator(".drill-blanks .missed").all_text_contents()
    played = {entry["word"] for entry in games[0]["entries"]}
    assert set(answers) & (set(games[0]["solution"].split()) - played)


def test_a_reload_keeps_the_sitting_the_board_and_the_words_found(phone):
    cards = ["reverse LION NOIL", "reverse LOOP POOL", "hooks CARE CARES SCARE", "AET"]
    create_database(phone, games=[], cards=[*map(due, cards)], ratings=[])
    table = Table(phone, "#/train/drill/hooks")
    board = table.tiles.all_text_contents()
    table.type("scare")
    expect(phone.locator(".drill-blanks .found")).to_have_text("SCARE")
    reload(phone)
    expect(phone.locator(".drill-blanks .found")).to_have_text("SCARE")
    expect(table.tiles).to_have_text(board)

    Table(phone, "#/train/drill/reverse")
    expect(phone.get_by_role("heading", name="reverse of LION")).to_be_visible()
    table.type("noil")
    button(phone, "Next").tap()
    button(phone, "Show me").tap()
    reload(phone)
    expect(phone.locator(".drill-blanks .missed")).to_have_text("POOL")
    expect(phone.locator(".train-place")).to_have_text("1 / 5")

    phone.goto("/#/train")
    button(phone, "Type answers").tap()
    phone.get_by_label("A word in these letters").press_sequentially("tea ")
    reload(phone)
    expect(phone.get_by_role("list", name="Your words")).to_have_text("TEA")


def test_a_two_letter_drill_asks_for_its_word_and_then_for_the_hooks(phone):
    create_database(phone, games=[], cards=[due("twos ET ETA")], ratings=[])
    table = Table(phone, "#/train/drill/twos")
    expect(phone.locator(".drill-note")).to_contain_text("Clue: 2 letters")
    table.type("et")
    expect(phone.get_by_role("heading", name="Add a letter before or after ET")).to_be_visible()
