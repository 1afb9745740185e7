"""Indexes as people set them up for pip."""

import base64
import os

import pytest

from anadrome import UnavailableError
from anadrome.lexicon.sources import fetch
from tests.lexicon.hosts import hosting
from tests.servers import free_port

WHEEL = "sample-1.0-py3-none-any.whl"


@pytest.fixture
def source(host):
    return host.publish(WHEEL, {"data/a.txt": "wug"}, "data")


def fetched(source):
    return (fetch(source) / "a.txt").read_text()


def behind(password, page):
    def answer(handler):
        if handler.headers["Authorization"] == password:
            return handler.reply(page, {})
        return handler.send_error(401)

    return answer


@pytest.mark.parametrize("link", ["../../{wheel}", "{url}/{wheel}", "{other}/{wheel}"])
def test_a_password_goes_to_the_index_and_to_no_other_host(host, source, monkeypatch, link):
    password = f"Basic {base64.b64encode(b'me:s@cret').decode()}"
    with hosting(monkeypatch) as other:
        page = f'<a href="{link}">{WHEEL}</a>'.format(wheel=WHEEL, url=host.url, other=other.url)
        other.pages[f"/{WHEEL}"] = behind(None, host.pages[f"/{WHEEL}"])
        host.pages["/simple/sample/"] = page.encode()
        host.pages = {path: behind(password, each) for path, each in host.pages.items()}
        monkeypatch.setenv("PIP_INDEX_URL", f"{host.url}/simple".replace("//", "//me:guess@"))
        with pytest.raises(UnavailableError, match="valid name and password") as refusal:
            fetch(source)
        assert "guess" not in str(refusal.value)
        monkeypatch.setenv("PIP_INDEX_URL", f"{host.url}/simple".replace("//", "//me:s%40cret@"))
        assert fetched(source) == "wug"


@pytest.mark.parametrize("written", [str, lambda path: path.as_uri()], ids=["path", "file URL"])
def test_an_index_in_a_folder(host, source, tmp_path, monkeypatch, written):
    index = tmp_path / "my packages" / "simple"
    monkeypatch.setenv("PIP_INDEX_URL", written(index))
    with pytest.raises(UnavailableError, match=f"index has no {WHEEL}"):
        fetch(source)
    (index / "sample").mkdir(parents=True)
    (index / "sample" / "index.html").write_bytes(host.pages["/simple/sample/"])
    (index.parent / WHEEL).write_bytes(host.pages[f"/{WHEEL}"])
    assert fetched(source) == "wug"


def test_an_index_that_is_only_in_pips_configuration(host, source, tmp_path, monkeypatch):
    (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {os.environ['PIP_INDEX_URL']}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_INDEX_URL")
    assert fetched(source) == "wug"


@pytest.mark.parametrize(
    ("index", "cause"),
    [("http://127.0.0.1:{port}", "cannot be reached"), ("s3://me:secret@bucket", "not an http")],
)
def test_a_failure_says_where_to_put_the_archive(host, source, monkeypatch, index, cause):
    monkeypatch.setenv("PIP_INDEX_URL", index.format(port=free_port()))
    with pytest.raises(UnavailableError, match=f"{cause}.*\n.*put {WHEEL}") as refusal:
        fetch(source)
    assert "secret" not in str(refusal.value)
    folder = str(refusal.value).rpartition(", in ")[2]
    with open(f"{folder}/{WHEEL}", "wb") as file:  # noqa: PTH123
        file.write(host.pages[f"/{WHEEL}"])
    assert fetched(source) == "wug"
