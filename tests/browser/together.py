"""Players with phones of their own, on plain HTTP, and the results that they see."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from anadrome.boggle.room import BoggleRoom
from anadrome.rooms.lobby import Lobby
from tests.browser.chromium import PLAIN_HOST
from tests.browser.stored import create_database

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


def new_player(new_profile, server, **settings):
    page = new_profile(**SMALL_PHONE, base_url=server.replace("localhost", PLAIN_HOST)).new_page()
    if settings:
        rows = [{"name": name, "value": value, "changed": 1} for name, value in settings.items()]
        create_database(page, games=[], settings=rows, cards=[], ratings=[], results=[], slots=[])
    return page


def shared_by(page, name=None):
    """Taps Share, and returns its message. Plain HTTP has no clipboard, so a prompt shows it."""
    assert page.evaluate("[navigator.clipboard, navigator.share, crypto.randomUUID]") == [None] * 3
    page.evaluate("window.shared = undefined; void (window.prompt = (_, text) => (shared = text))")
    page.get_by_role("button", name="Share", exact=True).tap()
    if name:
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Share the link").tap()
    return page.evaluate("shared")


def rows_of(page, table="Scores"):
    rows = page.get_by_role("table", name=table).locator("tbody tr")
    expect(rows.first).to_be_visible(timeout=15_000)
    return [tuple(row.split("\t")) for row in rows.all_inner_texts()]


def column_of(page, name):
    """A player's words: those that score, and those that are struck out."""
    column = page.get_by_role("region", name=f"Words by {name}")
    scoring = column.locator("button:not(:has(s))").all_text_contents()
    return [word.split()[0] for word in scoring], column.locator("s").all_text_contents()


class Network:
    """Stands between a page and the server, so that a test can cut the page off."""

    def __init__(self, page):
        self.is_up, self.sockets = True, []
        page.route_web_socket(re.compile("/rooms/"), self._open)

    def _open(self, socket):
        if self.is_up:
            self.sockets += [socket, socket.connect_to_server()]
        else:
            socket.close()

    def cut(self):
        self.is_up = False
        for socket in self.sockets:
            socket.close()


class Rooms:
    """The server's rooms, run inside the test so that it can move their clock or restart them."""

    def __init__(self, *pages):
        self.now, self.sockets, self.outbox = 0, [], []
        self.restart()
        for page in pages:
            page.route_web_socket(re.compile("/rooms/"), self._open)

    def restart(self):
        self.lobby = Lobby({"boggle": BoggleRoom})
        while self.sockets:
            self.sockets.pop().close()

    def skip(self, seconds):
        self.now += seconds
        self.lobby.tick(self.now)
        while self.outbox:
            socket, frame = self.outbox.pop(0)
            socket.send(json.dumps(frame))

    def join(self, code, name):
        """Seats a player who has no page, and plays no word."""
        token = name.ljust(16, "-")
        frame = {"action": "join", "game": "boggle", "code": code, "name": name, "token": token}
        self._receive(lambda _: None, json.dumps(frame))

    def _receive(self, client, text):
        with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop
            thread.submit(asyncio.run, self.lobby.receive(client, text, self.now)).result()
        self.skip(0)

    def _open(self, socket):
        def client(frame):
            self.outbox.append((socket, frame))

        self.sockets.append(socket)
        socket.on_message(lambda text: self._receive(client, text))
        socket.on_close(lambda *_: self.lobby.disconnect(client, self.now))
