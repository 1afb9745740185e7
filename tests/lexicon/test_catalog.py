import json
import shutil
import zipfile
from pathlib import Path

import pytest

from anadrome import InputError, MalformedError, UnavailableError
from anadrome.lexicon import Lexicon, list_lexicons, load_lexicon, store
from anadrome.lexicon.catalog import load_installed

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "lexicons" / "version-1.lexicon"


@pytest.fixture
def club(home):
    """The path of an installed lexicon that the first release wrote."""
    path = home / "data" / "lexicons" / "club.lexicon"
    path.parent.mkdir(parents=True)
    return shutil.copy(VERSION_1, path)


def test_enable_is_built_in_and_two_more_are_on_offer(home):
    assert [listing[:4] for listing in list_lexicons()] == [
        ("enable", "ENABLE", 172_820, True),
        ("nwl", "NWL 2006", 178_691, False),
        ("csw", "CSW 2019", 279_496, False),
    ]
    with pytest.raises(InputError, match="Run: anadrome lexicon get csw"):
        load_lexicon("CSW")


def test_a_version_1_lexicon_opens(club):
    lexicon = load_lexicon("Club")
    assert (lexicon.name, lexicon.words) == ("club", ("FLUM", "FLUMS", "WUG"))
    assert dict(lexicon.senses) == {
        "FLUM": (("a pond", "noun", ""), ("to splash in a café", "verb", "")),
        "FLUMS": (("a pond", "noun", "FLUM"),),
    }
    assert list_lexicons()[3][:6] == ("club", "club.txt", 3, True, None, lexicon.digest)


def test_a_newer_format_is_refused_with_the_cause(club):
    with zipfile.ZipFile(club, "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": 2}))
    with pytest.raises(UnavailableError, match="format 2, from a newer Anadrome"):
        load_lexicon("club")


def test_a_damaged_lexicon_is_named_and_hides_no_other(club, caplog):
    club.write_bytes(club.read_bytes()[:-40])
    with pytest.raises(UnavailableError, match="club is damaged"):
        load_lexicon("club")
    assert len(list_lexicons()) == 3
    assert "club is damaged" in caplog.text


def test_a_replaced_lexicon_is_seen_at_once_and_the_old_one_stays_whole(club):
    old, stamp = load_lexicon("club"), list_lexicons()[3].stamp
    store.save(Lexicon(old, name="club"), "the same words with no definitions")
    assert not load_lexicon("club").senses
    assert list_lexicons()[3].stamp != stamp
    assert old.senses["FLUMS"][0].root == "FLUM"


def test_a_name_comes_before_a_file_and_a_client_never_reaches_a_file(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("club", "mine"):
        Path(name).write_text("snerk")
    assert "WUG" in load_lexicon("club")
    assert load_lexicon("./club").words == load_lexicon("mine").words == ("SNERK",)
    for name in ("mine", "./club", "../lexicons/club", "club\0", ""):
        with pytest.raises(InputError, match="installed ones are: enable, club"):
            load_installed(name)


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "-x", "a b", "é", "NUL", "a" * 33])
def test_an_unsafe_name_is_refused(name):
    with pytest.raises(MalformedError, match="cannot name a lexicon"):
        store.parse_name(name)
