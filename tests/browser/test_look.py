"""Every screen can be read and pressed on the smallest phone, either way up.

Each test plays through one part of the app, and calls `look` at each new screen.
Set ANADROME_SHOTS to a folder to have a picture of each.
"""

import os
import re

import pytest
from playwright.sync_api import expect

from anadrome import boggle
from tests.browser.accessibility import assert_accessible, layout_faults
from tests.browser.boggle import Table, choose, made_up_games
from tests.browser.guessing import best_guess, button, deal, guess, opened, visit
from tests.browser.stored import FIXTURES, create_database, deal_first, games_of
from tests.browser.together import SMALL_PHONE, Rooms

UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}

# A toast stays until the test ends it, however slow the machine is.
LASTING_TOASTS = """{
    const real = setTimeout;
    window.held = [];
    window.setTimeout = (run, ms) => (ms > 2000 ? -held.push(run) : real(run, ms));
}"""

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input:not(.switch *)")]
    .filter((each) => each.checkVisibility() && !each.closest(".word-on-board .board"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""

PLACES = """() => [...document.querySelectorAll(".bar, main > *")]
    .map((each) => each.getBoundingClientRect().toJSON())"""


class Walk:
    def __init__(self, page):
        self.page, self.faults = page, {}

    def look(self, selector, *, audit=False):
        """Waits for the selector, and notes the screen's faults both ways up.

        `audit` adds axe's rules in both themes, which are slow, and the size of the targets.
        """
        page = self.page
        expect(page.locator(selector).first).to_be_visible(timeout=20_000)
        is_upright = page.viewport_size == UPRIGHT
        for size in [UPRIGHT, SIDEWAYS] if is_upright else [SIDEWAYS, UPRIGHT]:
            page.set_viewport_size(size)
            place = f"{page.url.partition('#')[2][:20]} at {selector}, {size['width']} px"
            for fault in layout_faults(page):  # one example of each is enough
                self.faults.setdefault(fault.partition('"')[0], f"{place}: {fault}")
            if audit:
                page.emulate_media(color_scheme="light" if size == UPRIGHT else "dark")
                assert_accessible(page)
                assert page.evaluate(SMALL_TARGETS) == []
            if folder := os.environ.get("ANADROME_SHOTS"):
                page.screenshot(path=f"{folder}/{re.sub(r'[^A-Za-z0-9]+', '-', place)}.png")

    def go(self, address, selector, **options):
        visit(self.page, address)
        self.look(selector, **options)

    def tap(self, *names):
        for name in names:
            button(self.page, name).tap()

    def sheet(self, name, selector="dialog"):
        self.tap(name)
        self.look(selector)
        self.close()

    def close(self):
        self.tap("Close")
        self.page.wait_for_function("() => !history.state?.sheet")

    def toast(self):
        self.look(".toast")
        self.page.evaluate("held.splice(0).forEach((run) => run())")

    def stray_key(self):
        self.page.keyboard.press("7")
        self.toast()

    def stray_key_moves_nothing(self):
        before = self.page.evaluate(PLACES)
        self.page.keyboard.press("7")
        expect(self.page.locator(".toast")).to_be_visible()
        assert self.page.evaluate(PLACES) == before
        self.toast()


@pytest.fixture
def walk(new_profile):
    page = new_profile(**SMALL_PHONE).new_page()
    page.add_init_script(LASTING_TOASTS)
    walked = Walk(page)
    yield walked
    if walked.faults:
        pytest.fail("\n".join(walked.faults.values()), pytrace=False)


def test_each_kind_of_fault_is_caught(phone):
    sound = "<meta name=viewport content='width=device-width'><button>Play</button><p>Anadromes"
    for style, faults in [
        ("", []),
        ("p { font-size: 11px }", ['Text of 11.0 px: p "Anadromes"']),
        ("p::after { content: '7'; font-size: 9px }", ['Text of 9.0 px: p ""7""']),
        ("p { width: 2em; overflow: hidden }", ['Clipped by p: p "Anadromes"']),
        ("p { height: 0.5em; overflow: clip }", ['Clipped by p: p "Anadromes"']),
        ("button { width: 1em; padding: 0 }", ['Clipped by button: button "Play"']),
        ("p { width: 2em; overflow-wrap: anywhere }", ['Broken word: p "Anadromes"']),
        ("p { position: fixed; inset: 0; margin: 0 }", ['Covered by p: button "Play"']),
    ]:
        phone.set_content(f"<style>{style}</style>{sound}")
        assert layout_faults(phone) == faults


def test_boggle(walk):
    page = walk.page
    create_database(page, games=made_up_games(3), settings=[])
    walk.go("settings", "#game-id", audit=True)
    choose(page, "Display", "Full")
    walk.sheet("Type a board", "dialog textarea")
    walk.sheet("Language: English", "dialog [aria-pressed]")

    table = Table(page, "#N3E0?score=9")
    table.type("wolr", "wools")
    page.keyboard.type("far")
    walk.look(".tile.on", audit=True)
    table.timer.tap()
    walk.look(".pause-menu")
    table.score.tap()
    page.get_by_role("button", name="Possible").tap()
    page.locator(".word-row").nth(1).tap()
    walk.look(".word-on-board .tile.on", audit=True)

    table = Table(page, f"#B4E0?board={'/'.join(['STARLINE', 'ENDGAMES'] * 4)}")
    page.keyboard.type("starline")
    walk.look(".tile.on")
    page.keyboard.press("Enter")
    visit(page, "play/new")
    walk.toast()

    Table(page, "#/play/puzzle")
    walk.look(".words-left")
    table.play(games_of(page)[-1]["required"].split()[0])
    walk.tap("Hint", "Count the words")
    walk.look("dialog")
    walk.close()
    table.timer.tap()
    walk.tap("Finish")
    walk.look(".time-up a")
    page.get_by_role("link", name="Results").tap()
    walk.look(".rank")
    walk.go("define/teas", ".sense", audit=True)
    walk.go("define/s*ing", "dialog .chip")


def test_the_pages_of_a_stored_history_and_a_notice(walk):
    page = walk.page
    create_database(page, version=2, games=made_up_games(3))
    walk.go("", ".today[aria-busy=false]", audit=True)
    walk.go("help", ".keys", audit=True)
    walk.go("stats", ".bests", audit=True)
    walk.go("stats/anagram", "tbody", audit=True)
    walk.go("score", ".game-card")
    visit(page, "score/wordle")
    expect(page.get_by_role("heading", name="Wordle history")).to_be_visible()
    button(opened(page.get_by_role("article").first), "Delete").tap()
    walk.toast()
    walk.go("table", "text=Check a word")
    walk.go("table/results", ".result-columns")
    walk.go("nowhere", ".empty")
    page.goto("#N3FR7")
    walk.look(".empty button")

    page.add_init_script("navigator.standalone = false")  # as in Safari, which brings a notice
    visit(page, "wordle")
    page.reload()
    walk.look("#app:has(.keyboard) .data-notice")
    visit(page, "train")
    page.locator(".train-front").tap()
    walk.look(".train-ratings")
    walk.sheet("What to do", "dialog button:text('Export')")


def test_the_trainer(walk):
    page = walk.page
    deal_first(page, "AEST", "AEINRST", "hooks CARE CARES SCARE")
    walk.go("train/placement", ".placement-words")
    walk.go("train", ".train-tiles")
    page.keyboard.press("Space")
    walk.look(".train-ratings")
    page.keyboard.press("g")
    walk.look("dialog")
    walk.close()
    page.keyboard.press("1")
    walk.tap("Type answers")
    page.get_by_role("textbox").press_sequentially("retains nastier7 ")
    walk.look(".train-typing .chip")
    walk.go("train/review", ".train-reviewed")
    walk.go("train/drill/hooks", ".drill-blanks")
    walk.stray_key()
    walk.tap("Show me")
    walk.look(".drill-blanks .missed")
    walk.go("train/progress", "text=Cards a day")


def test_wordle(walk):
    page = walk.page
    deal(page, "wordle", "TASTE")
    visit(page, "wordle")
    guess(page, "THESE")
    walk.look("text=only one E")
    walk.stray_key_moves_nothing()
    walk.sheet("Options")
    walk.sheet("Give up")
    walk.tap("Hint", "Give me a nudge", "Show the best guess")
    walk.look("text=Try TASTE")
    walk.close()
    guess(page, "TASTE")
    walk.look(".ending")
    walk.sheet("Your record", ".record-bars")
    page.locator(".ending").get_by_role("link", name="Review").tap()
    page.locator("li summary").first.tap()
    walk.look("figure")

    visit(page, "wordle/assist")
    page.get_by_label("Your guess", exact=True).fill("crane")
    walk.tap("Add this guess")
    walk.look("text=They match")
    walk.tap("They match")
    best_guess(page).wait_for()
    page.get_by_text("Compare the best guesses").tap()
    walk.look("details[open] button")


def test_jotto(walk):
    page = walk.page
    deal(page, "jotto", "SMILE")
    walk.go("jotto", ".jotto-setup")
    walk.tap("Start")
    guess(page, "GLASS")
    walk.look(".jotto-question")
    walk.tap("1 jot")
    walk.look(".keyboard")
    walk.stray_key_moves_nothing()
    walk.tap("Scratch pad")
    walk.look(".marking")
    walk.tap("Scratch pad")
    guess(page, "SMILE")
    walk.look(".ending")
    page.locator(".ending").get_by_role("link", name="Review").tap()
    walk.look("li summary")
    visit(page, "jotto/assist")
    page.get_by_label("Your guess", exact=True).fill("cared")
    page.keyboard.type("\n0elbow\n", delay=20)
    walk.look("text=That was the word")
    walk.tap("That was the word")
    walk.look(".conflict")


def test_hangman_and_set_words(walk):
    page = walk.page
    visit(page, "setwords/hangman")
    page.get_by_label("A word, or a list").fill("strawberry pie: It is baked in summer\notter")
    walk.look("text=STRAWBERRY PIE")
    walk.tap("Make the link")
    walk.look(".qr-code")
    page.get_by_role("link", name="Play it on this device").tap()
    walk.tap("Q", "R")
    walk.look(".set-clue")
    walk.stray_key_moves_nothing()
    page.keyboard.type("stawbeypi")
    walk.look(".ending")
    walk.tap("Next word", "Give up", "Show the word", "See how you did")
    walk.look(".set-summary")

    walk.go("hangman", ".keyboard")
    walk.sheet("Options")
    walk.tap("Give up", "Show the word")
    walk.look(".ending")
    walk.go("hangman/mine", "text=I have one")
    walk.tap("I have one")
    walk.look(".hang-letter:not(:empty)")
    visit(page, "hangman/assist")
    walk.tap("E", "Give me a nudge", "Show the best guess")
    walk.look(".hang-letter:not(:empty)")
    walk.tap("Clear")
    walk.toast()
    walk.go("hangman/friend", "text=Invite a friend")
    walk.tap("Invite a friend")
    walk.look(".qr-code")
    with page.context.browser.new_page() as friend:
        friend.goto(page.get_by_label("Invitation link").input_value())
        walk.look("text=Your turn")


def test_playing_together(walk):
    page = walk.page
    rooms = Rooms(page)
    walk.go("together", "text=Round a table")
    page.goto((FIXTURES / "challenge-1.txt").read_text().strip())
    walk.look("text=Ann scored")

    walk.go("room", "text=Open a room")
    page.get_by_label("Your name").fill("Ann")
    walk.tap("Open a room")
    code = page.locator(".room-code").inner_text()
    for name in ["Bartholomew", "Christopher", "Wilhelmina"]:
        rooms.join(code, name)
    walk.look("text=Wilhelmina")
    walk.tap("Start")
    walk.look("text=Get ready")
    rooms.skip(3)
    expect((table := Table(page)).tiles).to_have_count(16, timeout=10_000)
    board = "".join(table.tiles.all_text_contents()).replace("Qu", "Q")
    table.type(boggle.solve(board).words[0].word)
    walk.look(".found-words")
    rooms.skip(180)
    walk.look("text=Waiting a moment")
    rooms.skip(20)
    walk.look(".result-columns")
    walk.sheet("Players", ".qr-code")
