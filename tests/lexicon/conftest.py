import pytest

from tests.lexicon.hosts import hosting


@pytest.fixture
def host(home, monkeypatch):
    """A package index on loopback, and an empty home to fetch into."""
    with hosting(monkeypatch) as host:
        yield host
