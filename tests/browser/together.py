"""Players with phones of their own, on plain HTTP, and the results that they see."""

from playwright.sync_api import expect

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
