import pytest

from anadrome.site import write_site
from tests.browser.chromium import launched
from tests.browser.static import hosting, wait_until_offline_ready
from tests.browser.waiting import wait_until_prepared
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
    """Makes empty browser profiles. An uncaught error in any of their pages fails the test."""
    profiles, errors = [], []

    def make(*, unhurried=True, **options):
        usual = {"base_url": server, "service_workers": "block", "reduced_motion": motion}
        profile = browser.new_context(**{**usual, **options})
        if unhurried:
            profile.add_init_script(UNHURRIED)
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


@pytest.fixture(scope="package")
def visited_profile(browser, tmp_path_factory):
    """A phone that visited a static site under a sub-path once, and has had no network since."""
    folder = tmp_path_factory.mktemp("host")
    write_site(folder / "games" / "words", lexicons=[])
    with hosting(folder) as host:
        profile = browser.new_context(**PHONE, base_url=f"{host}/games/words/")
        profile.add_init_script(UNHURRIED)
        profile.grant_permissions(["clipboard-read", "clipboard-write"])
        with profile.new_page() as page:
            page.goto("#/")
            wait_until_offline_ready(page)
            profile.new_cdp_session(page).send("Network.clearBrowserCache")
    profile.set_offline(True)
    yield profile, host
    profile.close()


@pytest.fixture
def offline(visited_profile, motion):
    """A page of that phone, with no games stored. Its addresses are relative, like `#/wordle`."""
    profile, origin = visited_profile
    errors = []
    with profile.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.emulate_media(reduced_motion=motion)
        stores = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
        profile.new_cdp_session(page).send("Storage.clearDataForOrigin", stores)
        yield page
    assert not errors
