import os
from importlib import import_module

import pytest
from filelock import FileLock

from anadrome.site import write_site
from tests.browser.chromium import launched
from tests.browser.languages import choose_language, install_small
from tests.browser.static import hosting, wait_until_copied
from tests.browser.waiting import wait_until_prepared
from tests.homes import move_home
from tests.servers import serving

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# A test taps faster than a person can, and the app would take two of its taps in one place for a
# double tap, and so with Enter. This dates each press a second after the last, so no test waits.
UNHURRIED = """{
    let taps = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => taps++, true);
    for (const { prototype } of [PointerEvent, KeyboardEvent])
        Object.defineProperty(prototype, "timeStamp", {
            get() { return Reflect.get(Event.prototype, "timeStamp", this) + 1000 * taps; },
        });
}"""

# Most tests quote ENABLE's boards and words. This is what "Use ENABLE instead" stores for `en`.
ON_ENABLE = """try {
    localStorage[`anadrome/declined/1${location.pathname.replace(/[^/]*$/, "")}`] ??= "en";
} catch {}"""

# Definitions are nine tenths of the offline copy's files. This takes them out of the catalogue.
NO_DEFINITIONS = """{
    const json = Response.prototype.json;
    Response.prototype.json = async function () {
        const found = await json.call(this);
        if (found?.credits) for (const lexicon of found.lexicons) lexicon.definitions = [];
        return found;
    };
}"""


@pytest.fixture(scope="session")
def server():
    with serving() as address:
        wait_until_prepared(address)
        yield address


@pytest.fixture(scope="package")
def browser():
    with launched() as chromium:
        yield chromium


@pytest.fixture
def motion():
    """Drawing each frame in software is slow, so only some modules ask for the animations."""
    return "reduce"


@pytest.fixture
def new_profile(browser, server, motion):
    """Makes empty browser profiles. An uncaught error in any of their pages fails the test.

    Their new games use ENABLE, unless `on_enable` is false. Without `definitions`, their offline
    copy is quick to make.
    """
    profiles, errors = [], []

    def make(*, unhurried=True, on_enable=True, definitions=True, **options):
        usual = {"base_url": server, "service_workers": "block", "reduced_motion": motion}
        profile = browser.new_context(**{**usual, **options})
        if unhurried:
            profile.add_init_script(UNHURRIED)
        if on_enable:
            profile.add_init_script(ON_ENABLE)
        if not definitions:
            profile.add_init_script(NO_DEFINITIONS)
        profile.on("weberror", lambda error: errors.append(error.error))
        profiles.append(profile)
        return profile

    yield make
    for profile in profiles:
        profile.close()
    assert not errors


@pytest.fixture
def phone(new_profile):
    return new_profile(**PHONE).new_page()


@pytest.fixture
def other_phone(new_profile):
    return new_profile(**PHONE).new_page()


@pytest.fixture
def desktop(new_profile):
    return new_profile(**DESKTOP).new_page()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """A host's folder with a static site at /games/words/. It has small `es` and `ru` lexicons."""
    top = tmp_path_factory.getbasetemp()
    folder = (top.parent if "PYTEST_XDIST_WORKER" in os.environ else top) / "host"
    with FileLock(folder.with_suffix(".lock")):  # the first worker writes it for all of them
        if not (folder / "games" / "words" / "sw.js").exists():
            write_small_site(folder / "games" / "words", tmp_path_factory.mktemp("lists"))
    return folder


def write_small_site(folder, lists):
    with pytest.MonkeyPatch.context() as patch:
        move_home(patch, lists / "home")
        # In so small a list every word counts as valuable, and close estimates would take minutes.
        patch.setattr(import_module("anadrome.boggle.chances"), "_FINE", 0.04)
        for code in "es", "ru":
            install_small(lists, code)
        write_site(folder, lexicons=["es", "ru"])


@pytest.fixture(scope="session")
def site(site_folder):
    """That site's address, for `new_profile(base_url=site)`."""
    with hosting(site_folder) as host:
        yield f"{host}/games/words/"


@pytest.fixture(scope="package")
def visited_profile(browser, site_folder):
    """A phone that tried each language of that site once, and has had no network since."""
    with hosting(site_folder) as host:
        profile = browser.new_context(**PHONE, base_url=f"{host}/games/words/")
        profile.add_init_script(UNHURRIED + ON_ENABLE)
        profile.grant_permissions(["clipboard-read", "clipboard-write"])
        with profile.new_page() as page:
            for code in "es", "ru":
                choose_language(page, code)
                wait_until_copied(page, [code])
            wait_until_copied(page, ["enable", "en", "es", "ru"])
            profile.new_cdp_session(page).send("Network.clearBrowserCache")
    profile.set_offline(True)
    yield profile, host
    profile.close()


@pytest.fixture
def offline(visited_profile, motion):
    """A page of that phone, with no games stored. Its addresses are relative, like `#/wordle`.

    It plays in English, until `choose_language(offline, "es")`.
    """
    profile, origin = visited_profile
    errors = []
    with profile.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.emulate_media(reduced_motion=motion)
        stores = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
        profile.new_cdp_session(page).send("Storage.clearDataForOrigin", stores)
        yield page
    assert not errors
