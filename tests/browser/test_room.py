"""Boggle in a live room."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from anadrome import boggle
from anadrome.lexicon.common import is_offensive
from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose
from tests.browser.stored import stored, words_of
from tests.browser.together import column_of, new_player, rows_of


def enter(page, name, button):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=button).tap()


def test_a_round_survives_a_reload_and_ten_seconds_offline(new_profile, server):
    ann = new_player(new_profile, server, seconds=12)
    bob, cy = new_player(new_profile, server), new_player(new_profile, server)
    ann.goto("/#/room")
    choose(ann, "Rounds", "1")
    enter(ann, "Ann", "Open a room")
    expect(ann.get_by_role("img", name="QR code")).to_be_visible()
    bob.goto(ann.get_by_label("Invitation link").input_value())
    enter(bob, "ann", "Join the room")
    expect(bob.get_by_role("alert")).to_contain_text("already called ann")
    enter(bob, "Bob", "Join the room")
    cy.goto("/#/room")
    choose(cy, "Host or join", "Join")
    cy.get_by_label("Room code").fill(ann.locator(".room-code").inner_text().lower())
    enter(cy, "Cy", "Join the room")
    expect(ann.get_by_role("listitem")).to_have_text(["Ann you, host", "Bob", "Cy"])
    expect(bob.get_by_role("button", name="Start")).to_have_count(0)
    ann.get_by_role("button", name="Start").tap()

    tables = [Table(page) for page in (ann, bob, cy)]
    expect(tables[0].tiles).to_have_count(16, timeout=10_000)
    board = "".join(tables[0].tiles.all_text_contents()).replace("Qu", "Q")
    words = [find.word for find in boggle.solve(board).words if find.points == 1]
    shared, before, after, offline, *_ = (
        w for w in words[::-1] if not is_offensive(w) and w != "ING"
    )
    tables[2].expect_board(board)
    cy.context.set_offline(True)
    back_online = time.monotonic() + 10
    tables[2].type(shared, offline)
    tables[0].type(before, "zzzz")
    tables[1].type(shared)
    ann.reload()
    expect(ann.locator(".found-words")).to_have_text(before)
    tables[0].type(after)
    assert offline not in ann.locator("main").inner_text().split()

    expect(ann.get_by_text("Waiting a moment for Cy")).to_be_visible(timeout=15_000)
    time.sleep(max(0, back_online - time.monotonic()))
    expect(cy.get_by_text("Reconnecting")).to_be_visible()
    cy.context.set_offline(False)
    for page in (ann, bob, cy):
        assert rows_of(page) == [("Ann", "2", "2"), ("Cy", "2", "1"), ("Bob", "1", "0")]
    assert column_of(bob, "Cy") == ([offline], [shared])
    expect(ann.get_by_role("button", name="Play again")).to_be_visible()

    bob.goto("/#/")
    expect(bob.get_by_role("link", name="Back to room")).to_be_visible()
    expect(bob.get_by_role("link", name="New game")).to_be_visible()
    expect(bob.get_by_role("link", name="Resume")).to_have_count(0)
    bob.go_back()
    ann.goto("/#/score")
    ann.get_by_role("link", name="Results").tap()
    assert rows_of(ann) == rows_of(bob)
    histories = [[words_of(game) for game in stored(page)["games"]] for page in (ann, bob, cy)]
    assert histories == [[[before, "ZZZZ", after]], [[shared]], [[shared, offline]]]


def test_a_second_tab_takes_the_seat_and_leaving_gives_it_up(new_profile, server):
    first = new_player(new_profile, server)
    first.goto("/#/room")
    enter(first, "Ann", "Open a room")
    link = first.get_by_label("Invitation link").input_value()
    second = first.context.new_page()
    second.goto(link)
    first.get_by_role("button", name="Join as another player").tap()
    enter(first, "Bob", "Join the room")
    expect(second.get_by_role("listitem")).to_have_text(["Ann you, host", "Bob"])
    second.goto("/#/")
    expect(first.get_by_text("Ann is away")).to_be_visible()
    second.get_by_role("link", name="Back to room").tap()
    second.get_by_role("button", name="Leave the room").tap()
    expect(first.get_by_role("listitem")).to_have_text(["Bob you, host"])
    first.get_by_role("button", name="Leave the room").tap()
    second.goto(link)
    enter(second, "Ann", "Join the room")
    expect(second.get_by_role("alert")).to_contain_text("No room has the code")


@pytest.mark.parametrize(("width", "height", "theme"), [(320, 568, "light"), (568, 320, "dark")])
def test_the_totals_of_a_full_room_fit_a_small_phone(new_profile, width, height, theme):
    page = new_profile(viewport={"width": width, "height": height}, color_scheme=theme).new_page()
    words = [find.word for find in boggle.solve("N3E0").words if find.points == 1]
    seats = [{"id": str(n), "name": f"{'W' * 13} {n}", "here": True} for n in range(1, 17)]
    players = [{**seat, "words": ["WOOL", words[n]]} for n, seat in enumerate(seats)]
    players[1]["words"] = ["FLARE", "ARSE"]
    rounds = [{"number": n, "id": "N3E0", "date": 10**12 + n * 999} for n in (2, 1, 2)]
    game = {"dice": "new", "seconds": 60, "rounds": 2, "lexicon": "enable", "round": None}
    game["results"] = [{**played, "players": players} for played in rounds]
    state = {"message": "state", "code": "BCDFG", "you": "1", "host": "1", "players": seats}
    reply = json.dumps({**state, "game": game})
    page.route_web_socket(re.compile("rooms"), lambda ws: ws.on_message(lambda _: ws.send(reply)))
    page.goto("/#/room")
    page.get_by_label("Your name").fill("Ann")
    assert_accessible(page)
    page.get_by_role("button", name="Open a room").click()
    assert rows_of(page, "Totals")[0] == (f"{'W' * 13} 2", "6")
    assert "ARSE" not in page.locator("main").inner_text().split()
    expect(page.get_by_text("A hidden word")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("button", name="Players").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(page)
