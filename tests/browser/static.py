"""The app as a static site, on a plain file server and with no network at all."""

import re
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

SLOW = 120_000  # ms for the whole download, on a busy machine

# Puts some bytes in the offline copy under a file's name, or else reads what is there.
KEPT = """async ([file, bytes]) => {
    const folder = new URL("/data/1/", location).href;
    const store = await caches.open(`anadrome ${folder}`);
    if (bytes) return store.put(folder + file, new Response(new Uint8Array(bytes)));
    return (await (await store.match(folder + file)).blob()).size;
}"""

COPIED = """async () => {
    const store = await caches.open(`anadrome ${new URL("data/1/", document.baseURI)}`);
    return (await store.keys()).map(({ url }) => url.split("/").at(-1));
}"""


def wait_until_offline_ready(page):
    expect(page.get_by_text("Ready to work offline", exact=True)).to_be_visible(timeout=SLOW)


def copied(page):
    """The names of the files in the offline copy of the page's site."""
    return set(page.evaluate(COPIED))


def wait_until_copied(page, lexicons):
    """Waits until the app's code and those lexicons are in the offline copy."""
    rows = page.request.get("data/1/catalogue.json").json()["lexicons"]
    files = [name for row in rows if row["name"] in lexicons for name in row["definitions"]]
    wait_for(page, f"({COPIED})().then((kept) => {files}.every((name) => kept.includes(name)))")
    page.goto("#/settings")
    expect(page.get_by_text("work offline on this device")).to_be_visible(timeout=SLOW)


def wait_for(page, condition):
    deadline = time.monotonic() + SLOW / 1000
    while not page.evaluate(f"async () => {condition}"):
        assert time.monotonic() < deadline, condition
        page.wait_for_timeout(200)  # a closer watch slows the copying that it waits for


def rebuild(site):
    """Makes a new build of a site: every script has another name, and the old ones are gone."""
    for path in [*site.glob("assets/*.js"), site / "index.html", site / "sw.js"]:
        text = re.sub(r"(-[\w-]{8})\.js\b", r"\1-new.js", path.read_text("utf-8"))
        text = re.sub(r'(index\.html",revision:")', r"\1new", text)
        path.unlink()
        renamed = path.with_stem(f"{path.stem}-new") if path.parent.name == "assets" else path
        renamed.write_text(text, "utf-8")


def is_new_build(page):
    return page.locator("script[type=module]").get_attribute("src").endswith("-new.js")


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as host:
        Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield f"http://localhost:{host.server_port}"
        finally:
            host.shutdown()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *details):
        pass
