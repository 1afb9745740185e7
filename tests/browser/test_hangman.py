import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.guessing import button
from tests.browser.stored import create_database, reload, stored
from tests.servers import serving

LINKS = json.loads((Path(__file__).parents[1] / "fixtures" / "hangman-links-1.json").read_text())
LINK_TO = {secret: f"#/hangman?puzzle={code}" for code, secret in LINKS.items()}


@pytest.fixture(scope="module")
def garden(tmp_path_factory):
    """The Hangman page of a server whose only secret is GARDEN."""
    words = tmp_path_factory.mktemp("hangman") / "secrets.txt"
    words.write_text("garden\n")
    with serving("--hangman-words", words) as address:
        yield f"{address}/#/hangman"


def heading(page, name):
    return page.get_by_role("heading", name=name)


def expect_word(page, pattern):
    spoken = ", ".join(pattern).replace("_", "blank").replace("/", "space")
    expect(page.get_by_role("img", name=f"The word: {spoken}", exact=True)).to_be_visible()


def tap(page, letters):
    for letter in letters:
        button(page, letter).tap()


def make_small_and_dark(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme="dark")


def secret_of(page):
    """The word that was dealt, once it is stored."""
    expect(page.get_by_text("Pick a letter")).to_be_visible()
    return next(s["value"]["secret"] for s in stored(page)["slots"] if s["name"] == "hangman/play")


def test_alone_by_touch_through_a_wrong_word_and_a_closed_tab(offline):
    with offline.context.new_page() as first:
        first.goto("#/hangman")
        letters = set(secret := secret_of(first))
        miss, filler = sorted(set("QZXJKVW") - letters)[:2]
        tap(first, miss)
        button(first, "Guess word").tap()
        tap(first, filler * len(secret))
        button(first, "Enter").tap()
        expect(first.get_by_text(f"Not {filler * len(secret)}")).to_be_visible()
        expect(button(first, "Guess word")).to_be_enabled()
        assert secret_of(first) == secret
    make_small_and_dark(page := offline)
    page.goto("#/hangman")
    expect(page.get_by_text("8 lives left")).to_be_visible()
    expect(page.locator(".hang-stroke")).to_have_count(2)
    expect(button(page, f"{miss}, missed")).to_be_disabled()
    assert_accessible(page)
    tap(page, letters)
    expect(heading(page, "Solved with 2 misses")).to_be_visible()
    expect(page.get_by_text(re.compile("The computer would find it|It beats"))).to_be_visible()
    assert_accessible(page)
    button(page, "New game").tap()
    expect_word(page, "_" * len(second := secret_of(page)))
    button(page, "Give up").tap()
    button(page, "Show the word").tap()
    expect_word(page, second)
    reload(page)
    expect(heading(page, "Given up")).to_be_visible()
    button(page, "Your record").tap()
    expect(page.get_by_label("2: 1 win")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text(f"{second}Lost")


def test_a_link_by_keyboard_with_a_right_word_and_define(desktop):
    desktop.emulate_media(reduced_motion="no-preference")
    desktop.clock.set_fixed_time(1000)
    desktop.goto(f"/{LINK_TO['GARDEN']}")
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
    expect(desktop.get_by_text(re.compile(r"^\d+ letters$"))).to_be_visible()


def test_with_no_server_a_friend_gets_a_phrase_by_link(offline):
    offline.goto("#/hangman/friend")
    expect(heading(offline, "Playing together needs a server")).to_be_visible()
    button(offline, "Set a word").tap()
    offline.get_by_label("Word or phrase").fill("r2d2")
    expect(button(offline, "Share the link")).to_be_disabled()
    offline.get_by_label("Word or phrase").fill(" ice  cream")
    assert_accessible(offline)
    button(offline, "Share the link").tap()
    expect(offline.get_by_role("dialog").get_by_text("Copied")).to_be_visible()
    link = offline.evaluate("navigator.clipboard.readText()").split()[-1]
    assert link.endswith(f"/games/words/{LINK_TO['ICE CREAM']}")
    offline.goto(link[:-1])
    expect(offline.get_by_role("alert")).to_contain_text("cut short")
    offline.goto(link)
    tap(offline, "EX")
    expect_word(offline, "__E/__E__")
    button(offline, "Guess word").tap()
    tap(offline, "ICCRAM")
    button(offline, "Enter").tap()
    expect(heading(offline, "Solved with 1 miss")).to_be_visible()
    button(offline, "Your record").tap()
    expect(offline.get_by_role("dialog")).to_contain_text("ICE CREAMWon, 1 miss")


def test_evil_mode_dodges_to_the_end(offline):
    offline.goto("#/hangman")
    button(offline, "Options").tap()
    offline.get_by_label("Evil mode").check()
    offline.get_by_label("6 lives").check()
    assert_accessible(offline)
    button(offline, "Close").tap()
    expect(offline.get_by_text("6 lives left")).to_be_visible()
    expect(offline.locator(".hang-devil")).to_be_visible()
    tap(offline, "QZXJKW")
    expect(heading(offline, "Out of lives")).to_be_visible()
    expect(offline.locator(".hang-stroke")).to_have_count(10)
    assert re.fullmatch("[^QZXJKW]{5,}", offline.locator(".hang-word").text_content())
    assert_accessible(offline)


class Network:
    """Stands between a page and the server, so that a test can cut the page off."""

    def __init__(self, page):
        self.is_up, self.sockets = True, []
        page.route_web_socket(re.compile("/rooms/"), self._open)

    def _open(self, socket):
        if self.is_up:
            self.sockets += [socket, socket.connect_to_server()]
        else:
            socket.close()

    def cut(self):
        self.is_up = False
        for socket in self.sockets:
            socket.close()


def test_two_friends_play_through_reloads_and_drops_have_a_rematch_and_part(new_profile, garden):
    host, guest = new_profile(**PHONE).new_page(), new_profile(**DESKTOP).new_page()
    network = Network(host)
    host.goto(f"{garden}/friend")
    button(host, "Invite a friend").tap()
    link = host.get_by_label("Invitation link").input_value()
    assert_accessible(host)
    network.cut()  # as when the host switches app to send the link
    guest.goto(link)
    expect(guest.get_by_text("They are offline")).to_be_visible()
    expect(button(guest, "G")).to_be_disabled()
    network.is_up = True
    for turn, letter in enumerate("GXARDEN"):
        button((host, guest)[turn % 2], letter).click()
        if letter == "X":
            expect(host.get_by_text("They missed with X")).to_be_visible()
            host.reload()
            guest.get_by_role("link", name="Home").click()
            guest.get_by_role("link", name="Back to your Hangman game").click()
            expect(guest.locator(".hang-slot")).to_have_count(6)
            guest.reload()
    for page in (host, guest):
        expect(heading(page, "Solved with 1 miss")).to_be_visible()
    button(guest, "Rematch").click()
    expect(host.get_by_text("Your turn")).to_be_visible()
    expect_word(host, "______")
    button(host, "Guess word").tap()
    tap(host, "WARDEN")
    button(host, "Enter").tap()
    expect(button(guest, re.compile(r"^Wait \d s"))).to_be_disabled()
    with new_profile().new_page() as third:
        third.goto(link)
        expect(third.get_by_role("alert")).to_contain_text("That room is full")
    button(guest, "Leave the game").click()
    button(guest, "Leave").click()
    expect(heading(host, "Your friend left")).to_be_visible()
    assert [len(stored(page)["results"]) for page in (host, guest)] == [1, 1]


def test_friends_play_the_options_shown_and_both_see_the_last_miss(new_profile, garden):
    host, guest = new_profile(**PHONE).new_page(), new_profile(**PHONE).new_page()
    host.goto(f"{garden}/friend")
    button(host, "Invite a friend").tap()
    link = host.get_by_label("Invitation link").input_value()
    button(host, "Options").tap()
    host.get_by_role("radio", name="6").tap()
    host.get_by_role("switch", name="Evil").tap()
    button(host, "Close").tap()
    expect(host.get_by_text("The game has 6 lives, and is evil")).to_be_visible()
    guest.goto(link)
    for turn, letter in enumerate("BCFHIY"):
        button((host, guest)[turn % 2], letter).tap()
    for page in (host, guest):
        expect(heading(page, "Out of lives")).to_be_visible()
        page.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text); 0")
        button(page, "Share").tap()
        assert page.evaluate("copied").startswith(f"Evil Hangman: out of lives\n{'⬛' * 6}\n")
    make_small_and_dark(host)
    assert_accessible(host)


def answer(page, secret):
    """Answers the computer's next question truly, and gives the letter that it asked for."""
    letter = page.locator(".hang-letter:not(:empty)").text_content()
    places = [place for place, held in enumerate(secret, 1) if held == letter]
    for place in places:
        button(page, f"Place {place}: blank").tap()
    button(page, re.compile("^Yes") if places else f"No {letter}").tap()
    expect(page.locator(".hang-letter", has_text=letter)).to_have_count(0)
    return letter


def test_the_computer_guesses_my_phrase_through_an_undo_and_a_reload(offline):
    offline.goto("#/hangman/mine")
    button(offline, "Phrase").tap()
    offline.get_by_label("Letters in each word").fill("10 3")
    button(offline, "Use these blanks").tap()
    button(offline, "I have one").tap()
    slip = answer(offline, "??????????")
    button(offline, "Undo").tap()
    asked = {answer(offline, "STRAWBERRYPIE")}
    assert asked == {slip}
    assert_accessible(offline)
    reload(offline)
    while not asked >= set("STRAWBERRYPIE"):
        asked.add(answer(offline, "STRAWBERRYPIE"))
    expect(heading(offline, "I got it")).to_be_visible()
    expect(offline.get_by_text("It was STRAWBERRY PIE.")).to_be_visible()


def test_i_stump_the_computer_and_it_leaves_my_streak_alone(offline):
    offline.goto("#/hangman/mine")
    for _ in range(4):
        button(offline, "Fewer letters").tap()
    button(offline, "I have one").tap()
    asked = set()
    while len(asked - set("ZAX")) < 6:
        asked.add(answer(offline, "ZAX"))
    tap(offline, [letter for letter in "ZAX" if letter not in asked])
    button(offline, "Enter").tap()
    expect(heading(offline, "You win")).to_be_visible()
    button(offline, "Your record").tap()
    expect(offline.get_by_role("dialog")).to_contain_text("ZAXYou stumped it")
    expect(offline.get_by_role("dialog")).to_contain_text("Played0")


def test_assist_narrows_to_the_word(offline):
    make_small_and_dark(page := offline)
    page.goto("#/hangman/assist")

    def put(letter, *places):
        for place in places:
            button(page, f"Place {place}: blank").tap()
        tap(page, letter)

    put("A", 2, 6)
    put("N", 3, 7)
    tap(page, "ES")
    expect(page.get_by_role("link", name="HANGMAN")).to_be_visible()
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
    button(page, "Phrase").tap()
    page.get_by_label("Letters in each word").fill("3'1 5")
    button(page, "Use these blanks").tap()
    put("T", 4)
    expect(page.get_by_role("link", name="DON", exact=True)).to_be_visible()
    for _ in range(5):
        button(page, "Fewer lives left").tap()
    expect(page.get_by_text("1 life left")).to_be_visible()


def test_the_games_that_the_first_release_stored_carry_on(offline):
    create_database(page := offline, blank="licences.txt")
    page.goto("#/hangman/assist")
    expect(button(page, "S, missed")).to_be_visible()
    expect(page.get_by_text("4 lives left")).to_be_visible()
    page.goto("#/hangman/mine")
    asked = {"A"}
    while not asked >= set("CAT"):
        asked.add(answer(page, "CAT"))
    expect(page.get_by_text("The word is CAT.")).to_be_visible()


def test_a_long_phrase_leaves_room_for_the_gallows(phone):
    make_small_and_dark(phone)
    phone.goto("/#/hangman/friend")
    button(phone, "Set a word").tap()
    phone.get_by_label("Word or phrase").fill("an apple a day keeps the doctor far away")
    phone.get_by_role("link", name="Play it on this device").tap()
    expect(phone.locator(".hang-slot")).to_have_count(32)
    assert phone.locator(".hang-scene").bounding_box()["height"] > 140


def test_an_invitation_that_cannot_be_read_says_so(phone):
    phone.goto("/#/hangman/friend/0123456789ABCDEF")
    expect(phone.get_by_role("alert")).to_contain_text("from another version")
