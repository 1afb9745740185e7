"""Boggle by link and round a table, and the boards that are made for sharing."""

import re
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

from anadrome import boggle
from anadrome.lexicon.common import is_offensive
from tests.browser.accessibility import assert_accessible
from tests.browser.boggle import Table, choose, made_up_games, store_games
from tests.browser.stored import reload, stored
from tests.browser.together import column_of, new_player, rows_of, shared_by

# In this link, Ann found FLARE, WOLF and WOOL on N3E0.
CHALLENGE_1 = (Path(__file__).parents[1] / "fixtures" / "challenge-1.txt").read_text().strip()


def link_in(message):
    return message.split()[-1]


def finish(page):
    page.clock.fast_forward(61_000)
    page.get_by_role("link", name=re.compile("Results|See score")).tap()


def test_three_players_pass_a_link_on_and_the_reply_opens_the_results(new_profile, server):
    ann, bob, cy = players = [new_player(new_profile, server) for _ in range(3)]
    for player in players:
        player.clock.install()
    Table(ann, "#N3E0?time=60").type("flare", "wool", "wolf")
    ann.clock.fast_forward(61_000)
    ann.keyboard.type("wools\n")  # overtime, which the link leaves out
    finish(ann)
    first = link_in(shared_by(ann, "Ann"))
    assert len(first) < 300

    bob.goto(first)
    expect(bob.get_by_role("main")).to_contain_text("Ann scored 4 points")
    assert_accessible(bob)
    bob.get_by_role("button", name="Play", exact=True).tap()
    table = Table(bob)
    table.expect_board("ROILERFTAALOESOW")
    table.type("wool")
    bob.reload()
    expect(bob.get_by_text("Ann scored 4. You are 3 behind.")).to_be_visible()
    bob.goto(f"/#/results/{stored(bob)['games'][0]['key']}")
    expect(bob.get_by_text("Finish your game first")).to_be_visible()
    assert "FLARE" not in bob.content()
    bob.get_by_role("button", name="Resume").tap()
    expect(table.tiles.first).to_be_visible()
    table.type("fool", "aloof")
    finish(bob)
    second = link_in(shared_by(bob, "<b>Bób</b>"))

    cy.goto(second)
    cy.get_by_role("button", name="Show the results").tap()
    assert column_of(cy, "Ann") == (["FLARE", "WOLF"], ["WOOL"])
    reload(cy)
    cy.get_by_role("button", name="Play", exact=True).tap()
    table = Table(cy)
    expect(table.tiles.first).to_be_visible()
    cy.context.set_offline(True)
    table.type("wolf")
    cy.clock.fast_forward(10_000)
    table.type("loot")
    cy.context.set_offline(False)
    finish(cy)
    third = link_in(shared_by(cy, "Ann"))  # two players may have one name

    Table(ann, "#N3E7").type("sale")
    ann.goto(third)
    scores = [("<b>Bób</b>", "4", "3"), ("Ann", "4", "2"), ("Ann with help", "2", "1")]
    assert rows_of(ann) == rows_of(cy) == scores
    assert column_of(ann, "<b>Bób</b>") == (["ALOOF", "FOOL"], ["WOOL"])
    assert [game["id"] for game in stored(ann)["games"]] == ["N3E0", "N3E7"]
    expect(ann.locator(".word-on-board")).to_contain_text("ALOOFBest word: 2 points, by <b>Bób</b>")
    ann.locator(".chip.cancelled").first.tap()
    expect(ann.locator(".word-on-board")).to_contain_text("1 point, cancelled by")
    ann.get_by_role("region", name="Missed words").get_by_role("button", name="WOOLS").tap()
    expect(ann.locator(".tile.on")).to_have_count(5)
    expect(ann.locator(".meaning")).to_contain_text("WOOL")
    assert_accessible(ann)
    ann.goto("/#/play")
    expect(ann.locator(".found-words")).to_have_text("SALE")


def test_a_link_that_cannot_be_read_says_why_and_starts_no_game(phone):
    for link, message in [
        (CHALLENGE_1, "Ann scored 4 points"),
        (CHALLENGE_1[:-1], "cut short"),
        (CHALLENGE_1.replace("N3E0", "N3E1"), "missing or has changed"),
        (CHALLENGE_1.replace("challenge/1", "challenge/2"), "newer Anadrome"),
    ]:
        phone.goto(f"/{link}")
        expect(phone.get_by_role("main")).to_contain_text(message)
    assert stored(phone)["games"] == []


def test_a_link_for_another_edition_says_so(new_profile, server):
    sender, friend = new_player(new_profile, server), new_player(new_profile, server)
    [game] = made_up_games(1)
    store_games(sender, [{**game, "solution": f"{game['solution']} WOOLZ"}])
    sender.goto("/#/score")
    sender.locator(".game-head").first.tap()
    expect(sender.locator(".breakdown")).to_be_visible()
    friend.goto(link_in(shared_by(sender, "Ann")))
    expect(friend.get_by_role("heading", name="This link is for another edition")).to_be_visible()
    friend.get_by_role("link", name="Play the board alone").tap()
    Table(friend).expect_board("ROILERFTAALOESOW")


def test_a_released_link_meets_our_own_game_and_our_own_link_is_no_rival(new_profile, server):
    page = new_player(new_profile, server)
    table = Table(page, "#N3E0")
    table.type("flare", "wool")
    page.keyboard.press("Escape")
    for own in [link_in(shared_by(page, "Ann")), "/#N3E0?time=180&score=3"]:
        Table(page, "#N3E7").expect_board("KISAMOELIEPWNIRT")
        page.goto(own)
        expect(table.score).to_have_text("3pts")
        expect(page.get_by_text("scored")).to_have_count(0)
    Table(page, "#N3E7").expect_board("KISAMOELIEPWNIRT")
    page.goto("/#N3E0?time=180&score=10")
    expect(page.get_by_text("The sender scored 10. You are 7 behind.")).to_be_visible()


def test_three_players_round_a_table(new_profile, server):
    page = new_player(new_profile, server)
    page.clock.install()
    page.add_init_script("window.beeps = 0; OscillatorNode.prototype.start = () => beeps++")
    page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    page.goto("/#/")
    page.get_by_role("link", name="Play together").tap()
    page.get_by_role("link", name="Round a table").tap()
    page.get_by_role("button", name="Start the timer").tap()
    page.get_by_role("button", name="Reset").tap()
    page.get_by_role("button", name="Undo").tap()
    page.get_by_role("button", name="Deal a board").tap()
    expect(page.locator(".tile")).to_have_count(16)
    page.get_by_label("The board").fill("roil erft aalo esow")
    page.clock.fast_forward(60_000)
    reload(page)
    expect(page.get_by_role("timer")).to_have_text(re.compile("2:00|1:5"))
    for word, verdict in [
        ("wool", "Yes: on the board, for 1 point"),
        ("zoo", "No: a word, but not on this board"),
        ("wolr", "No: not a word in ENABLE"),
        ("of", "No: too short"),
    ]:
        page.get_by_label("Check a word").fill(word)
        expect(page.locator(".word-on-board [aria-live]")).to_be_empty()  # it may be half typed
        page.keyboard.press("Enter")
        expect(page.locator(".word-on-board")).to_contain_text(verdict)

    page.context.set_offline(True)
    page.clock.fast_forward(10_000)
    assert page.evaluate("beeps") == 0
    page.clock.fast_forward(110_000)
    expect(page.get_by_role("timer")).to_contain_text("up")
    assert page.evaluate("beeps") > 0
    for _ in range(2):
        page.get_by_role("button", name="Add a player").tap()
    page.get_by_label("Name of player 1").fill("Ann")
    lists = ["wool,flare\nWOOL zoo", "wool fool", "wolf", "wolf counterflowers"]
    for place, words in enumerate(lists):
        page.locator(".table-lists textarea").nth(place).fill(words)
    assert_accessible(page)
    page.get_by_role("link", name="Results").tap()
    assert rows_of(page)[:3] == [("Ann", "3", "2"), ("Player 2", "2", "1"), ("Player 3", "1", "0")]
    assert column_of(page, "Ann") == (["FLARE"], ["WOOL", "ZOO"])
    lines = "words => words.map(word => word.getClientRects().length)"
    assert set(page.locator(".result-columns s").evaluate_all(lines)) == {1}
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.context.set_offline(False)

    page.go_back()
    page.get_by_role("button", name="Remove Player 4").tap()
    expect(undo := page.get_by_role("button", name="Undo")).to_be_visible()
    page.get_by_label("The board").fill("roil erft aalo eso")
    expect(undo).to_have_count(0, timeout=2000)  # it would erase what was just typed
    page.get_by_role("button", name="Next round").tap()
    expect(page.get_by_role("alert")).to_contain_text("Check the board")
    page.get_by_label("The board").fill("roil erft aalo esow")
    page.get_by_role("button", name="Next round").tap()
    page.get_by_label("The board").fill("roil erft aalo esow")
    page.get_by_label("Name of player 2").fill("ann")
    page.locator(".table-lists textarea").nth(1).fill("aloof.")
    page.get_by_role("link", name="Results").tap()
    expect(page.get_by_role("heading", name="Results")).to_be_visible()  # the form has totals too
    totals = [("ann (2)", "3"), ("Ann", "2"), ("Player 3", "1")]  # box 2 keeps its first round
    assert rows_of(page, "Totals") == totals
    assert rows_of(page) == [("ann (2)", "2", "2")]  # Ann sat out

    page.go_back()
    page.get_by_label("Name of player 1").fill("Annabelle")
    expect(page.get_by_role("table", name="Totals")).not_to_contain_text("Annabelle")
    page.get_by_label("Name of player 2").fill("Bob")
    page.get_by_role("button", name="Same player: keep Ann’s total").tap()
    expect(page.get_by_role("row", name="Annabelle")).to_contain_text("2")
    page.get_by_role("link", name="All words").tap()
    words = sum(not is_offensive(find.word) for find in boggle.solve("N3E0").words)
    expect(page.get_by_role("heading", name="On this board")).to_contain_text(f"{words} words")
    assert stored(page)["games"] == []


def test_the_daily_board_is_the_same_everywhere_and_is_played_once(new_profile, server):
    ann, bob = new_player(new_profile, server), new_profile(timezone_id="Asia/Tokyo").new_page()
    ann.clock.install(time=datetime.fromisoformat("2030-01-31T20:00Z"))
    bob.clock.install(time=datetime.fromisoformat("2030-01-30T20:00Z"))
    bob.goto("/#/settings")
    choose(bob, "Dice", "Old")
    for player in (ann, bob):
        Table(player, "#/play/daily")
        expect(player).to_have_url(re.compile("#N3E2030013100$"))
    word = boggle.solve("N3E2030013100").words[-1].word
    Table(ann).type(word)
    Table(ann, "#N3E7").expect_board("KISAMOELIEPWNIRT")
    ann.goto("/#/play/daily")
    expect(ann.locator(".found-words")).to_have_text(word)
    ann.clock.fast_forward(181_000)
    ann.get_by_role("link", name="Results").tap()
    message = "I scored 1 point with 1 word on the daily Boggle board for 31 Jan 2030."
    assert shared_by(ann, "Ann").startswith(message)


def test_a_game_with_no_timer_counts_what_is_left_and_can_be_ended(desktop):
    table = Table(desktop, "#N3E0?board=CATX&time=0")
    left = desktop.get_by_role("table", name="Words left").get_by_role("cell")
    words = ["ACT", "CAT", "TAX"]  # the everyday ones
    expect(left).to_have_text(["3", str(len(words))])
    table.type(*words[1:])
    expect(left).to_have_text(["3", "1"])
    table.type(words[0])
    expect(desktop.get_by_text("You found them all")).to_be_visible()

    table = Table(desktop, "#N3E0?time=0")
    table.expect_board("ROILERFTAALOESOW")
    table.type("wool")
    Table(desktop, "#N3E7").expect_board("KISAMOELIEPWNIRT")
    Table(desktop, "#/play/all").expect_board("ROILERFTAALOESOW")
    table.timer.click()
    desktop.get_by_role("button", name="Finish").click()
    table.score.click()
    expect(desktop.get_by_role("button", name="Possible")).not_to_contain_text("help")
    assert [game["ended"] for game in stored(desktop)["games"]] == [True, True]


def test_a_key_and_a_button_turn_the_board(phone):
    table = Table(phone, "#N3E0")
    phone.get_by_role("button", name="Turn the board").tap()
    table.expect_board("EAERSAROOLFIWOTL")
    table.touch(table.centres(12, 8, 13, 9))
    expect(phone.locator(".found-words")).to_have_text("WOOL")
    phone.keyboard.type("///")
    table.expect_board("ROILERFTAALOESOW")


def test_offensive_words_score_but_are_never_volunteered(desktop):
    table = Table(desktop, "#N3E0?board=SRA/ESX&time=0")
    table.type("ass")
    expect(table.score).to_have_text("1pt")
    desktop.goto("/#/score")
    desktop.get_by_role("button", name="Possible").click()
    possible = desktop.get_by_role("list", name="Possible words").locator("b.word")
    everything = {find.word for find in boggle.solve("SRA/ESX").words} - {"ASS"}
    hidden = set(filter(is_offensive, everything))
    expect(possible).to_have_count(len(everything - hidden))
    assert hidden
    assert set(possible.all_text_contents()) == everything - hidden
    goal = sum(map(boggle.word_points, everything - hidden))
    expect(desktop.locator(".figures").last).to_contain_text(f"All points (S){goal}")

    desktop.goto("/#/settings")
    desktop.get_by_role("switch", name="Show offensive words").click()
    desktop.goto("/#/score")
    desktop.locator(".game-head").first.click()
    desktop.get_by_role("button", name="Possible").click()
    expect(possible).to_have_count(len(everything))
