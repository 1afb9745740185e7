import gzip
import mimetypes
import time

import pytest
from fastapi.testclient import TestClient

from anadrome.runtime.errors import UnavailableError
from anadrome.server.app import create_app
from tests.homes import install, move_home


def prepared(client):
    while (catalogue := client.get("/data/1/catalogue.json").json())["preparing"]:
        time.sleep(0.05)
    return {lexicon["name"]: lexicon for lexicon in catalogue["lexicons"]}


def test_a_lexicon_is_served_once_installed_with_no_restart(tmp_path, monkeypatch):
    move_home(monkeypatch, tmp_path / "home")
    client = TestClient(create_app())
    before = prepared(client)
    assert list(before) == ["enable", "en"]
    assert len(client.get(f"/data/1/{before['enable']['graph'][0]}").content) < 250_000

    install(tmp_path)
    lines = client.get(f"/data/1/{prepared(client)['club']['definitions'][0]}")
    assert gzip.decompress(lines.content).startswith(b"to dine\n")
    assert "immutable" in lines.headers["cache-control"]


@pytest.mark.parametrize("path", ["/", "/sw.js"])
def test_a_browser_must_ask_whether_the_app_has_changed(path):
    headers = TestClient(create_app()).get(path).headers
    assert (headers["cache-control"], headers["content-encoding"]) == ("no-cache", "gzip")


def test_a_script_is_a_script_whatever_the_system_calls_it(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("sw.js")[0] == "text/plain"
    assert "javascript" in TestClient(create_app()).get("/sw.js").headers["content-type"]


def test_an_app_that_was_never_built_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("ANADROME_APP", str(tmp_path / "none"))
    with pytest.raises(UnavailableError, match="no built app"):
        create_app()
