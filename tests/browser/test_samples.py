"""The app opens the frozen samples of its database, notes, offline copy and rooms' links."""

import gzip
import json
import re

from playwright.sync_api import expect

from tests.browser.boggle import Table
from tests.browser.guessing import button, guess, see, visit
from tests.browser.static import KEPT
from tests.browser.stored import FIXTURES, create_database, games_of, words_of
from tests.browser.together import rows_of

NOTES = json.loads((FIXTURES / "web-storage-1.json").read_text())
ROOM_LINKS = json.loads((FIXTURES / "room-links-1.json").read_text())


def leave_notes(page, notes=NOTES):
    page.evaluate(
        "(notes) => Object.keys(notes).forEach((name) => Object.assign(window[name], notes[name]))",
        notes,
    )


def test_the_games_in_a_version_2_database_carry_on(phone):
    create_database(phone, version=2)
    for address in ["?game=1760000000000", "?puzzle=1fea44190fb", "/daily?day=2025-10-10"]:
        visit(phone, f"wordle{address}")
        expect(phone.get_by_label(re.compile("^THESE: "))).to_be_visible()
        guess(phone, "TASTE")
        see(phone, "2/6")
    visit(phone, "hangman")
    see(phone, "8 lives left")
    visit(phone, "hangman?puzzle=1vcv2wlzj4zu0")
    expect(button(phone, re.compile("^C, "))).to_be_disabled()
    visit(phone, "table/results")
    assert rows_of(phone, "Totals")[0] == ("Ann", "2")


def test_the_results_in_a_version_2_database_are_in_history(phone):
    create_database(phone, version=2)
    visit(phone, "score/hangman")
    standings = ["Won, no misses", "6 lives left", "8 lives left", "Won, 1 miss"]
    expect(phone.locator(".game-head .number")).to_have_text(standings)


def test_the_notes_restore_a_word_and_the_clock(phone):
    create_database(phone, version=2)
    leave_notes(phone)
    visit(phone, "play")
    expect(Table(phone).timer).to_have_text("1:05")
    assert words_of(
        next(game for game in games_of(phone) if game["key"] == "1760000200000-N3E0")
    ) == ["OWL", "WOOL"]


def test_a_sitting_in_the_tabs_history_carries_on(phone):
    state = json.loads((FIXTURES / "sitting-1.json").read_text())
    create_database(phone, version=2)
    phone.clock.install(time=state["sitting1"]["at"] / 1000)
    phone.add_init_script(f"history.replaceState({json.dumps(state)}, '')")
    visit(phone, "train")
    expect(phone.locator(".train-group .word")).to_have_text(["RES", "SER", "ERS"])


def test_the_first_releases_offline_copy_opens_with_no_server(phone):
    files = json.loads((FIXTURES / "pack-1.json").read_text())
    catalogue = (FIXTURES / "pack-catalogue-1.json").read_bytes()
    phone.goto("/api/about")
    phone.evaluate(KEPT, ["catalogue.json", list(catalogue)])
    for name in ["graph", "values", "lines", "senses"]:
        phone.evaluate(KEPT, [f"{name}.bin", list(gzip.compress(bytes.fromhex(files[name])))])
    phone.route("**/data/**", lambda route: route.abort())
    visit(phone, "define/TEA")
    expect(phone.get_by_role("dialog")).to_contain_text("thé")
    expect(phone.get_by_role("dialog")).to_contain_text("Grade")


def test_a_rooms_link_asks_for_its_room_or_for_the_seat_in_the_notes(phone):
    frames = []
    phone.route_web_socket(
        re.compile("rooms"), lambda ws: ws.on_message(lambda text: frames.append(json.loads(text)))
    )

    def expect_sent(**fields):
        for _ in range(100):
            if any(fields.items() <= frame.items() for frame in frames):
                return
            phone.wait_for_timeout(50)
        raise AssertionError(f"{fields} is not among {frames}")

    phone.goto(ROOM_LINKS["hangman"])
    expect_sent(action="join", game="hangman", code="HJKLM")
    phone.goto(ROOM_LINKS["boggle"])
    phone.get_by_label("Your name").fill("Ann")
    button(phone, "Join the room").click()
    expect_sent(action="join", game="boggle", code="BCDFG")

    phone.goto("/api/about")
    leave_notes(phone)
    for game, token in [("hangman", "5647382910"), ("boggle", "1029384756")]:
        phone.goto(ROOM_LINKS[game])
        expect_sent(action="rejoin", game=game, token=token)


def test_a_version_3_database_and_its_web_storage_carry_on(phone):
    phone.route_web_socket(re.compile("rooms"), lambda _: None)  # the server never answers
    phone.clock.install(time=1_760_000_400)  # while the seat is fresh
    create_database(phone, version=3)
    leave_notes(phone, json.loads((FIXTURES / "web-storage-2.json").read_text()))
    visit(phone, "play")
    expect(Table(phone).timer).to_have_text("1:05")
    expect(phone.locator(".found-words")).to_have_text("WOOL OWL")
    visit(phone, "wordle/daily?day=2025-10-10")
    expect(phone.get_by_label(re.compile("^THESE: "))).to_be_visible()
    phone.goto(ROOM_LINKS["boggle"])
    see(phone, "you, host")


def test_the_words_in_a_released_seat_become_a_record(phone):
    phone.goto("/api/about")
    leave_notes(phone)
    visit(phone, "")
    phone.wait_for_function("() => !localStorage['anadrome/seat/1/boggle']")
    rounds = [game for game in games_of(phone) if game["key"] == "1760000300000-N3E0"]
    assert [words_of(game) for game in rounds] == [["WOOL"]]
