import re

from playwright.sync_api import expect

from anadrome.jotto import Jotto
from tests.browser.accessibility import assert_accessible
from tests.browser.guessing import button, deal, guess, record, see, visit

MISSES = [word for word in Jotto().answers if word.startswith("AB")]


def start(page, strength, own=""):
    deal(page, "SMILE")
    visit(page, "jotto")
    page.get_by_role("radio", name=strength).check()
    page.get_by_label("Your word").fill(own)
    button(page, "Start").click()


def asked(page):
    """The word that the computer is asking about."""
    return page.get_by_role("group", name="Jots for").get_attribute("aria-label").split()[-1]


def test_the_player_wins_by_touch_with_the_scratch_pad_and_a_reload(phone):
    start(phone, "Casual")
    guess(phone, "GLASS", touch=True)
    yours = phone.get_by_role("list", name="Your guesses")
    expect(yours.get_by_label("2 jots")).to_be_visible()
    first = asked(phone)
    assert_accessible(phone)
    phone.reload()
    assert asked(phone) == first
    button(phone, "1 jot").tap()

    button(phone, "Scratch pad").tap()
    for letter in "GLL":
        phone.get_by_role("group", name="Scratch pad").get_by_text(letter, exact=True).tap()
    expect(yours.locator("[data-mark=out]")).to_have_text("G")
    expect(yours.locator("[data-mark=in]")).to_have_text("L")
    assert_accessible(phone)
    button(phone, "Scratch pad").tap()
    expect(button(phone, "G, crossed out")).to_be_visible()

    guess(phone, "SMILE")
    see(phone, "You win!")
    assert record(phone) == (["1", "100%", "1", "1"], ["2: 1 win"])
    phone.locator(".ending").get_by_role("link", name="Review").tap()
    see(phone, "Solved in 2.")
    assert_accessible(phone)


def test_the_computer_wins_without_ever_being_sent_the_word(desktop):
    moves = []
    desktop.on("request", lambda sent: sent.url.endswith("/move") and moves.append(sent.post_data))
    start(desktop, "Expert", own="qwert")
    see(desktop, "The computer does not know QWERT")
    desktop.get_by_label("Your word").fill("house")
    button(desktop, "Start").click()
    theirs = desktop.get_by_role("list", name="The computer's guesses").get_by_role("listitem")
    for turn, word in enumerate(MISSES):
        guess(desktop, word)
        theirs.nth(turn).wait_for()
        if desktop.get_by_text("It found your word first").count():
            break
    assert len(moves) == turn + 1
    assert not any("HOUSE" in move for move in moves)
    guess(desktop, "SMILE")
    see(desktop, "The computer wins")
    assert record(desktop) == (["1", "0%", "0", "0"], [])
    button(desktop, "New game").click()
    expect(desktop.get_by_role("radio", name="Expert")).to_be_checked()


def test_counts_that_conflict_are_marked_and_can_be_corrected(phone):
    start(phone, "Expert")
    notice = phone.get_by_role("alert")
    for word in MISSES:  # no word has none of the computer's letters
        guess(phone, word)
        with phone.expect_response("**/move") as move:
            button(phone, "0 jots").tap()
        if move.value.status == 409:
            break
    conflict = move.value.json()
    expect(notice).to_contain_text("The likeliest slip")
    expect(phone.locator(".at-odds")).to_have_count(len(conflict["turns"]))
    assert_accessible(phone)

    (slip,) = conflict["corrections"]
    count = phone.get_by_label(f"Jots for {slip['guess']}")
    button(phone, "Correct it").tap()
    expect(count).to_have_value(str(slip["reply"]))
    expect(notice).to_have_count(0)
    count.select_option("0")
    button(phone, "I counted right").tap()
    guess(phone, "SMILE")
    see(phone, "You win!")


def test_assist_tries_anagrams_in_turn(desktop):
    visit(desktop, "jotto/assist")
    see(desktop, "8,636 words left")
    desktop.keyboard.type("below\n5")
    see(desktop, "2 words left")
    assert_accessible(desktop)
    for word in ("ELBOW", "BOWEL"):
        desktop.get_by_role("button", name=re.compile(f"^{word} could win")).click()
        button(desktop, "5 jots").click()
    see(desktop, "Solved: BOWEL")
    button(desktop, "Start again").click()
    see(desktop, "8,636 words left")
    button(desktop, "Undo").click()
    see(desktop, "Solved: BOWEL")
