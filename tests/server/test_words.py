import threading
import time

import pytest
from fastapi.testclient import TestClient

from anadrome.server.app import create_app
from tests.lexicon.hosts import offering_nwl

INSTALL = "/api/lexicons/nwl/install"


@pytest.fixture
def client():
    with TestClient(
        create_app(installs=True), "http://localhost", client=("127.0.0.1", 1)
    ) as client:
        yield client


def settled(client):
    deadline = time.monotonic() + 60
    while (status := client.get(INSTALL).json())["state"] == "running":
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return status


def test_a_word_is_defined_as_on_the_command_line(client, cli):
    for word in ("seta", "zzzz"):
        served = client.get(f"/api/words/{word}", params={"dice": "old"}).json()
        printed = cli("define", word, "--dice", "old", "--json").json
        assert served | {"lexicon": "enable", "dice": "old"} == printed


def test_search_takes_every_filter(client):
    query = {"pattern": "t*", "from": "teak", "min_length": 4}
    assert client.get("/api/search", params=query).json() == {"words": ["TAKE", "TEAK"], "total": 2}
    assert client.get("/api/search", params=query | {"grade": "D"}).json()["words"] == ["TAKE"]
    found = client.get("/api/search", params={"anagram": "tea", "limit": 1}).json()
    assert found == {"words": ["ATE"], "total": 5}


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/api/words/caf3", 400, "not a word"),
        ("/api/words/tea?dice=huge", 422, "dice"),
        ("/api/search?pattern=t.a", 400, "? for one"),
        ("/api/search?grade=F", 400, "not a grade"),
        ("/api/lexicons/club/install", 422, "'nwl', 'csw', 'es'"),
    ],
)
def test_bad_input_gets_its_cause(client, path, status, cause):
    response = client.get(path)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_client_cannot_name_a_file(client, tmp_path):
    (path := tmp_path / "words.txt").write_text("tea")
    for route in ("/api/search", "/api/words/tea"):
        response = client.get(route, params={"lexicon": str(path)})
        assert "No lexicon is named" in response.json()["detail"]


def test_only_the_owner_may_install(client, home, monkeypatch):
    with offering_nwl(monkeypatch, ["tea"]) as host:
        assert client.get("/api/lexicons").json()["can_install"]
        for headers in ({"Origin": "http://other.test"}, {"Host": "other.test"}):
            assert not client.get("/api/lexicons", headers=headers).json()["can_install"]
            assert client.post(INSTALL, headers=headers).status_code == 403
    assert (client.get(INSTALL).json()["state"], host.asked) == ("absent", [])


def test_an_install_runs_once_and_is_polled_to_its_end(client, home, monkeypatch):
    with offering_nwl(monkeypatch, ["tea", "eat"]) as host:
        data, release = host.pages["/lists-1.tar.gz"], threading.Event()
        host.pages["/lists-1.tar.gz"] = lambda handler: release.wait(60) and handler.reply(data, {})
        assert [client.post(INSTALL).json()["state"] for _ in range(2)] == ["running"] * 2
        release.set()
        assert settled(client)["state"] == client.post(INSTALL).json()["state"] == "installed"
    assert host.asked.count("/lists-1.tar.gz") == 1
    nwl = client.get("/api/lexicons").json()["lexicons"][2]
    assert (nwl["installed"], nwl["words"], "NASPA" in nwl["notice"]) == (True, 2, True)
    assert client.get("/api/search?lexicon=nwl").json()["words"] == ["EAT", "TEA"]


def test_a_failed_install_says_why_and_can_be_tried_again(client, home, monkeypatch):
    with offering_nwl(monkeypatch, ["tea"]) as host:
        data = host.pages.pop("/lists-1.tar.gz")
        client.post(INSTALL)
        assert "answered 404" in settled(client)["detail"]
        host.pages["/lists-1.tar.gz"] = data
        client.post(INSTALL)
        assert settled(client)["state"] == "installed"
