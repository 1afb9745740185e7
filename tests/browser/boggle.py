"""Plays Boggle in a page as a person would, and makes up a history to look back on."""

import random
import re
from functools import cache
from itertools import pairwise

from playwright.sync_api import expect

from anadrome import boggle
from tests.browser.stored import create_database

DAY = 24 * 60 * 60 * 1000


class Table:
    """The play screen. N3E0 is ROIL / ERFT / AALO / ESOW, with its tiles counted from 0."""

    def __init__(self, page, link=None):
        self.page = page
        self.tiles = page.locator(".tray button.tile")
        self.timer = page.get_by_role("timer")
        self.score = page.locator(".score-button")
        self.verdict = page.locator(".verdict")
        self.draft = page.get_by_label("Type a word")
        self._devtools = page.context.new_cdp_session(page)
        if link is not None:
            page.goto(f"/{link}")
            expect(self.tiles.first).to_be_visible()
            # Until the next game is in the address, the board on show may be the last one's.
            page.wait_for_function("() => history.state?.game || location.hash.startsWith('#/')")

    def expect_board(self, letters):
        expect(self.tiles).to_have_text([letter.replace("Q", "Qu") for letter in letters])

    def expect_board_of(self, game_id):
        self.expect_board(boggle.roll(game_id).tiles)

    def type(self, *words):
        for word in words:
            self.page.keyboard.type(word)
            self.page.keyboard.press("Enter")

    def play(self, *words):
        """Types valid words, and waits until they count."""
        self.type(*words)
        expect(self.page.locator(".found-words")).to_contain_text(words[-1].upper())

    def finish(self):
        self.page.keyboard.press("Escape")
        self.page.get_by_role("button", name="Finish").click()
        self.page.locator(".time-up a").click()
        expect(
            self.page.get_by_role("heading", name=re.compile("^(Score|Results)$"))
        ).to_be_visible()

    def centres(self, *tiles, off=(0, 0)):
        return [centre(self.tiles.nth(tile), off) for tile in tiles]

    def touch(self, points, *, lift=True):
        """Real touch events through the points, with one more halfway between each two."""
        self._send_touch("touchStart", points[0])
        for (x, y), (u, v) in pairwise(points):
            self._send_touch("touchMove", ((x + u) / 2, (y + v) / 2))
            self._send_touch("touchMove", (u, v))
        if lift:
            self.lift()

    def lift(self):
        self._send_touch("touchEnd")

    def drag(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def _send_touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def press(page, *keys):
    """Playwright's keyboard has only the keys of a US one."""
    for key in keys:
        page.locator("body").dispatch_event("keydown", {"key": key})


def open_board(page, address):
    table = Table(page)
    page.goto(address)
    expect(table.tiles.first).to_be_visible()
    return table


def stop_time(page):
    """From now on the page's clock moves only when the test moves it."""
    page.clock.install(time=1_800_000_000)
    page.clock.pause_at(1_800_000_100)


def centre(element, off=(0, 0)):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2 + off[0], box["y"] + box["height"] / 2 + off[1]


def choose(page, setting, option):
    page.get_by_role("group", name=setting).get_by_role("radio", name=option, exact=True).click()


def history_of(page):
    """Opens History, and returns its cards."""
    page.goto("/#/score")
    return page.get_by_role("article")


def figures(page):
    """Every labelled figure on the page."""
    labels, values = (page.locator(f".figures {tag}").all_text_contents() for tag in ["dt", "dd"])
    return dict(zip(labels, values, strict=True))


def made_up_games(count, *, rules="N3E", boards=None):
    """Stored games of a player who gets better, oldest first, on so many different boards."""
    chance = random.Random(1)
    return [
        _game(f"{rules}{n % (boards or count)}", n, 0.1 + 0.15 * n / count, chance)
        for n in range(count)
    ]


def store_games(page, games):
    """Gives a new profile these games, and nothing else."""
    create_database(page, games=games, settings=[], cards=[], ratings=[], results=[], slots=[])


@cache
def _solved(game_id):
    solution = boggle.solve(boggle.roll(game_id), min_length=int(game_id[1]))
    return str(solution.board), sorted(find.word for find in solution.words)


def _game(game_id, number, skill, chance):
    board, words = _solved(game_id)
    start = 1_750_000_000_000 + number * DAY // 4
    found = [word for word in words if chance.random() < skill * (3 / len(word)) ** 2][:60]
    total = sum(map(boggle.word_points, words))
    return {
        "key": f"{start}-{game_id}",
        "id": game_id,
        "lexicon": "enable",
        "edition": "",
        "board": board,
        "typed": False,
        "solution": " ".join(words),
        "goals": {grade: total * fifths // 5 for fifths, grade in enumerate("DCBAS", 1)},
        "start": start,
        "seconds": 180,
        "elapsed": 180_000,
        "entries": [
            {"word": word, "at": start + n, "points": boggle.word_points(word), "overtime": False}
            for n, word in enumerate(found)
        ],
        "assisted": False,
        "rival": None,
    }
