import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import DESKTOP, PHONE
from tests.servers import serving

PATIENT = {"timeout": 90_000}  # the first hint may have to compile
SMALL_DARK = {**PHONE, "viewport": {"width": 320, "height": 568}, "color_scheme": "dark"}


@pytest.fixture(scope="module")
def garden(tmp_path_factory):
    """The Hangman page of a server whose only secret is GARDEN."""
    words = tmp_path_factory.mktemp("hangman") / "secrets.txt"
    words.write_text("garden\n")
    with serving("--hangman-words", words) as address:
        yield f"{address}/#/hangman"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def expect_word(page, pattern):
    spoken = ", ".join(pattern).replace("_", "blank")
    expect(page.get_by_role("img", name=f"The word: {spoken}", exact=True)).to_be_visible()


def tap(page, letters):
    for letter in letters:
        button(page, letter).tap()


def test_alone_by_touch_with_the_lock_the_record_and_define(new_profile, garden):
    page = new_profile(**SMALL_DARK).new_page()
    page.clock.set_fixed_time(1000)
    page.goto(garden)
    tap(page, "EX")
    expect(page.get_by_text("9 lives left")).to_be_visible()
    expect(page.locator(".hang-stroke")).to_have_count(1)
    button(page, "Guess word").tap()
    tap(page, "WARDN")
    expect_word(page, "WARDEN")
    button(page, "Enter").tap()
    expect(page.get_by_text("Not WARDEN")).to_be_visible()
    expect(button(page, "Wait 5 s")).to_be_disabled()
    assert_accessible(page)
    page.clock.set_fixed_time(1005)
    expect(button(page, "Guess word")).to_be_enabled()
    page.get_by_role("link", name="Friend").tap()
    page.get_by_role("link", name="Play").tap()
    expect_word(page, "____E_")
    page.reload()
    expect(button(page, "X, missed")).to_be_disabled()
    tap(page, "GARDN")
    expect(heading(page, "Solved with 1 miss")).to_be_visible()
    expect(page.get_by_text("The computer finds it with")).to_be_visible(**PATIENT)
    assert_accessible(page)
    page.get_by_role("link", name="GARDEN").tap()
    expect(page.get_by_role("dialog")).to_contain_text("DANGER")
    page.go_back()
    button(page, "New game").tap()
    expect_word(page, "______")
    page.reload()
    button(page, "Your record").tap()
    expect(page.get_by_label("1: 1 win")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("Won, 1 miss")


def test_alone_by_keyboard_with_a_right_word(desktop, garden):
    desktop.emulate_media(reduced_motion="no-preference")
    desktop.clock.set_fixed_time(1000)
    desktop.goto(garden)
    expect_word(desktop, "______")
    desktop.keyboard.type("aann")
    expect_word(desktop, "_A___N")
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_text("Fill in the blanks")).to_be_visible()
    desktop.keyboard.type("garden\n", delay=20)
    expect(heading(desktop, "Flawless")).to_be_visible()
    desktop.keyboard.press("Enter")  # too soon to have read the result
    expect(desktop.get_by_role("link", name="GARDEN")).to_contain_text("plants")
    desktop.clock.set_fixed_time(1001)
    desktop.keyboard.press("Enter")
    expect_word(desktop, "______")


def test_evil_mode_dodges_to_the_end(phone):
    phone.goto("/#/hangman")
    button(phone, "Options").tap()
    phone.get_by_label("Evil mode").check()
    phone.get_by_label("6 lives").check()
    assert_accessible(phone)
    button(phone, "Close").tap()
    expect(phone.get_by_text("6 lives left")).to_be_visible()
    expect(phone.locator(".hang-devil")).to_be_visible()
    tap(phone, "QZXJKW")
    expect(heading(phone, "Out of lives")).to_be_visible()
    expect(phone.locator(".hang-stroke")).to_have_count(10)
    assert re.fullmatch("[^QZXJKW]{5,}", phone.locator(".hang-word").text_content())
    assert_accessible(phone)


def test_two_friends_take_turns_have_a_rematch_and_part(new_profile, garden):
    host, guest = new_profile(**PHONE).new_page(), new_profile(**DESKTOP).new_page()
    host.goto(f"{garden}/friend")
    button(host, "Invite a friend").tap()
    link = host.get_by_label("Invitation link").input_value()
    assert_accessible(host)
    guest.goto(link)
    expect(button(guest, "G")).to_be_disabled()
    for turn, letter in enumerate("GXARDEN"):
        button((host, guest)[turn % 2], letter).click()
        if letter == "X":
            expect(host.get_by_text("They missed with X")).to_be_visible()
    for page in (host, guest):
        expect(heading(page, "Solved with 1 miss")).to_be_visible()
    button(guest, "Rematch").click()
    expect(host.get_by_text("Your turn")).to_be_visible()
    expect_word(host, "______")
    guest.goto("about:blank")
    expect(heading(host, "Your friend left")).to_be_visible()
    guest.goto(link)
    expect(heading(guest, "That game is gone")).to_be_visible()


def answer(page, secret):
    """Answers the computer's next question truly, and gives the letter that it asked for."""
    letter = page.locator(".hang-letter:not(:empty)").text_content(**PATIENT)
    places = [place for place, held in enumerate(secret, 1) if held == letter]
    for place in places:
        button(page, f"Place {place}: blank").tap()
    button(page, re.compile("^Yes") if places else f"No {letter}").tap()
    expect(page.locator(".hang-letter", has_text=letter)).to_have_count(0)
    return letter


def test_the_computer_guesses_my_word_through_an_undo_and_a_reload(phone):
    phone.goto("/#/hangman/mine")
    for _ in range(3):
        button(phone, "More letters").tap()
    button(phone, "I have one").tap()
    slip = answer(phone, "??????????")
    button(phone, "Undo").tap()
    asked = {answer(phone, "STRAWBERRY")}
    assert asked == {slip}
    assert_accessible(phone)
    phone.reload()
    while not asked >= set("STRAWBERRY"):
        asked.add(answer(phone, "STRAWBERRY"))
    expect(heading(phone, "I got it")).to_be_visible()
    expect(phone.get_by_role("link", name="STRAWBERRY")).to_be_visible()


def test_i_stump_the_computer_and_it_leaves_my_streak_alone(phone):
    phone.goto("/#/hangman/mine")
    for _ in range(4):
        button(phone, "Fewer letters").tap()
    button(phone, "I have one").tap()
    asked = set()
    while len(asked - set("ZAX")) < 6:
        asked.add(answer(phone, "ZAX"))
    tap(phone, [letter for letter in "ZAX" if letter not in asked])
    button(phone, "Enter").tap()
    expect(heading(phone, "You win")).to_be_visible()
    button(phone, "Your record").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("ZAXYou stumped it")
    expect(phone.get_by_role("dialog")).to_contain_text("Played0")


def test_assist_narrows_to_the_word(new_profile):
    page = new_profile(**SMALL_DARK).new_page()
    page.goto("/#/hangman/assist")

    def put(letter, *places):
        for place in places:
            button(page, f"Place {place}: blank").tap()
        tap(page, letter)

    put("A", 2, 6)
    put("N", 3, 7)
    tap(page, "ES")
    expect(page.get_by_role("link", name="HANGMAN")).to_be_visible(**PATIENT)
    expect(page.get_by_text("4 lives left")).to_be_visible()
    expect(page.get_by_role("link", name="SANDMAN")).to_have_count(0)
    button(page, "S, missed").tap()
    expect(page.get_by_role("link", name="SANDMAN")).to_be_visible()
    assert_accessible(page)
    put("H", 1)
    put("G", 4)
    expect(heading(page, "Guess M")).to_be_visible()
    button(page, "Place 5: blank").tap()
    button(page, "Place M").tap()
    expect(heading(page, "Solved")).to_be_visible()


def test_with_no_server_or_a_lost_connection_the_page_says_so(phone):
    sockets = []
    phone.route_web_socket(
        "**/ws", lambda socket: sockets.append(socket) or socket.connect_to_server()
    )
    phone.route("**/api/**", lambda route: route.abort())
    phone.goto("/#/hangman")
    expect(heading(phone, "Hangman needs the server")).to_be_visible()
    phone.unroute("**/api/**")
    button(phone, "Try again").tap()
    tap(phone, "E")
    expect(button(phone, re.compile("^E, "))).to_be_disabled()
    sockets[0].close()
    expect(heading(phone, "The connection was lost")).to_be_visible()
    button(phone, "Carry on").tap()
    expect(button(phone, re.compile("^E, "))).to_be_disabled()
    sockets[1].close()
    button(phone, "New game").tap()
    expect(button(phone, "E")).to_be_enabled()
