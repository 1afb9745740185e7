import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from zipfile import ZipFile

import pytest

from anadrome import IllegalError, InputError, MalformedError, Runner, UnavailableError
from anadrome.lexicon import list_lexicons, load_lexicon
from anadrome.lexicon.catalog import OFFERS
from anadrome.lexicon.sources import fetch
from anadrome.server.lexicons import Installer
from anadrome.study import add_lexicon, get_lexicon, remove_lexicon, word_values
from tests.lexicon.hosts import hosting, offering_nwl, share_cache


@pytest.fixture
def add(home, tmp_path):
    def add(text, name="club", replace=True):
        (path := tmp_path / f"{len(text)}.txt").write_text(text)
        return add_lexicon(path, name, replace=replace)

    return add


def installed():
    return {listing.name: listing.words for listing in list_lexicons()[2:] if listing.installed}


def test_a_lexicon_is_added_replaced_and_removed_with_its_values(add, home):
    assert not add("TEA a drink\nEAT\n", "Club").replaced
    assert load_lexicon("club")._senses.senses_of("TEA")[0].text == "a drink"
    assert add("tea\neat\nate\n").replaced
    assert installed() == {"club": 3}
    assert list(home.glob("cache/values/*.npz")) == []
    assert word_values("club")["tea"].probability > 0
    assert len(list(home.glob("cache/values/*.npz"))) == 1
    remove_lexicon("CLUB")
    assert (installed(), list(home.glob("cache/values/*.npz"))) == ({}, [])


def test_a_lexicon_is_added_from_a_url(home, monkeypatch):
    with hosting(monkeypatch) as host:
        host.pages["/lists/ours.csv?key=secret"] = b"word\ntea\neat\n"
        add_lexicon(f"{host.url}/lists/ours.csv?key=secret", "club")
    assert astuple(list_lexicons()[-1])[:3] == ("club", "ours.csv", 2)


def test_a_failed_install_changes_nothing(add, monkeypatch):
    add("tea\neat\n")
    with pytest.raises(MalformedError, match="holds no words"):
        add("123\n")

    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(ZipFile, "writestr", interrupted)
    with pytest.raises(KeyboardInterrupt):
        add("toe\n")
    assert load_lexicon("club").words == ("EAT", "TEA")


def test_an_install_killed_as_it_writes_changes_nothing(home, add, tmp_path):
    share_cache(home)
    add("tee\nnet\n")
    (other := tmp_path / "other.txt").write_text("ten\n")
    program = (
        "import os, sys, zipfile; from anadrome.study import add_lexicon\n"
        "zipfile.ZipFile.writestr = lambda *arguments: os.kill(os.getpid(), 9)\n"
        "add_lexicon(sys.argv[1], 'club', replace=True)"
    )
    assert subprocess.run([sys.executable, "-c", program, other]).returncode == -signal.SIGKILL
    assert load_lexicon("club").words == ("NET", "TEE")
    assert len(list(home.glob("data/lexicons/*.part"))) == 1
    add_lexicon(other, "club", replace=True)
    assert (installed(), list(home.glob("data/lexicons/*.part"))) == ({"club": 1}, [])


def test_of_installs_at_once_one_wins_whole(add):
    lists = [["TEA"], ["EAT", "TOE"], ["NET", "TEE", "TEN"]]
    with ThreadPoolExecutor() as pool:
        list(pool.map(add, map("\n".join, lists)))
    assert list(load_lexicon("club")) in lists


def test_a_name_in_use_is_refused_unless_it_is_to_be_replaced(add, tmp_path):
    add("tea\n")
    with pytest.raises(IllegalError, match=r"club is already installed.*`replace=True`"):
        add_lexicon(tmp_path / "never read.txt", "CLUB")
    assert load_lexicon("club").words == ("TEA",)


def test_a_list_that_is_added_during_a_download_is_kept(add, monkeypatch):
    with offering_nwl(monkeypatch, ["tea", "eat"]) as host:
        archive = host.pages["/lists-1.tar.gz"]
        host.pages["/lists-1.tar.gz"] = lambda to: add("toe\n", "nwl") and to.reply(archive, {})
        with pytest.raises(IllegalError, match="already installed"):
            get_lexicon("nwl")
    assert load_lexicon("nwl").words == ("TOE",)


def test_a_users_file_with_an_offers_title_is_still_their_own(home, tmp_path, monkeypatch):
    (tmp_path / "NWL 2006").write_text("TEA a drink\nEAT to dine\n")
    with offering_nwl(monkeypatch, ["tea", "eat"]):
        assert [get_lexicon("nwl").replaced for _ in range(2)] == [False, True]
        add_lexicon(tmp_path / "NWL 2006", "nwl", replace=True)
        with pytest.raises(IllegalError, match="your own edition"):
            get_lexicon("nwl")


def test_enable_cannot_be_changed_and_only_what_is_there_is_removed(add):
    for change in (lambda: add("tea", "ENABLE"), lambda: remove_lexicon("enable")):
        with pytest.raises(IllegalError, match="built in"):
            change()
    with pytest.raises(InputError, match="csw is not installed"):
        remove_lexicon("csw")


def test_a_damaged_lexicon_can_be_removed(add, home):
    add("tea")
    (path := home / "data" / "lexicons" / "club.lexicon").write_bytes(b"junk")
    remove_lexicon("club")
    assert not path.exists()


def test_an_offer_comes_with_its_notice_and_gives_way_to_a_users_edition(add, monkeypatch, caplog):
    with offering_nwl(monkeypatch, ["tea", "eat"]):
        get_lexicon("NWL")
        assert "belongs to NASPA. This is the 2006 edition" in caplog.text
        assert installed() == {"nwl": 2}
        add("tea\neat\nate\n", "nwl")
        with pytest.raises(IllegalError, match="your own edition"):
            get_lexicon("nwl")
    assert installed() == {"nwl": 3}


def test_a_damaged_download_is_never_installed(home, monkeypatch):
    with offering_nwl(monkeypatch, ["tea", "eat"]):
        (fetch(OFFERS["nwl"].source) / "nwl.txt").write_text("tea\n")
        assert get_lexicon("nwl").lexicon.words == ("EAT", "TEA")


def test_an_offer_that_cannot_be_fetched_is_not_installed(home, monkeypatch):
    with hosting(monkeypatch), pytest.raises(UnavailableError, match="Cannot download CSW 2019"):
        get_lexicon("csw")
    with pytest.raises(InputError, match="Get one of nwl, csw, es"):
        get_lexicon("club")
    assert installed() == {}


def test_an_install_can_keep_checkpoints(home, tmp_path):
    (path := tmp_path / "words.txt").write_text("tea\nzzyzx\ntaeta\n")
    add_lexicon(path, "club", runner=Runner(checkpoint=tmp_path / "run"))
    assert {each.name for each in tmp_path.glob("run*")} == {"run.new", "run.old", "run.big"}


def test_a_lexicon_that_cannot_be_read_is_not_replaced_by_the_one_on_offer(home):
    (path := home / "data" / "lexicons" / "csw.lexicon").parent.mkdir(parents=True)
    with ZipFile(path, "w") as archive:
        archive.writestr("manifest.json", '{"format": 3}')
    before, installer = path.read_bytes(), Installer()
    installer.start("csw")
    while (status := installer.status("csw")).state == "running":
        time.sleep(0.01)
    assert (status.state, path.read_bytes()) == ("failed", before)
    assert "newer Anadrome" in status.detail


def test_a_running_install_names_its_step(home, monkeypatch):
    monkeypatch.setattr(Installer, "_install", lambda self, name: None)
    with offering_nwl(monkeypatch, ["tea"]):
        installer = Installer()
        assert installer.start("nwl") == installer.status("nwl")
        assert installer.status("nwl").step == "Downloading NWL 2006"
        fetch(OFFERS["nwl"].source)
        assert installer.status("nwl").step == "Storing the words"
