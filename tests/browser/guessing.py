"""Driving the Wordle and Jotto pages."""

from playwright.sync_api import expect

from anadrome.guessing.puzzles import puzzle_code

COMPILING = 120_000  # milliseconds for a server's first search, on a busy machine


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def visit(page, address):
    page.set_default_timeout(COMPILING)
    page.goto(f"/#/{address}")


def deal(page, secret):
    """Fixes the secret of every random puzzle."""
    page.route("**/puzzle", lambda route: route.fulfill(json={"puzzle": puzzle_code(secret)}))


def see(page, text):
    page.get_by_text(text).first.wait_for()


def guess(page, word, *, touch=False):
    """Sends a guess, and waits until the page has taken it."""
    page.get_by_label("Your guess: empty").wait_for()
    enter(page, word, touch=touch)
    expect(page.get_by_label(f"Your guess: {' '.join(word)}")).to_have_count(0, timeout=COMPILING)


def enter(page, word, *, touch=False):
    keyboard = page.get_by_role("group", name="Keyboard")
    for key in [*word, "Enter"]:
        if touch:
            keyboard.get_by_text(key, exact=True).tap()
        else:
            page.keyboard.press(key)


def record(page):
    """The figures in the record, and the wins in each bar that has any."""
    button(page, "Your record").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_text("Best streak").wait_for()
    figures = sheet.get_by_role("definition").all_inner_texts()
    bars = [bar.get_attribute("aria-label") for bar in sheet.locator(".record-bars li").all()]
    button(page, "Close").click()
    return figures, [bar for bar in bars if not bar.endswith(" 0 wins")]
