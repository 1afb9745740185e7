import csv
import sqlite3
import sys
import tempfile
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from anadrome import IllegalError, InputError, UnavailableError
from anadrome.lexicon import Lexicon, definitions, read_words
from anadrome.study import word_values, write_deck

LIST = """\
ART\t=HYPERLINK("x") <b>& "more"
RAT\ta rodent
TEA\ta drink
EAT\tto dine
ATE\tdined
QUIZ\ta test
"""


@pytest.fixture
def values(tmp_path):
    (path := tmp_path / "club.txt").write_text(LIST)
    return word_values(path)


def notes_in(package):
    with zipfile.ZipFile(package) as archive:
        collection = archive.extract("collection.anki2", package.parent)
    query = "select guid, flds from notes join cards on nid = notes.id order by due"
    with closing(sqlite3.connect(collection)) as database:
        return [(guid, *fields.split("\x1f")) for guid, fields in database.execute(query)]


def test_text_for_anki_is_in_study_order_with_no_answer_on_a_front(values, tmp_path):
    write_deck(path := tmp_path / "deck.txt", values)
    lines = [line for line in path.read_text().splitlines() if line.split()[0] != "#"]
    assert [line.rsplit("\t", 1)[0] for line in lines] == [
        "#separator:tab",
        "#html:true",
        "#guid column:3",
        "AET\t<b>ATE</b> dined<br><b>EAT</b> to dine<br><b>TEA</b> a drink",
        "ATR\t<b>ART</b> =HYPERLINK(&quot;x&quot;) &lt;b&gt;&amp; &quot;more&quot;"
        "<br><b>RAT</b> a rodent",
        "IQUZ\t<b>QUIZ</b> a test",
    ]


def test_a_note_in_text_has_a_guid_of_our_own_that_never_changes(values, tmp_path):
    def guids(table):
        write_deck(path := tmp_path / "deck.txt", table)
        return [line.split("\t")[2] for line in path.read_text().splitlines() if line[0] != "#"]

    assert guids(values) == [f"anadrome-d0539fe2967f070d-{key}" for key in ("AET", "ART", "IQUZ")]
    assert {*guids(word_values(Lexicon(["tea"])))}.isdisjoint(guids(values))


def test_a_longer_anki_package_keeps_the_identity_of_each_card(values, tmp_path):
    write_deck(short := tmp_path / "short.apkg", values, cards=2)
    write_deck(long := tmp_path / "long.APKG", values)
    assert [front for _, front, _ in notes_in(long)] == ["AET", "ATR", "IQUZ"]
    assert notes_in(short) == notes_in(long)[:2]


def test_an_anki_package_leaves_no_temporary_file(values, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    write_deck(tmp_path / "deck.apkg", values)
    assert list(temporary.iterdir()) == []


def test_a_spreadsheet_runs_no_formula_and_reads_back_as_a_word_list(values, tmp_path):
    write_deck(path := tmp_path / "deck.csv", values)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert (rows[3]["Card"], rows[3]["Word"]) == ("2", "ART")
    assert rows[3]["Definition"].startswith("'=HYPERLINK")
    assert read_words(path) == ["ATE", "EAT", "TEA", "ART", "RAT", "QUIZ"]


@pytest.mark.parametrize("name", ["deck.txt", "deck.csv", "deck.apkg"])
def test_a_deck_with_meanings_carries_the_wordnet_notice(values, tmp_path, name):
    write_deck(path := tmp_path / name, values)
    notice = [b"WordNet 3.0 Copyright 2006 by Princeton University", b"NO REPRESENTATIONS"]
    data = path.read_bytes()
    if name.endswith("apkg"):
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(zipfile.Path(path, "collection.anki2").read_bytes())
            data = database.execute("select decks from col").fetchone()[0].encode()
    assert [data.count(part) for part in notice] == [1, 2]


def test_zyzzyva_gets_a_word_a_line(values, tmp_path):
    write_deck(path := tmp_path / "deck.txt", values, cards=2, kind="zyzzyva")
    assert path.read_text() == "ATE\nEAT\nTEA\nART\nRAT\n"


def test_a_deck_that_cannot_be_made_leaves_the_old_file(values, tmp_path, monkeypatch):
    (path := tmp_path / "deck.apkg").write_text("old")
    monkeypatch.setitem(sys.modules, "genanki", None)
    with pytest.raises(UnavailableError, match=r"pip install .*\[anki\]"):
        write_deck(path, values)
    monkeypatch.delitem(sys.modules, "genanki")
    with pytest.raises(InputError, match="Use anki, text, csv, zyzzyva"):
        write_deck(path, values, kind="pdf")
    with pytest.raises(IllegalError, match="No word of club can score"):
        write_deck(path, word_values(values.lexicon, min_length=5))
    assert path.read_text() == "old"


def test_a_deck_is_not_written_without_a_dictionary(values, tmp_path, monkeypatch):
    edition = replace(definitions.prepare(), missing=("WordNet",))
    monkeypatch.setattr(definitions, "prepare", lambda _: edition)
    with pytest.raises(UnavailableError, match="WordNet could not be downloaded"):
        write_deck(path := tmp_path / "deck.txt", values)
    assert not path.exists()
    assert write_deck(path, values, kind="zyzzyva")


def test_offensive_words_are_left_out_unless_they_are_asked_for(tmp_path):
    values, path = word_values(Lexicon(["shit", "this", "wop"])), tmp_path / "deck.txt"
    [group] = write_deck(path, values, kind="zyzzyva")
    assert group.words == ("THIS",)
    assert group.expected_points == pytest.approx(values["this"].expected_points)
    assert len(write_deck(path, values, kind="zyzzyva", offensive=True)) == 2
