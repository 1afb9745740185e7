import pytest

from anadrome.lexicon import Lexicon, language_of
from anadrome.lexicon.definitions import Sense, define, define_all, lookup, prepare
from anadrome.lexicon.forms import Form, FormTable
from anadrome.lexicon.senses import SenseTable

FORMS = {
    "CHAT": Form(("chat",)),
    "CHATS": Form(("chats",), "chat"),
    "ELEVE": Form(("élève", "élevé")),
    "ELEVES": Form(("élèves",), "élève"),
    "MERE": Form(("mère",)),
}


def french(forms=FORMS):
    senses = SenseTable(lambda: b"MERE\tnoun\t\tune maman\n")
    return Lexicon._of_sorted(forms, "mots", senses, language_of("fr"), FormTable.of(forms))


@pytest.fixture(autouse=True)
def _no_english_dictionary(monkeypatch):
    monkeypatch.delattr(lookup, "_headwords")


def test_a_word_has_its_spelling_its_stem_and_its_lists_senses_but_no_english():
    assert {each.word: each.line for each in define_all(french())} == {
        "CHATS": "form of chat",
        "ELEVE": "élève, élevé",
        "ELEVES": "élèves, form of élève",
        "MERE": "une maman",
    }
    assert define("Élèves", lexicon=french()).senses == (
        Sense("élèves", source="spelling"),
        Sense("élève", source="stem", root="ELEVE", form="form"),
    )
    assert [each.text for each in define("mere", lexicon=french()).senses] == ["une maman", "mère"]
    assert define("chat", lexicon=french()) is define("house", lexicon=french()) is None


def test_the_edition_needs_no_source_and_changes_with_the_spellings():
    edition = prepare(french())
    assert (edition.missing, edition.credits) == ((), "")
    assert edition.key != prepare(french(FORMS | {"MERE": Form(("mere",))})).key
