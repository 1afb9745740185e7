"""Boggle in a live room."""

import json
import re
import time

from playwright.sync_api import expect

from anadrome import boggle
from anadrome.lexicon.common import is_offensive
from anadrome.rooms.lobby import IDLE_SECONDS
from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose
from tests.browser.guessing import button, opened, see
from tests.browser.static import wait_until_offline_ready
from tests.browser.stored import games_of, words_of
from tests.browser.together import SMALL_PHONE, Rooms, column_of, new_player, rows_of
from tests.browser.waiting import wait_until_prepared
from tests.servers import free_port, serving


def enter(page, name, action):
    page.get_by_label("Your name").fill(name)
    button(page, action).tap()


def join(page, name, code):
    page.goto("/#/room")
    choose(page, "Host or join", "Join")
    page.get_by_label("Room code").fill(code.lower())
    enter(page, name, "Join the room")


def board_of(page):
    """The round's board, once it is shown, and its words of one point."""
    tiles = Table(page).tiles
    expect(tiles).to_have_count(16, timeout=10_000)
    board = "".join(tiles.all_text_contents()).replace("Qu", "Q")
    words = [find.word for find in boggle.solve(board).words if find.points == 1]
    return board, [word for word in words[::-1] if not is_offensive(word) and word != "ING"]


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
    join(cy, "Cy", ann.locator(".room-code").inner_text())
    expect(ann.get_by_role("listitem")).to_have_text(["Ann you, host", "Bob", "Cy"])
    expect(bob.get_by_role("button", name="Start")).to_have_count(0)
    ann.get_by_role("button", name="Start").tap()

    tables = [Table(page) for page in (ann, bob, cy)]
    board, (shared, before, after, offline, *_) = board_of(ann)
    tables[2].expect_board(board)
    see(ann, "Round 1 of 1, with Bob, Cy")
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
    opened(ann.get_by_role("article")).get_by_role("link", name="Results").tap()
    assert rows_of(ann) == rows_of(bob)
    histories = [[words_of(game) for game in games_of(page)] for page in (ann, bob, cy)]
    assert histories == [[[before, "ZZZZ", after]], [[shared]], [[shared, offline]]]


class Match:
    """Ann hosts three rounds, and Bob joins."""

    def __init__(self, new_profile, server):
        self.pages = ann, bob = [new_player(new_profile, server) for _ in range(2)]
        self.rooms = Rooms(ann, bob)
        ann.goto("/#/room")
        enter(ann, "Ann", "Open a room")
        self.code = ann.locator(".room-code").inner_text()
        join(bob, "Bob", self.code)
        expect(ann.get_by_role("listitem")).to_have_count(2)

    def play(self, *counts):
        """Starts a round, where each plays so many words of their own. Returns those words."""
        button(self.pages[0], re.compile("^(Start|Next round)$")).tap()
        see(self.pages[0], "Get ready")
        self.rooms.skip(3)
        played = []
        for page, count in zip(self.pages, counts, strict=True):
            own = board_of(page)[1][sum(map(len, played)) :][:count]
            Table(page).type(*own)
            played.append(own)
        return played

    def end_round(self):
        self.rooms.skip(180)
        for page in self.pages:
            rows_of(page)


def test_leaving_and_coming_back_keeps_one_seat_and_one_row_of_totals(new_profile, server):
    match = Match(new_profile, server)
    ann, bob = match.pages
    join(ann, "ann", match.code)
    expect(ann.get_by_role("listitem")).to_have_text(["Ann you, host", "Bob"])
    for counts in [(0, 1), (2, 1)]:
        match.play(*counts)
        match.end_round()
    button(bob, "Players").tap()
    button(bob, "Leave the room").tap()
    see(bob, "Host one, or join")
    join(bob, "Bob", match.code)
    assert sorted(rows_of(bob, "Totals")) == [("Ann", "2"), ("Bob", "2")]
    match.play(0, 1)
    match.end_round()
    for page in (ann, bob):
        see(page, "Match winner: Bob")
        assert rows_of(page, "Totals") == [("Bob", "3"), ("Ann", "2")]
    bob.goto("/#/score")
    expect(bob.get_by_role("article")).to_have_count(3)
    assert [game["room"]["number"] for game in games_of(ann)] == [2]  # she played no other


def expect_in_history(page, words):
    """Follows the page's link to History, and finds the last round with those words."""
    page.get_by_role("link", name="History").tap()
    card = opened(page.get_by_role("article").first)
    expect(card).to_contain_text("live room")
    card.get_by_role("button", name="Played").tap()
    expect(card.get_by_role("list", name="Played words").locator(".word")).to_have_text(words)


def test_a_restart_in_mid_round_loses_no_word_and_no_total(new_profile, server):
    match = Match(new_profile, server)
    match.play(2, 1)
    match.end_round()
    played = match.play(1, 2)
    match.rooms.restart()
    for page, words in zip(match.pages, played, strict=True):
        expect(page.get_by_role("alert")).to_contain_text("The server was restarted")
        assert rows_of(page, "Totals") == [("Ann", "2"), ("Bob", "1")]
        assert_accessible(page)
        expect_in_history(page, words)
        assert rows_of(page, "Totals") == [("Ann", "2"), ("Bob", "1")]
    assert_accessible(page)


def test_a_round_that_was_left_is_secret_while_it_is_on_and_outlasts_its_room(new_profile, server):
    match = Match(new_profile, server)
    ann, bob = match.pages
    words = match.play(0, 2)[1]
    bob.get_by_role("link", name="Back").tap()
    bob.goto("/#/score")
    card = opened(bob.get_by_role("article"))
    back = card.get_by_role("link", name=f"Back to room {match.code}")
    expect(back).to_be_visible()
    see(ann, "with Bob (away)")
    [game] = games_of(bob)
    assert game["id"] not in bob.content()
    assert not set(game["solution"].split()) & set(re.findall(r"\w+", card.inner_text()))
    expect(card.get_by_role("button")).to_have_count(1)
    match.rooms.skip(IDLE_SECONDS)
    back.tap()
    see(bob, "That room has closed")
    expect_in_history(bob, words)


def test_a_reload_while_the_server_is_down_keeps_the_board_until_the_news_comes(new_profile):
    with serving(port=(port := free_port())) as server:
        wait_until_prepared(server)
        page = new_profile(
            **SMALL_PHONE, base_url=server, service_workers="allow", definitions=False
        ).new_page()
        page.goto("/#/")
        wait_until_offline_ready(page)
        page.goto("/#/room")
        enter(page, "Ann", "Open a room")
        button(page, "Start").tap()
        board, (before, after, *_) = board_of(page)
        (table := Table(page)).type(before)
    page.reload()
    table.expect_board(board)
    see(page, "Reconnecting")
    table.type(after)
    other = page.context.new_page()
    other.goto("/#/room")
    see(other, "Playing together needs a server")
    with serving(port=port):
        see(other, "Open a room")
        see(page, "That room has closed")
        button(page, "New room").tap()
        choose(page, "Host or join", "Join")
        expect(page.get_by_label("Room code")).to_be_empty()
    page.goto("/#/")
    expect(page.get_by_role("link", name="Back to room")).to_have_count(0)
    expect_in_history(page, [before, after])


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


def test_the_totals_of_a_full_room_fit_a_small_phone(new_profile):
    page = new_profile().new_page()

    def assert_fits():
        for width, height, theme in [(320, 568, "light"), (568, 320, "dark")]:
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme=theme)
            assert_accessible(page)

    words = [find.word for find in boggle.solve("N3E0").words if find.points == 1]
    seats = [{"id": str(n), "name": f"{'W' * 13} {n}", "here": True} for n in range(1, 17)]
    players = [{**seat, "words": ["WOOL", words[n]]} for n, seat in enumerate(seats)]
    players[1] |= {"words": ["FLARE", "ARSE"], "late": True}
    rounds = [{"number": n, "id": "N3E0", "date": 10**12 + n * 999} for n in (2, 1, 2)]
    game = {"dice": "new", "seconds": 60, "rounds": 2, "lexicon": "enable", "round": None}
    game["results"] = [{**played, "players": players} for played in rounds]
    state = {"message": "state", "code": "BCDFG", "you": "1", "host": "1", "players": seats}
    reply = json.dumps({**state, "game": game})
    page.route_web_socket(re.compile("rooms"), lambda ws: ws.on_message(lambda _: ws.send(reply)))
    page.goto("/#/room")
    page.get_by_label("Your name").fill("Ann")
    assert_fits()
    page.get_by_role("button", name="Open a room").click()
    assert rows_of(page, "Totals")[0] == (f"{'W' * 13} 2", "6")
    assert rows_of(page)[0][0].endswith("2 did not hand in on time, so words may be missing")
    assert "ARSE" not in page.locator("main").inner_text().split()
    expect(page.get_by_text("A hidden word")).to_have_count(1)
    assert_fits()
    page.get_by_role("button", name="Players").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert_fits()
