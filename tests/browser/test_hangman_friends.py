"""Hangman for two, through the server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.guessing import button, history, see
from tests.browser.hangman import expect_word, heading, make_small_and_dark, tap
from tests.browser.stored import games_of
from tests.browser.together import Network
from tests.servers import serving


@pytest.fixture(scope="module")
def garden(tmp_path_factory):
    """The Hangman page of a server whose only secret is GARDEN."""
    words = tmp_path_factory.mktemp("hangman") / "secrets.txt"
    words.write_text("garden\n")
    with serving("--hangman-words", words) as address:
        yield f"{address}/#/hangman"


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


def test_leaving_while_offline_frees_the_seat_for_someone_else(new_profile, garden):
    host, guest, third = (new_profile(**PHONE).new_page() for _ in range(3))
    networks = {page: Network(page) for page in (guest, third)}
    host.goto(f"{garden}/friend")
    button(host, "Invite a friend").tap()
    guest.goto(link := host.get_by_label("Invitation link").input_value())
    see(host, "Your turn")
    assert games_of(host, "hangman") == []
    tap(host, "G")
    expect_word(guest, "G_____")
    for page in (host, guest):
        assert [game["guesses"] for game in games_of(page, "hangman")] == ["G"]

    for leaver, joiner, reloads in [(guest, third, False), (third, guest, True)]:
        networks[leaver].cut()
        see(leaver, "Reconnecting")
        tap(leaver, ["Leave the game", "Leave"])
        if reloads:
            leaver.reload()
        see(leaver, "Two players, one word")
        see(host, "They are offline")
        networks[leaver].is_up = True
        see(host, "Your friend left")
        joiner.goto(link)
        expect_word(joiner, "______")
        see(leaver, "Two players, one word")
    assert games_of(third, "hangman") == []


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
    guest.goto(f"{garden}/friend/0123456789ABCDEF")
    expect(guest.get_by_role("alert")).to_contain_text("from another version")
