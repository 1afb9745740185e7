import pytest

from tests.browser.chromium import launched
from tests.browser.waiting import wait_until_prepared
from tests.servers import serving

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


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

    def make(**options):
        usual = {"base_url": server, "service_workers": "block", "reduced_motion": motion}
        profile = browser.new_context(**{**usual, **options})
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
def desktop(new_profile):
    return new_profile(**DESKTOP).new_page()
