import re

from playwright.sync_api import expect

from tests.browser.boggle import Table
from tests.browser.club import DIGEST, MARKUP, install_club
from tests.browser.stored import stored, words_of


def test_only_the_first_visit_goes_straight_to_a_board_and_it_asks_no_other_origin(phone, server):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    table = Table(phone, "")
    expect(table.verdict).to_contain_text("Find words")
    phone.goto("/")
    for name in ["Resume", "New game", "Train", "Define", "Stats", "Settings", "Help", "Wordle"]:
        expect(phone.get_by_role("link", name=name, exact=True)).to_be_visible()
    phone.get_by_role("link", name="Help").tap()
    expect(phone.get_by_role("term")).to_contain_text(["Train", "Wordle", "Jotto", "Hangman"])
    assert all(url.startswith(server) for url in asked)


def test_odd_links_are_explained_and_leave_the_game_alone(desktop):
    table = Table(desktop, "#n3e7")
    table.expect_board("KISAMOELIEPWNIRT")
    expect(desktop).to_have_url(re.compile("#N3E7$"))
    table.type("sale")
    for link, message in [
        ("N5E417", "This board has no words"),
        ("N9E1", "the minimum length: 3, 4 or 5"),
        ("N3E12x", "a seed of 1 to 12 digits"),
        ("%E0%A4%A", "starts with its dice"),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("N3E1?score=<b>9</b>", "<b>9</b>"),
        ("N3X1?lexicon=<b>club</b>", "<B>CLUB</B> is not installed"),
        ("/nowhere", "There is no such page"),
    ]:
        desktop.goto(f"/#{link}")
        expect(desktop.get_by_role("main")).to_contain_text(message)
    desktop.goto("/#N5E417")
    desktop.get_by_role("button", name="Resume your game").click()
    expect(table.score).to_have_text("1pt")


def test_a_released_link_opens_over_a_game_in_progress_with_the_score_to_beat(phone):
    table = Table(phone, "#N3E7")
    table.type("sale")
    phone.goto("/#N3E0?time=60&score=3")
    table.expect_board("ROILERFTAALOESOW")
    table.type("wool")
    expect(phone.get_by_text("The sender scored 3. You are 2 behind.")).to_be_visible()
    games = [(game["id"], game["seconds"], words_of(game)) for game in stored(phone)["games"]]
    assert games == [("N3E7", 180, ["SALE"]), ("N3E0", 60, ["WOOL"])]
    phone.go_back()
    expect(phone.locator(".found-words")).to_have_text("SALE")


def test_going_back_to_a_game_withdraws_the_offer_to_go_back(phone):
    Table(phone, "#N3E7").type("sale")
    phone.goto("/#N3E0")
    offer = phone.get_by_role("button", name="Go back")
    expect(offer).to_be_visible()
    phone.go_back()
    expect(phone.locator(".found-words")).to_have_text("SALE")
    assert offer.count() == 0


def test_a_board_whose_lexicon_is_missing_is_offered_under_enable(phone):
    phone.route("**/api/**", lambda route: route.abort())
    phone.route("**/catalogue.json", without_other_lexicons)
    phone.goto("/#N3C0?time=60")
    expect(phone.get_by_text("anadrome lexicon get csw")).to_be_visible()
    expect(phone.get_by_text("rebuild the site")).to_be_visible()
    phone.get_by_role("button", name="Use ENABLE").tap()
    Table(phone).expect_board("ROILERFTAALOESOW")
    expect(phone).to_have_url(re.compile(r"#N3E0\?time=60$"))


def without_other_lexicons(route):
    catalogue = route.fetch().json()
    route.fulfill(json={**catalogue, "lexicons": catalogue["lexicons"][:1]})


def test_an_own_lexicon_is_found_by_its_hash_and_its_markup_shows_as_text(desktop):
    install_club(desktop, name="mine")
    table = Table(desktop, f"#N3X0?lexicon=theirs&hash={DIGEST[:12]}")
    expect(desktop).to_have_url(re.compile(rf"#N3X0\?lexicon=mine&hash={DIGEST[:12]}$"))
    table.type("loow")
    expect(table.verdict).to_contain_text(MARKUP)
    desktop.keyboard.press("=")
    expect(desktop.locator(".word-row")).to_contain_text(MARKUP)
    desktop.keyboard.type("?loow", delay=20)
    expect(desktop.locator(".sense")).to_have_text(MARKUP)
    expect(desktop.locator("img")).to_have_count(0)
