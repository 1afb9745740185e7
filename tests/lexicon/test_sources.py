import gzip
import socket
import subprocess
import sys
import threading

import pytest

from anadrome import LimitError, MalformedError, UnavailableError
from anadrome.lexicon import download, read_words, sources
from anadrome.lexicon.catalog import OFFERS
from anadrome.lexicon.reader import read_url
from anadrome.lexicon.sources import fetch, is_fetched

WHEEL = "sample-1.0-py3-none-any.whl"
MEMBERS = {"data/a.txt": "wug", "data/more/b.txt": "flum", "setup.py": "raise SystemExit"}


@pytest.fixture
def source(host):
    return host.publish(WHEEL, MEMBERS, "data")


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("archive", [WHEEL, "sample-1.0.tar.gz"])
def test_the_needed_members_are_fetched_once_into_one_folder(host, archive):
    source = host.publish(archive, MEMBERS, "data")
    assert not is_fetched(source)
    assert contents(fetch(source)) == contents(fetch(source)) == {"a.txt": "wug", "b.txt": "flum"}
    assert host.asked == ["/simple/sample/", f"/{archive}"]


@pytest.mark.parametrize("damaged", ["", "wu", "wog", None])
def test_a_damaged_copy_is_made_again(source, damaged):
    path = fetch(source) / "a.txt"
    path.unlink() if damaged is None else path.write_text(damaged)
    assert contents(fetch(source)) == {"a.txt": "wug", "b.txt": "flum"}


@pytest.mark.parametrize("name", ["WORDNET", "WEBSTER", "WORDLE", "NWL", "CSW"])
def test_a_real_source_has_its_pinned_checksum(name):
    source = getattr(sources, name)
    files = sorted((path.name, path.read_bytes()) for path in fetch(source).iterdir())
    assert sources.checksum_of(files) == source.checksum


def cut_short(handler):
    handler.reply(b"PK", {"Content-Length": 1000})


def silent(handler):
    handler.server.closing.wait()


def stalled(handler):
    cut_short(handler)
    silent(handler)


def unreadable(handler):
    handler.reply(b"{", {"Content-Type": "application/vnd.pypi.simple.v1+json"})


@pytest.mark.parametrize(
    ("path", "page", "cause"),
    [
        (f"/{WHEEL}", b"something else", "the wrong SHA-256"),
        (f"/{WHEEL}", cut_short, "cut short"),
        (f"/{WHEEL}", None, "answered 404"),
        (f"/{WHEEL}", lambda handler: handler.reply(b"", {"Location": "//["}, 302), "no sense"),
        (f"/{WHEEL}", silent, "timed out"),
        (f"/{WHEEL}", stalled, "timed out"),
        ("/simple/sample/", None, "answered 404"),
        ("/simple/sample/", b"<html></html>", f"index has no {WHEEL}"),
        ("/simple/sample/", silent, "timed out"),
        ("/simple/sample/", unreadable, "no sense"),
        ("/simple/sample/", lambda handler: handler.send_error(503), "answered 503"),
    ],
)
def test_a_failure_names_its_cause_and_the_next_try_works(host, source, path, page, cause):
    good, host.pages[path] = host.pages[path], page
    with pytest.MonkeyPatch.context() as patch:
        if page in (silent, stalled):
            patch.setattr(download, "LONGEST_SILENCE", 0.1)
        with pytest.raises(UnavailableError, match=f"Cannot download the sample: .*{cause}"):
            fetch(source)
    assert not is_fetched(source)
    host.pages[path] = good
    assert contents(fetch(source))["a.txt"] == "wug"


def test_with_no_network_the_error_says_so(source, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:secret@127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(UnavailableError, match="cannot be reached") as raised:
            fetch(source)
    assert "secret" not in str(raised.value)


def test_what_a_killed_fetch_left_is_cleared(source):
    draft = source.folder.with_name(f".{source.folder.name}.part")
    draft.mkdir(parents=True)
    (draft / "half.txt").write_text("wu")
    assert set(contents(fetch(source))) == {"a.txt", "b.txt"}


def test_two_processes_at_once_share_one_download(host, source):
    data, both_fetching = host.pages[f"/{WHEEL}"], threading.Event()
    host.pages[f"/{WHEEL}"] = lambda handler: both_fetching.wait(60) and handler.reply(data, {})
    program = (
        f"from anadrome.lexicon.sources import *; source = {source!r}\n"
        "print(is_fetched(source), flush=True); print((fetch(source) / 'a.txt').read_text())"
    )
    command = [sys.executable, "-c", program]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert [process.stdout.readline() for process in processes] == ["False\n"] * 2
    both_fetching.set()
    assert [process.communicate()[0] for process in processes] == ["wug\n"] * 2
    assert host.asked.count(f"/{WHEEL}") == 1


def test_a_list_is_read_from_a_url_through_a_redirect(host):
    host.pages["/old"] = lambda handler: handler.reply(b"", {"Location": "/new.txt.gz"}, 302)
    host.pages["/new.txt.gz"] = gzip.compress(b"wug\nflum\n")
    assert read_url(f"{host.url}/old").words == ["WUG", "FLUM"]


def test_messages_about_a_url_leave_out_its_secrets(host):
    host.pages["/list.txt?key=secret"] = b""
    with pytest.raises(MalformedError, match=rf"^{host.url}/list\.txt is empty"):
        read_url(host.url.replace("//", "//me:secret@") + "/list.txt?key=secret")


@pytest.mark.parametrize(
    "page",
    [
        lambda handler: handler.reply(b"", {"Content-Length": 2_000_000}),
        lambda handler: handler.reply(bytes(2_000_000), {}),
        lambda handler: handler.reply(
            gzip.compress(bytes(2_000_000)), {"Content-Encoding": "gzip"}
        ),
    ],
)
def test_a_download_stops_at_the_size_limit(host, monkeypatch, page):
    monkeypatch.setattr(download, "LARGEST_FILE", 1_000_000)
    host.pages["/big"] = page
    with pytest.raises(LimitError, match="limit of 1 MB"):
        read_url(f"{host.url}/big")


def test_a_download_stops_at_the_time_limit(host, monkeypatch):
    monkeypatch.setattr(download, "LONGEST_DOWNLOAD", -1)
    host.pages["/slow"] = stalled
    with pytest.raises(UnavailableError, match="too slow"):
        read_url(f"{host.url}/slow")


@pytest.mark.parametrize("url", ["words.txt", "file:words.txt", "http://", "http://[", "http://:x"])
def test_only_a_web_address_is_downloaded(url):
    with pytest.raises(MalformedError, match="not a web address"):
        read_url(url)


@pytest.mark.parametrize(("name", "count"), [("nwl", 178_691), ("csw", 279_496)])
def test_the_tournament_lists_have_their_published_sizes(name, count):
    [path] = fetch(OFFERS[name].source).iterdir()
    assert len(read_words(path)) == OFFERS[name].words == count
