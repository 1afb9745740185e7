import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from anadrome.lexicon.language import language_of
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.guessing import button, history, opened, resume, see
from tests.browser.languages import choose_language, words_in
from tests.browser.stored import create_database, games_of, reload
from tests.browser.together import Network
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


def expect_latest(page, result, secret):
    card = opened(history(page, "Hangman").first)
    expect(card).to_contain_text(result)
    expect(card).to_contain_text(f"It was {secret}")


def tap(page, letters):
    for letter in letters:
        button(page, letter).tap()


def make_small_and_dark(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme="dark")


def secret_of(page):
    """The word of the latest game that has a move."""
    return games_of(page, "hangman")[-1]["secret"]


def test_alone_by_touch_through_a_wrong_word_and_a_closed_tab(offline):
    with offline.context.new_page() as first:
        first.add_init_script("Math.random = () => 0.5")  # a word with no Q
        first.goto("#/hangman")
        tap(first, miss := "Q")
        letters = set(secret := secret_of(first))
        filler = min(set("ZXJKVW") - letters)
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
    see(page, "Pick a letter")
    blanks = page.locator(".hang-slot").count()
    button(page, "Give up").tap()
    button(page, "Show the word").tap()
    expect(heading(page, "Given up")).to_be_visible()
    expect_word(page, second := secret_of(page))
    assert len(second) == blanks
    reload(page)
    expect(heading(page, "Given up")).to_be_visible()
    button(page, "Your record").tap()
    expect(page.get_by_label("2: 1 win")).to_be_visible()
    button(page, "Close").tap()
    expect_latest(page, "Lost", second)


def test_a_link_by_keyboard_with_a_right_word_and_define(desktop):
    desktop.emulate_media(reduced_motion="no-preference")
    desktop.clock.set_fixed_time(1000)
    desktop.goto(f"/{LINK_TO['GARDEN']}")
    expect_word(desktop, "______")
    desktop.keyboard.type("aa")
    desktop.locator("body").dispatch_event("keydown", {"key": "ñ"})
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


def test_a_released_link_gives_a_phrase(offline):
    link = LINK_TO["ICE CREAM"]
    offline.goto(link[:-1])
    expect(offline.get_by_role("alert")).to_contain_text("cut short")
    offline.goto(link)
    tap(offline, "EX")
    expect_word(offline, "__E/__E__")
    button(offline, "Guess word").tap()
    tap(offline, "ICCRAM")
    button(offline, "Enter").tap()
    expect(heading(offline, "Solved with 1 miss")).to_be_visible()
    expect_latest(offline, "Won, 1 miss", "ICE CREAM")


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
    for page in (host, guest):
        assert [game["pattern"] for game in games_of(page, "hangman")] == ["GARDEN", "______"]
        expect(history(page, "Hangman")).to_contain_text(["10 lives left", "Won, 1 miss"])


@pytest.mark.parametrize("reloads", [False, True])
def test_leaving_while_offline_frees_the_seat_for_someone_else(new_profile, garden, reloads):
    host, guest, third = (new_profile(**PHONE).new_page() for _ in range(3))
    network = Network(guest)
    host.goto(f"{garden}/friend")
    button(host, "Invite a friend").tap()
    guest.goto(link := host.get_by_label("Invitation link").input_value())
    see(host, "Your turn")
    assert games_of(host, "hangman") == []
    tap(host, "G")
    expect_word(guest, "G_____")
    for page in (host, guest):
        assert [game["guesses"] for game in games_of(page, "hangman")] == ["G"]
    network.cut()
    see(guest, "Reconnecting")
    button(guest, "Leave the game").tap()
    button(guest, "Leave").tap()
    if reloads:
        guest.reload()
    see(guest, "Two players, one word")
    see(host, "They are offline")
    network.is_up = True
    see(host, "Your friend left")
    third.goto(link)
    expect_word(third, "______")
    assert games_of(third, "hangman") == []
    see(guest, "Two players, one word")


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
    expect(offline.get_by_role("dialog")).to_contain_text("Played0")
    button(offline, "Close").tap()
    expect_latest(offline, "You stumped it", "ZAX")


def show_best(page):
    see(page, re.compile(r"known words? fit"))
    button(page, "Give me a nudge").tap()
    see(page, "Try one of")
    button(page, "Show the best guess").tap()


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
    show_best(page)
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
    show_best(page)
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


def play_here(page, secret):
    page.goto("/#/hangman/friend")
    page.get_by_role("link", name="Set words").tap()
    page.get_by_label("A word, or a list").fill(secret)
    button(page, "Make the link").tap()
    page.get_by_role("link", name="Play it on this device").tap()


def test_a_long_phrase_leaves_room_for_the_gallows(phone):
    make_small_and_dark(phone)
    play_here(phone, "an apple a day keeps the doctor far away")
    expect(phone.locator(".hang-slot")).to_have_count(32)
    assert phone.locator(".hang-scene").bounding_box()["height"] > 140


def test_an_invitation_that_cannot_be_read_says_so(phone):
    phone.goto("/#/hangman/friend/0123456789ABCDEF")
    expect(phone.get_by_role("alert")).to_contain_text("from another version")


def test_a_word_that_is_set_twice_on_this_device_has_fresh_blanks(phone):
    for _ in range(2):
        play_here(phone, "banana")
        expect_word(phone, "______")
        tap(phone, "A")
        reload(phone)
        expect_word(phone, "_A_A_A")
        tap(phone, "BN")
        expect(heading(phone, "Flawless")).to_be_visible()
    expect(history(phone, "Hangman")).to_contain_text(["Won", "Won"])


def test_history_resumes_each_mode_and_another_tab_follows(offline):
    page = offline
    page.goto("#/hangman")
    tap(page, "Q")
    page.goto("#/hangman/mine")
    button(page, "I have one").tap()
    page.goto(LINK_TO["GARDEN"])
    tap(page, "G")
    cards = history(page, "Hangman")
    for place, mode in enumerate(["Yes, G is there", "Does it have", re.compile("No Q|Yes, Q")]):
        resume(cards.nth(place))
        see(page, mode)
        page.go_back()
    resume(cards.first)
    with page.context.new_page() as other:
        other.goto(LINK_TO["GARDEN"])
        tap(other, "ARDEN")
        expect(heading(page, "Flawless")).to_be_visible()
    button(page, "New game").tap()
    expect(button(page, "Q")).to_be_enabled()
    expect(page.get_by_text(re.compile(r"^\d+ letters$"))).to_be_visible()


def test_hints_and_a_wrong_word_are_shown_recorded_and_shared(offline):
    page = offline
    page.goto(LINK_TO["GARDEN"])
    tap(page, "ARDENX")
    button(page, "Guess word").tap()
    tap(page, ["W", "Enter"])
    expect(page.locator(".hang-missed")).to_have_text("Missed: X · WARDEN")
    button(page, "Hint").tap()
    see(page, re.compile(r"^\d+ known words fit"))
    expect(page.get_by_text("Try one of")).to_have_count(0)
    button(page, "Give me a nudge").tap()
    see(page, re.compile("Try .*G"))
    button(page, "Show the best guess").tap()
    see(page, "The best guess is G")
    assert_accessible(page)
    button(page, "Close").tap()
    tap(page, ["G", "Share"])
    see(page, "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"Hangman: solved with 2 misses and 3 hints\n{'🟩' * 5}⬛❌🟩\n")
    expect(history(page, "Hangman")).to_contain_text("with 3 hints")


def test_start_again_clear_and_the_last_answer_can_be_undone(offline):
    page = offline
    page.goto("#/hangman/assist")
    tap(page, ["E", "Clear", "Undo"])
    expect(button(page, "E, missed")).to_be_visible()
    page.goto("#/hangman/mine")
    tap(page, ["I have one"])
    missed = answer(page, "???????")
    tap(page, ["Start again", "Undo"])
    expect(page.locator(".hang-missed")).to_contain_text(missed)
    page.locator(".hang-letter:not(:empty)").wait_for()
    tap(page, [*(f"Place {place}: blank" for place in range(1, 8)), "Yes, in 7 places"])
    see(page, "I got it")
    tap(page, ["Undo"])
    expect(button(page, "Place 7: blank")).to_be_visible()
    reload(page)
    expect(button(page, "Place 7: blank")).to_be_visible()
    expect(history(page, "Hangman")).to_contain_text(["5 lives left"])


def test_a_double_tap_on_it_missed_is_one_miss(new_profile):
    page = new_profile(**PHONE, unhurried=False).new_page()
    page.goto("/#/hangman/assist")
    for step in ("Give me a nudge", "Show the best guess"):
        button(page, step).press("Enter")
    # From here on, every tap is dated as if it came at once after the last.
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', { value: 1e9 }); 0")
    best = page.locator(".hang-letter").text_content()
    tap(page, ["It missed"])
    expect(page.locator(".hang-letter")).not_to_have_text(best)
    tap(page, ["It missed", "Q"])
    expect(button(page, "Q, missed")).to_be_visible()
    see(page, "4 lives left")


def test_the_blanks_keep_their_shape_in_landscape(phone):
    phone.set_viewport_size({"width": 844, "height": 390})
    phone.goto(f"/{LINK_TO['GARDEN']}")
    blank = phone.locator(".hang-slot").first.bounding_box()
    assert blank["height"] >= max(44, blank["width"])


@pytest.mark.parametrize(("code", "name", "own"), [("es", "Spanish", "Ñ"), ("ru", "Russian", "Ё")])
def test_each_mode_plays_in_another_language(offline, code, name, own):
    choose_language(page := offline, code)
    page.goto("#/hangman")
    tap(page, ["Hint", "Close", own])
    secret = secret_of(page)
    assert secret in map(language_of(code).fold, words_in(code))
    tap(page, set(secret) - {own})
    see(page, re.compile("The computer would find it|It beats"))
    expect(heading(page, re.compile("^(Flawless|Solved).* 1 hint"))).to_be_visible()
    assert_accessible(page)
    expect(history(page, "Hangman")).to_contain_text(f"Hangman, {name}")
    page.goto("#/hangman/assist")
    tap(page, own)
    see(page, "5 lives left")
    see(page, re.compile("known words? fit"))
    page.goto("#/hangman/mine")
    button(page, "Phrase").tap()
    page.get_by_label("Letters in each word").fill(str(len(secret)))
    button(page, "Use these blanks").tap()
    page.get_by_label("10 lives").check()
    button(page, "I have one").tap()
    asked = set()
    while not asked >= set(secret):
        asked.add(answer(page, secret))
    expect(heading(page, "I got it")).to_be_visible()
