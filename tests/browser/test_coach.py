import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from anadrome import boggle
from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose, made_up_games, store_games
from tests.browser.guessing import button, set_time
from tests.browser.stored import Cards, come_back, create_database, ratings_of, reload, stored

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
    ratings = ratings_of(page)
    assert [line.get("retired") for line in ratings] == [True, None, True]
    assert ratings[1]["marks"] == {"found": [], "missed": answers}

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
    assert [(line["rating"], line["repeat"]) for line in ratings_of(page)] == [(3, False)]
    # A second pass running, long overdue, puts it off by 15 days.
    for days, text in [(13, "Nothing to drill"), (17, "Find the reverse of LION")]:
        come_back(page, (datetime.now(UTC) + timedelta(days)).isoformat(), "train/drill/reverse")
        expect(page.get_by_role("heading", name=text)).to_be_visible()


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
    phone.keyboard.type("eta")  # and no Enter
    button(phone, "Show me").tap()
    expect(phone.locator(".drill-blanks .found")).to_have_text(["ET", "ETA"])


def test_a_card_that_is_failed_in_the_evening_is_in_today_the_next_morning(phone):
    target = {"name": "dailyTarget", "value": 1, "changed": 1}
    skipped = {"name": "boggle/placement", "value": {"at": 1, "words": [], "found": []}}
    rows = {"settings": [target], "slots": [skipped | {"changed": 1}], "ratings": []}
    create_database(phone, games=[], cards=[due("AEST")], **rows)
    set_time(phone, "2030-03-01T20:00")
    cards = Cards(phone, "/#/train/today")
    cards.rate(0)
    phone.keyboard.type(" 4", delay=50)
    expect(phone.get_by_text("You will see these again tomorrow")).to_be_visible()

    come_back(phone, "2030-03-02T08:00", "train/today")
    expect(phone.get_by_text("Due card")).to_be_visible()
    assert cards.letters() == "AEST"


def give_up_drill(page):
    """Returns the answers of the drill on show."""
    button(page, "Show me").tap()
    missed = page.locator(".drill-blanks .missed")
    expect(missed.first).to_be_visible()
    return missed.all_text_contents()


def test_practice_does_not_put_off_a_failed_drill_or_deal_a_retired_one(phone):
    (game,) = made_up_games(1)
    found = {"word": "WOOL", "at": 1, "points": 1, "overtime": False}
    game |= {"solution": "EAR FOIL WOOL", "entries": [found]}  # so there are two drills
    store_games(phone, [game])
    practice = f"train/practise/{game['key']}"
    come_back(phone, "2030-03-01T10:00", practice)
    answers = give_up_drill(phone)
    button(phone, "Next").tap()
    give_up_drill(phone)
    phone.get_by_role("button", name="I know th").tap()
    expect(phone.locator(".train-place")).to_have_text("1 / 5")
    failed, _retired = (line["letters"] for line in ratings_of(phone))

    for hour in [11, 12]:
        come_back(phone, f"2030-03-01T{hour}:00", practice)
        button(phone, "Show me").wait_for()
        Table(phone).type(*answers)
        button(phone, "Next").tap()
        expect(phone.get_by_role("heading", name="Done")).to_be_visible()
        passed = ratings_of(phone)[-1]
        assert (passed["letters"], passed["rating"] >= 3) == (failed, True)

    come_back(phone, "2030-03-02T08:00", f"train/drill/{failed.split()[0]}")
    assert give_up_drill(phone) == answers
    last = ratings_of(phone)[-1]
    assert (last["letters"], last["repeat"]) == (failed, False)


def test_skipping_a_second_placement_keeps_the_first(phone):
    phone.goto("/#/train/placement")
    for place in range(0, 25, 2):
        phone.locator(".placement-words button").nth(place).tap()
    button(phone, "Done").tap()
    level = phone.get_by_text(re.compile(r"\d+% of an average board"))
    before = level.inner_text()
    phone.get_by_role("link", name="Check your level").tap()
    button(phone, "Skip").tap()
    expect(level).to_have_text(before, use_inner_text=True)
    slots = {slot["name"]: slot["value"] for slot in stored(phone)["slots"]}
    assert len(slots["boggle/placement"]["found"]) == 13


def test_a_solved_drill_counts_once_with_or_without_next(phone):
    cards = [due("reverse LION NOIL"), due("reverse LOOP POOL")]
    create_database(phone, games=[], cards=cards, ratings=[])
    Table(phone, "#/train/drill/reverse").type("noil")
    button(phone, "Next").wait_for()
    reload(phone)
    button(phone, "Next").tap()
    expect(phone.get_by_role("heading", name="reverse of LOOP")).to_be_visible()
    Table(phone).type("pool")
    button(phone, "Next").wait_for()
    phone.goto("/#/")
    expect(phone.get_by_role("link", name="Training")).to_contain_text("2 of 15 cards")
    passes = [(line["letters"], line["rating"] >= 3) for line in ratings_of(phone)]
    assert passes == [(card["letters"], True) for card in cards]
