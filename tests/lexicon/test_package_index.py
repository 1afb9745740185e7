"""Indexes as people set them up for pip."""

import base64
import ssl
import subprocess
import sys

import pypi_simple
import pytest

from anadrome import UnavailableError
from anadrome.lexicon import package_index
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


@pytest.fixture
def public(host, monkeypatch, tmp_path):
    """A stand-in for the public index. Pip has no settings, and its files are under `tmp_path`."""
    with hosting(monkeypatch) as public:
        monkeypatch.setattr(pypi_simple, "PYPI_SIMPLE_ENDPOINT", f"{public.url}/simple/")
        monkeypatch.delenv("PIP_INDEX_URL")
        monkeypatch.delenv("PIP_CONFIG_FILE")
        monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path / "system"))
        monkeypatch.setattr(sys, "prefix", str(tmp_path / "venv"))
        monkeypatch.setattr(sys, "executable", "")  # there is no pip to run
        files = package_index._pip_files
        ours = lambda: [file for file in files() if file.is_relative_to(tmp_path)]  # noqa: E731
        monkeypatch.setattr(package_index, "_pip_files", ours)
        yield public


def configure(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


FILES = ["system/pip/pip.conf", ".pip/pip.conf", ".config/pip/pip.conf", "venv/pip.conf"]


@pytest.mark.parametrize("last", range(len(FILES)))
def test_each_of_pips_files_overrides_those_before(host, public, source, tmp_path, last):
    for name in FILES[:last]:
        configure(tmp_path / name, f"[global]\nindex-url = {public.url}/simple")
    configure(tmp_path / FILES[last], f"[global]\nindex_url = {host.url}/simple")
    assert (fetched(source), public.asked) == ("wug", [])


def test_a_named_file_hides_the_users_own(host, public, source, tmp_path, monkeypatch):
    configure(tmp_path / FILES[2], "[global]\nno-index = true")
    text = f"[install]\nindex-url = {host.url}/simple\n[global]\nindex-url = {public.url}/simple"
    configure(tmp_path / "named", text)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "named"))
    assert (fetched(source), public.asked) == ("wug", [])


def test_extra_indexes_are_asked_before_the_public_one(host, public, source, tmp_path):
    extras = f"\n  http://127.0.0.1:{free_port()}\n  {host.url}/empty\n  {host.url}/simple"
    configure(tmp_path / FILES[2], f"[global]\nextra-index-url ={extras}")
    assert (fetched(source), public.asked) == ("wug", [])


@pytest.mark.parametrize(
    ("text", "variable", "cause"),
    [
        ("[global]\nno-index = true", "", "no-index"),
        ("[install]\nno_index = Yes", "", "no-index"),
        ("[global]\nno-index = false", "1", "no-index"),
        ("index-url = http://me:secret@host", "", "damaged"),
    ],
)
def test_no_index_is_asked_against_pips_orders(
    public, source, tmp_path, monkeypatch, text, variable, cause
):
    configure(tmp_path / FILES[2], text)
    monkeypatch.setenv("PIP_NO_INDEX", variable)
    with pytest.raises(UnavailableError, match=f"{cause}.*\n.*put {WHEEL}") as refusal:
        fetch(source)
    assert (public.asked, "secret" in str(refusal.value)) == ([], False)


def test_with_no_settings_the_public_index_is_asked(host, public, source):
    public.pages = host.pages
    assert fetched(source) == "wug"


def test_an_index_with_its_own_certificate(host, source, tmp_path, monkeypatch):
    pem, key = tmp_path / "index.pem", tmp_path / "index.key"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext"
    command = [*make.split(), "subjectAltName=IP:127.0.0.1", "-out", pem, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, key)
    host.socket = context.wrap_socket(host.socket, server_side=True)
    monkeypatch.setenv("PIP_INDEX_URL", f"{host.url}/simple".replace("http", "https"))
    with pytest.raises(UnavailableError, match="certificate is not trusted"):
        fetch(source)
    monkeypatch.setenv("PIP_CERT", str(pem))
    assert fetched(source) == "wug"


@pytest.mark.parametrize("path", ["/simple/sample/", f"/{WHEEL}"])
def test_a_busy_index_is_asked_again(host, source, path):
    def busy(handler):
        host.pages[path] = good
        handler.reply(b"", {"Retry-After": 3600}, 503)

    good, host.pages[path] = host.pages[path], busy
    assert (fetched(source), host.asked.count(path)) == ("wug", 2)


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
