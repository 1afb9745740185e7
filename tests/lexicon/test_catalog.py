import json
import random
import shutil
import zipfile
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

import pytest

from anadrome import InputError, MalformedError, UnavailableError
from anadrome.lexicon import Lexicon, common_words, list_lexicons, load_lexicon, store
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.secrets import uses_likely
from anadrome.lexicon.words import form_of
from anadrome.study import remove_lexicon
from tests.lexicon.hosts import share_cache
from tests.lexicon.senses import senses_in

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "lexicons" / "version-1.lexicon"


@pytest.fixture
def club(home):
    """The path of an installed lexicon that the first release wrote."""
    path = home / "data" / "lexicons" / "club.lexicon"
    path.parent.mkdir(parents=True)
    return shutil.copy(VERSION_1, path)


def test_two_lexicons_are_built_in_and_more_are_on_offer(home):
    assert [astuple(listing)[:4] for listing in list_lexicons()[:4]] == [
        ("enable", "ENABLE", 172_820, True),
        ("en", "Today's English", len(load_lexicon("en")), True),
        ("nwl", "NWL 2006", 178_691, False),
        ("csw", "CSW 2019", 279_496, False),
    ]
    with pytest.raises(InputError, match=r'get_lexicon\("csw"\)'):
        load_lexicon("CSW")


def test_todays_english_adds_new_and_british_words_to_enable(home):
    today, enable = set(load_lexicon("EN")), set(load_lexicon("enable"))
    assert today - enable > {"EMAIL", "BLOG", "MEME", "FAVOURITE", "APP", "ZEN"}
    assert today > enable
    assert 3_500 < len(today - enable) < 3_900
    assert today.isdisjoint({"A", "X", "KHZ", "SSH", "XIV", "LONDON"})
    assert uses_likely(None, None, "en")


def test_a_users_own_en_wins_until_it_is_removed(club):
    club.rename(club.with_stem("en"))
    assert load_lexicon("en").words == ("FLUM", "FLUMS", "WUG")
    assert [each.title for each in list_lexicons() if each.name == "en"] == ["club.txt"]
    assert not uses_likely(None, None, "en")
    remove_lexicon("en")
    assert "EMAIL" in load_lexicon("en")
    with pytest.raises(InputError, match="en is built in"):
        remove_lexicon("en")


def test_a_version_1_lexicon_opens(club):
    lexicon = load_lexicon("Club")
    assert (lexicon.name, lexicon.words) == ("club", ("FLUM", "FLUMS", "WUG"))
    assert senses_in(lexicon._senses) == {
        "FLUM": (("a pond", "noun", ""), ("to splash in a café", "verb", "")),
        "FLUMS": (("a pond", "noun", "FLUM"),),
    }
    assert astuple(list_lexicons()[-1]) == ("club", "club.txt", 3, True, None, lexicon.digest, "en")
    assert form_of(lexicon, "FLUMS") == (("flums",), "")


def test_a_version_2_lexicon_opens_with_its_language_and_forms(club, home):
    share_cache(home)  # for the French frequencies
    shutil.copy(VERSION_1.with_stem("version-2"), club)
    lexicon = load_lexicon("club", language="fr")
    assert (lexicon.language.code, list_lexicons()[-1].language) == ("fr", "fr")
    assert {word: form_of(lexicon, word) for word in [*lexicon, "CHIEN"]} == {
        "COQ": (("coq",), ""),
        "COQS": (("coqs",), "coq"),
        "ELEVE": (("élève", "élevé"), ""),
        "ELEVES": (("élèves", "élevés"), "élève"),
        "CHIEN": (("chien",), ""),
    }
    assert common_words(lexicon, min_length=3) == ("ELEVE", "COQ")
    with pytest.raises(InputError, match="club is in French, not Spanish"):
        load_lexicon("club", language="es")


def test_words_are_folded_in_the_language_that_is_asked_for():
    assert load_lexicon(["año", "ano"], language="es").words == ("ANO", "AÑO")


def test_a_newer_format_is_refused_with_the_cause(club):
    with zipfile.ZipFile(club, "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": 3}))
    with pytest.raises(UnavailableError, match="format 3, from a newer Anadrome"):
        load_lexicon("club")


def test_a_damaged_lexicon_is_named_and_hides_no_other(club, caplog):
    club.write_bytes(club.read_bytes()[:-40])
    with pytest.raises(UnavailableError, match="club is damaged"):
        load_lexicon("club")
    assert [each.name for each in list_lexicons() if each.installed] == ["enable", "en"]
    assert "club is damaged" in caplog.text


@pytest.mark.parametrize(
    ("member", "edit"),
    [
        ("words.txt", lambda words: words + b"\nit's"),
        ("senses.tsv", lambda senses: senses[:-9]),
        ("manifest.json", lambda manifest: manifest.replace(b'"club.txt"', b"7")),
        ("manifest.json", lambda manifest: b"[]"),
    ],
)
def test_a_lexicon_edited_by_hand_is_refused(club, member, edit):
    with zipfile.ZipFile(VERSION_1) as old, zipfile.ZipFile(club, "w") as new:
        for name in old.namelist():
            new.writestr(name, edit(old.read(name)) if name == member else old.read(name))
    with pytest.raises(UnavailableError, match="club is damaged"):
        senses_in(load_lexicon("club")._senses)


def test_any_changed_byte_leaves_the_lexicon_whole_or_is_named_as_damage(club):
    def contents():
        store._load.cache_clear()
        return load_lexicon("club").words, senses_in(load_lexicon("club")._senses)

    whole, data, chance = contents(), club.read_bytes(), random.Random(1)
    for place in chance.sample(range(len(data)), 150):
        club.write_bytes(data[:place] + chance.randbytes(1) + data[place + 1 :])
        with suppress(UnavailableError):
            assert contents() == whole


def test_a_replaced_lexicon_is_seen_at_once_and_the_old_one_stays_whole(club):
    old = load_lexicon("club")
    store.save(Lexicon(old, name="club"), "the same words with no definitions", True)
    assert not load_lexicon("club")._senses.words()
    assert old._senses.senses_of("FLUMS")[0].root == "FLUM"


def test_a_name_comes_before_a_file_and_a_client_never_reaches_a_file(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("club", "mine"):
        Path(name).write_text("snerk")
    assert "WUG" in load_lexicon("club")
    assert load_lexicon("./club").words == load_lexicon("mine").words == ("SNERK",)
    for name in ("mine", "./club", "../lexicons/club", "club\0", ""):
        with pytest.raises(InputError, match="installed ones are: enable, en, club"):
            load_installed(name)


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "-x", "a b", "é", "NUL", "a" * 33])
def test_an_unsafe_name_is_refused(name):
    with pytest.raises(MalformedError, match="cannot name a lexicon"):
        store.parse_name(name)
