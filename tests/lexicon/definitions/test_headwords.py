import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from anadrome.lexicon import sources
from anadrome.lexicon.definitions import define, headwords, prepare
from anadrome.runtime.errors import UnavailableError
from tests.lexicon.definitions.made_up import write_webster, write_wordnet

WRITERS = {
    sources.WORDNET: lambda: write_wordnet(("n", "skiff", "a small boat")),
    sources.WEBSTER: lambda: write_webster(("coble", "n.", "A flat boat.")),
}


@pytest.fixture
def online(home, monkeypatch):
    """The set of sources that can be fetched."""
    reachable = set(WRITERS)

    def fetch(source):
        if not sources.is_fetched(source):
            if source not in reachable:
                raise UnavailableError("No network.")
            WRITERS[source]()
        return source.folder

    monkeypatch.setattr(sources, "fetch", fetch)
    return reachable


def stored(home):
    [path] = home.glob("cache/definitions-*.npz")
    return path


def skiff():
    return headwords.load_headwords().reader()("SKIFF").meanings[0].texts


def test_with_no_network_it_carries_on_says_so_once_and_tries_again(online, home, caplog):
    online.clear()
    assert define("oes").source == "model-written"
    assert define("skiff") is None
    assert [record.message for record in caplog.records] == [
        "Definitions from WordNet are missing for now. No network.",
        "Definitions from Webster 1913 are missing for now. No network.",
    ]
    editions = [prepare()]
    for source in (sources.WEBSTER, sources.WORDNET):
        online.add(source)
        editions.append(prepare())
    assert [e.missing for e in editions] == [("WordNet", "Webster 1913"), ("WordNet",), ()]
    assert len({edition.key for edition in editions}) == 3
    assert (define("skiffs").root, define("coble").source) == ("SKIFF", "Webster 1913")
    assert "A made-up licence." in editions[-1].credits
    assert stored(home), "the partial caches are gone"


def test_the_sources_are_read_once_however_many_ask(online, monkeypatch):
    for write in WRITERS.values():
        write()
    made, make = [], headwords._make
    monkeypatch.setattr(headwords, "_make", lambda folders: made.append(1) or make(folders))
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: skiff(), range(3))) == [["a small boat"]] * 3
    assert made == [1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[:-99],
        lambda whole: whole[:999] + b"???" + whole[1002:],
    ],
    ids=["empty", "cut", "overwritten"],
)
def test_a_damaged_cache_heals(online, home, damage):
    skiff()
    damaged = damage(stored(home).read_bytes())
    stored(home).write_bytes(damaged)
    assert skiff() == ["a small boat"]
    assert stored(home).read_bytes() != damaged


def test_a_whole_cache_needs_no_source(online, home):
    skiff()
    shutil.rmtree(home / "cache" / "sources")
    online.clear()
    assert (skiff(), prepare().missing) == (["a small boat"], ())
