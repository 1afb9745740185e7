"""The app's database, seen from outside the app."""

import json
from operator import itemgetter
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.guessing import set_time

FIXTURES = Path(__file__).parents[1] / "fixtures"

_DONE = """const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});"""

_READ = f"""async () => {{ {_DONE}
    const database = await done(indexedDB.open("anadrome"));
    const names = [...database.objectStoreNames];
    const snapshot = database.transaction(names);
    const rows = await Promise.all(names.map((name) => done(snapshot.objectStore(name).getAll())));
    database.close();
    return JSON.stringify(Object.fromEntries(names.map((name, i) => [name, rows[i]])));
}}"""

_CREATE = f"""async (dump) => {{ {_DONE}
    const {{ name, version, stores }} = JSON.parse(dump);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {{
        for (const [name, {{ keyPath, indexes, rows }}] of Object.entries(stores)) {{
            const store = opening.result.createObjectStore(name, {{ keyPath }});
            for (const index of Object.entries(indexes)) store.createIndex(...index);
            for (const row of rows) store.put(row);
        }}
    }};
    (await done(opening)).close();
}}"""


def stored(page):
    """Every row, by store, once the writes that have begun are done."""
    return json.loads(page.evaluate(_READ))


def reload(page):
    """Lets the writes end first. A test can reload sooner after a move than any player could."""
    stored(page)
    page.reload()


def come_back(page, time, address=""):
    """Opens the app afresh, with the calendar stopped at that time."""
    if "#" in page.url:
        stored(page)
    page.goto("/api/about")
    set_time(page, time)
    page.goto(f"/#/{address}")


def create_database(page, blank="/api/about", version=1, **rows):
    """Makes a sample database for the app to migrate, with other rows in some stores."""
    dump = json.loads((FIXTURES / f"database-{version}.json").read_text())
    for store, replacement in rows.items():
        dump["stores"][store]["rows"] = replacement
    page.goto(blank)
    page.evaluate(_CREATE, json.dumps(dump))


def games_of(page, game="boggle"):
    """The records of one game that are not deleted, oldest first."""
    rows = [row for row in stored(page)["games"] if row["game"] == game]
    return sorted((row for row in rows if row["deletions"] % 2 == 0), key=itemgetter("start"))


def ratings_of(page):
    """Every rating that stands, oldest first, with its card's letters."""
    lines = [
        {**line, "letters": card["letters"]}
        for card in stored(page)["cards"]
        for line in card["log"]
        if "rating" in line and not line.get("undone")
    ]
    return sorted(lines, key=itemgetter("at"))


def deal_first(page, *letters, **schedule):
    """Gives a new profile a deck of these cards, which are due in this order."""
    card = {"lexicon": "enable", "ease": 2.5, "streak": 0, "ratings": 0, "rated": None, **schedule}
    cards = [card | {"letters": each, "due": due} for due, each in enumerate(letters, 1)]
    create_database(page, games=[], cards=cards, ratings=[], settings=[])


def import_backup(page, content):
    """Imports some text as a file, and returns the message that the page gives."""
    page.goto("/#/settings")
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Import").click()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content.encode()}
    choosing.value.set_files(file)
    return page.locator(".data-outcome")


def export_backup(page):
    page.goto("/#/settings")
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Export").click()
    return downloading.value.path().read_text()


def words_of(game):
    return [entry["word"] for entry in game["entries"]]


class Cards:
    """The trainer's screen."""

    def __init__(self, page, address="/#/train"):
        self.page = page
        self.tiles = page.locator(".train-tiles")
        self.counts = page.locator(".train-progress")
        self.words = page.locator(".train-group .word")
        page.goto(address)
        expect(self.tiles).to_be_visible()

    def letters(self):
        return "".join(sorted(self.tiles.text_content()))

    def rate(self, *ratings):
        """Turns and rates a card for each rating, by keyboard, and returns the cards' letters."""
        seen = []
        for rating in ratings:
            seen.append(self.letters())
            self.page.keyboard.press("Space")
            expect(self.words.first).to_be_visible()
            self.page.keyboard.press(str(rating))
            expect(self.tiles).to_be_visible()
        return seen
