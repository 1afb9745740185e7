import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.browser.guessing import button, enter, history, resume, see
from tests.browser.static import COPIED, wait_for, wait_until_copied
from tests.browser.stored import reload

PASTED = """Word\tClue
otter\tIt floats on its back
Café\t<b>Coffee</b>\u202e is served here
moon\tIt shines at night
Zorblat\t"A new word, made up"
elephant
Priya\tA name
garden
kite
blanket
rhythm
"""
TYPED = [line.split("\t")[0] for line in PASTED.splitlines()[1:]]
SECRETS = [word.upper().replace("É", "E") for word in TYPED]


def type_list(page, text):
    page.get_by_label("A word, or a list").fill(text)


def make_link(page):
    """The part of the link from its # on."""
    button(page, "Make the link").tap()
    return "#" + page.get_by_label("Invitation link").input_value().partition("#")[2]


def name_of(game, link):
    return f"{game.title()} list {1000 + int(link[-4:], 36) % 9000}"


def solve(page, game, secret):
    page.get_by_role("group", name="Keyboard").wait_for()
    if game == "wordle":
        enter(page, secret)
    else:
        page.keyboard.type(secret)


def send(maker, game):
    maker.goto(f"#/setwords/{game}")
    type_list(maker, PASTED)
    see(maker, "“Word, Clue” was read as a heading")
    expect(maker.get_by_label("Words read").locator("b")).to_have_text(TYPED)
    see(maker, "played as CAFE")
    return make_link(maker)


def play_through(pupil, game, link):
    pupil.goto(link)
    for number, secret in enumerate(SECRETS, 1):
        see(pupil, f"Word {number} of 10")
        if number == 2:
            clue = pupil.locator(".set-clue").text_content()
            assert clue.endswith("<b>Coffee</b> is served here")
            assert_accessible(pupil)
        if number == 3:
            pupil.get_by_role("group", name="Keyboard").wait_for()
            enter(pupil, "MOAT") if game == "wordle" else pupil.keyboard.type("Q")
            button(pupil, "Give up").wait_for()
            reload(pupil)
            pupil.goto("#/")
            pupil.goto(link)
            button(pupil, "Give up").tap()
            button(pupil, "Show the word").tap()
        else:
            solve(pupil, game, secret)
        expect(pupil.locator(".ending-secret")).to_contain_text(TYPED[number - 1])
        button(pupil, "Next word" if number < 10 else "See how you did").tap()
    see(pupil, "9 of 10 solved")
    expect(pupil.get_by_label("Results").locator("b")).to_have_text(TYPED)
    reload(pupil)
    button(pupil, "Share").tap()
    assert_accessible(pupil)
    shared = pupil.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"{name_of(game, link)}: 9 of 10 solved\n🟩 1. Won")
    assert re.search(r"⬛ 3\. Lost.* \(It shines at night\)\n", shared)
    assert not any(secret in shared.removesuffix(link).upper() for secret in SECRETS)
    assert shared.endswith(link)
    button(pupil, "Tell the setter what I missed").tap()
    told = pupil.evaluate("navigator.clipboard.readText()")
    assert told == shared.replace("It shines at night", "moon")
    pupil.get_by_role("link", name="Play again").tap()
    see(pupil, "Word 1 of 10")


def test_a_list_of_ten_is_played_to_its_end_in_hangman(new_profile, site, offline):
    link = send(new_profile(**PHONE, base_url=site).new_page(), "hangman")
    play_through(offline, "hangman", link)
    offline.get_by_role("group", name="Keyboard").wait_for()
    offline.keyboard.type("T")
    card = history(offline, "Hangman").first
    expect(card).to_contain_text("Hangman, from a list")
    resume(card)
    see(offline, "It floats on its back")
    see(offline, "Yes, T is there")


def test_a_list_of_ten_is_played_to_its_end_in_wordle(offline, new_profile, site):
    link = send(offline, "wordle")
    profile = new_profile(**PHONE, base_url=site, service_workers="allow", definitions=False)
    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    # Opening the list fetches the words of each of its lengths.
    (pupil := profile.new_page()).goto(link)
    see(pupil, "Word 1 of 10")
    games = pupil.request.get("data/1/catalogue.json").json()["games"]
    files = [games[f"wordle{length}"][0] for length in (4, 6, 7, 8)]
    wait_for(pupil, f"({COPIED})().then((kept) => {files}.every((name) => kept.includes(name)))")
    wait_until_copied(pupil, [])
    profile.set_offline(True)
    play_through(pupil, "wordle", link)


def test_entries_that_do_not_suit_are_named_and_a_list_is_kept(offline):
    page = offline
    page.goto("#/hangman/friend")
    see(page, "Set words for a friend")
    page.get_by_role("link", name="Set words").tap()
    type_list(page, "1. cat\n2. ice cream: cold\n3. otter")
    page.get_by_label("Wordle").check()
    expect(page.get_by_role("link", name="Back")).to_have_attribute("href", "#/wordle")
    rows = page.get_by_label("Words read").get_by_role("listitem")
    expect(rows).to_contain_text(["4 letters or more", "one word", "otter"])
    expect(button(page, "Make the link without the 2 words marked")).to_be_enabled()
    assert_accessible(page)
    page.get_by_label("Hangman").check()
    link = make_link(page)
    expect(page.get_by_label("QR code of the link")).to_be_visible()
    button(page, "Close").tap()
    type_list(page, "cat\n" * 51)
    see(page, "50 words at most")
    reload(page)
    button(page, "Delete cat and 2 more").tap()
    button(page, "Undo").tap()
    button(page, "Edit cat and 2 more").tap()
    expect(page.get_by_label("A word, or a list")).to_have_value("cat\nice cream: cold\notter")
    button(page, f"{name_of('hangman', link)}: cat and 2 more").tap()
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile(f"{re.escape(link)}$"))
    button(page, "Close").tap()
    type_list(page, f"otter: {'long ' * 19}\n" * 20)
    make_link(page)
    see(page, "too long for a QR code")
    page.goto(link[:-1])
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_hangman_plays_a_language_that_the_site_lacks_and_wordle_says_so(offline):
    page = offline
    page.goto("#/together")
    page.get_by_role("link", name="Set words").tap()
    page.get_by_label("Wordle").check()
    expect(page.get_by_role("link", name="Back")).to_have_attribute("href", "#/together")
    page.get_by_label("Language").select_option("Polish")
    type_list(page, "żółw")
    see(page, "Wordle needs Polish words")
    page.get_by_label("Hangman").check()
    link = make_link(page)
    page.get_by_role("link", name="Play it on this device").tap()
    for letter in "ŻÓŁW":
        button(page, letter).tap()
    see(page, "Flawless")
    page.goto(link.replace("hangman", "wordle"))
    expect(page.get_by_role("heading", name=re.compile("Polish"))).to_be_visible()
