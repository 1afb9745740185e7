import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The headless shell has no window of its own to draw, so it is the quickest.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]

# A full Chromium renders its address bar's pop-ups for each profile, which costs more than our
# page does. This list replaces Playwright's, so it repeats those of them that matter here.
UNWANTED = [
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"],
    *[
        "PaintHolding",
        "AimEnabled",
        "LensOverlay",
        "OptimizationHints",
        "NetworkTimeServiceQuerying",
    ],
]

# A made-up name for loopback. A page there is on plain HTTP, as it is for a phone on the network.
PLAIN_HOST = "kitchen.test"

ARGUMENTS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    f"--disable-features={','.join(UNWANTED)}",
]


@contextmanager
def launched():
    """The system's Chromium if it has one, or else Playwright's. It can reach only this machine."""
    path = next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *NAMES])), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
