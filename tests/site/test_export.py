import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from anadrome.lexicon import Lexicon, definitions, load_lexicon, store
from anadrome.lexicon.offers import OFFERS, Offer
from anadrome.runtime.errors import InputError, UnavailableError
from anadrome.site import export
from anadrome.site.parts import PARTS
from anadrome.site.site_folder import RECORD, SiteFolder
from tests.homes import install, move_home


def listing(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_site_has_only_the_lexicons_that_are_named_and_credits_its_data(
    cli, tmp_path, monkeypatch
):
    move_home(monkeypatch, tmp_path / "home")
    install(tmp_path, "nwl")
    install(tmp_path, "club")
    site = tmp_path / "site"
    first = cli("site", site, "--lexicon", "NWL", "--json")
    assert first.json["lexicons"] == ["enable", "en", "nwl"]
    assert "NWL, which is copyrighted" in first.err
    credited = (site / "credits.txt").read_text(encoding="utf-8")
    for notice in (
        "Princeton",
        "freely available SUBTLEX",
        "Wordle's lists",
        "https://creativecommons.org/licenses/by-sa/4.0/",
        "attribution to OpenSubtitles",
    ):
        assert notice in credited
    assert b"default-src 'self'" in (site / "index.html").read_bytes()

    second = cli("site", site)
    catalogue = json.loads((site / "data/1/catalogue.json").read_text())
    enable, en = catalogue["lexicons"]
    assert (second.status, second.err) == (0, "")
    named = [*catalogue["games"].values(), *(row[part] for row in (enable, en) for part in PARTS)]
    assert set(listing(site / "data/1")) == {"catalogue.json"}.union(*named)


def test_a_free_dictionary_goes_with_its_licences_and_a_users_en_stays_private(
    cli, tmp_path, monkeypatch
):
    move_home(monkeypatch, tmp_path / "home")
    install(tmp_path, "en")
    spanish = Lexicon(["niño", "señor"], name="es", language="es")
    store.save(spanish, OFFERS["es"].source.title)
    (tmp_path / "LICENSE.md").write_text("Free")
    monkeypatch.setattr(Offer, "licence_files", lambda _: [tmp_path / "LICENSE.md"])
    outcome = cli("site", tmp_path / "site", "--lexicon", "es", "--json")
    assert (outcome.json["lexicons"], "Warning" in outcome.err) == (["enable", "es"], False)
    files = listing(tmp_path / "site")
    assert files["licences/es/LICENSE.md"] == b"Free"
    assert OFFERS["es"].notice.encode() in files["credits.txt"]


def test_a_dictionary_that_is_missing_is_an_error_and_leaves_the_last_site(
    cli, tmp_path, monkeypatch
):
    edition = replace(definitions.prepare(load_lexicon()), missing=("WordNet",))
    monkeypatch.setattr(definitions, "prepare", lambda _: edition)
    SiteFolder(tmp_path).write({"index.html": b"good"})
    failed = cli("site", tmp_path)
    assert (failed.status, "WordNet could not be downloaded" in failed.err) == (1, True)
    assert listing(tmp_path) == {"index.html": b"good"}


def test_a_failed_download_of_wordles_lists_is_an_error_and_leaves_the_folder(
    cli, tmp_path, monkeypatch
):
    def refuse(source):
        raise UnavailableError(f"Cannot download {source.title}: the index answered 503.")

    monkeypatch.setattr("anadrome.wordle.lists.fetch", refuse)
    SiteFolder(tmp_path / "old").write({"index.html": b"good"})
    for folder in ("old", "new"):
        failed = cli("site", tmp_path / folder)
        assert (failed.status, "Wordle lists: the index answered 503" in failed.err) == (1, True)
    assert [*tmp_path.iterdir()] == [tmp_path / "old"]
    assert listing(tmp_path) == {"old/index.html": b"good"}


def test_of_two_runs_at_once_one_waits(tmp_path, monkeypatch):
    def slow_data(_):
        time.sleep(0.2)  # long enough for the other run to look at the folder
        return {"data": b"ours"}

    monkeypatch.setattr(export, "_data_files", slow_data)
    with ThreadPoolExecutor() as pool:
        assert [*pool.map(export.write_site, [tmp_path, tmp_path / "."])] == [["enable", "en"]] * 2
    assert listing(tmp_path)["data"] == b"ours"


def test_an_unknown_lexicon_writes_nothing(cli, tmp_path):
    outcome = cli("site", tmp_path / "site", "--lexicon", "klingon")
    assert (outcome.status, list(tmp_path.iterdir())) == (2, [])
    assert "No lexicon is named 'klingon'" in outcome.err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("index.html", "mine", "did not write"),
        (".hidden", "mine", "did not write"),
        (".video.0123abcd.part", "mine", "did not write"),
        (RECORD, "[]", "did not write"),
        (RECORD, '{"version": 2}', "newer Anadrome"),
    ],
)
def test_a_folder_that_is_not_ours_is_refused(cli, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    outcome = cli("site", tmp_path)
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, content)]


def test_a_new_clone_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    SiteFolder(tmp_path).write({"index.html": b"ours"})
    assert {each.name for each in tmp_path.iterdir()} == {".git", "index.html", RECORD}


def test_a_file_is_refused(cli, tmp_path):
    (tmp_path / "site").touch()
    assert "is a file" in cli("site", tmp_path / "site").err
    assert "Cannot write" in cli("site", tmp_path / "site" / "below").err


def test_writing_again_replaces_our_files_and_keeps_the_users(tmp_path):
    (tmp_path / RECORD).write_text('{"version": 1, "files": ["index.html", "old.js"]}')
    for name in ("index.html", "old.js", "CNAME"):
        (tmp_path / name).write_text("before")
    SiteFolder(tmp_path).write({"index.html": b"2", "assets/new.js": b"2"})
    assert listing(tmp_path) == {"index.html": b"2", "assets/new.js": b"2", "CNAME": b"before"}
    with pytest.raises(InputError, match="CNAME is not the site's own"):
        SiteFolder(tmp_path).write({"index.html": b"3", "CNAME": b"3"})
    assert listing(tmp_path)["index.html"] == b"2"


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "diary").touch()
    (tmp_path / "site" / RECORD).write_text('{"version": 1, "files": ["../diary"]}')
    SiteFolder(tmp_path / "site").write({"index.html": b""})
    assert (tmp_path / "diary").exists()


KILLED = """
import os, pathlib, sys
from anadrome.site.site_folder import SiteFolder

steps = int(sys.argv[2])

def die_before_a_rename_or_delete(event, arguments):
    global steps
    if event in ("os.rename", "os.remove") and os.path.exists(arguments[0]):
        if (steps := steps - 1) < 0:
            os._exit(9)

sys.addaudithook(die_before_a_rename_or_delete)
SiteFolder(pathlib.Path(sys.argv[1])).write({"assets/old.js": b"1"})
"""


@pytest.mark.parametrize("steps", range(3), ids=["probe", "record", "file"])
def test_a_run_that_was_killed_can_be_run_again_and_leaves_no_drafts(tmp_path, steps):
    assert subprocess.call([sys.executable, "-c", KILLED, tmp_path, str(steps)]) == 9
    assert list(tmp_path.rglob("*.part"))
    SiteFolder(tmp_path).write({"index.html": b"2"})
    assert listing(tmp_path) == {"index.html": b"2"}
