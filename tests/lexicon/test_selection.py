import re
from typing import get_args

import pytest

from anadrome import IllegalError
from anadrome.lexicon import Lexicon, common_words, language_of, list_lexicons, load_lexicon, store
from anadrome.lexicon.common import is_offensive, is_sensitive
from anadrome.lexicon.labels import Label, entries
from anadrome.lexicon.language import LANGUAGES
from anadrome.lexicon.offers import OFFERS
from anadrome.lexicon.secrets import uses_likely
from anadrome.lexicon.words import form_of
from anadrome.study import get_lexicon, remove_lexicon

AFFIXES = "SET UTF-8\nKEEPCASE =\nSFX S Y 1\nSFX S 0 s .\nSFX F Y 1\nSFX F 0 Ne .\n"
WORDS = "élève/S élevé/S chien/SF cheval chevaux temps bibliothèque/S merde/S"
OTHERS = "Paris/S kilo/= km xiv janv/S zibwugflum/S world"


@pytest.fixture
def french(host, monkeypatch):
    """Puts a tiny dictionary on offer as fr, and returns a function that installs it."""
    files = {
        "fr.aff": AFFIXES,
        "fr.dic": "\n".join(f"9 {WORDS} {OTHERS}".split()),
        "README": "Free",
    }
    source = host.publish("tiny-1.tar.gz", {f"a/{name}": files[name] for name in files}, "a")

    def install(**changes):
        offer = OFFERS["fr"]._replace(source=source, dictionary="fr.dic", **changes)
        monkeypatch.setitem(OFFERS, "fr", offer)
        return get_lexicon("FR").lexicon

    return install


def test_a_language_is_installed_without_names_symbols_numerals_or_unused_words(french):
    french()
    lexicon = load_lexicon("fr", language="fr")
    regular = {w + end for w in ["BIBLIOTHEQUE", "CHIEN", "ELEVE", "MERDE"] for end in ["", "S"]}
    assert set(lexicon) == regular | {"CHEVAL", "CHEVAUX", "TEMPS"}
    assert set(form_of(lexicon, "ELEVE").spellings) == {"élève", "élevé"}
    assert form_of(lexicon, "CHEVAUX").stem == "cheval"
    assert set(common_words(lexicon)) - {"ELEVE"} == {"TEMPS", "CHIEN", "CHEVAL", "BIBLIOTHEQUE"}
    assert uses_likely(None, None, "fr")
    assert "MPL 2.0" in next(each.notice for each in list_lexicons() if each.name == "fr")
    assert [path.name for path in OFFERS["fr"].licence_files()] == ["README"]


def test_the_rarest_long_words_give_way_to_the_size(french):
    lexicon = french(words=10)
    assert (len(lexicon), "BIBLIOTHEQUE" in lexicon, "MERDES" in lexicon) == (10, True, True)


def test_a_users_own_lexicon_keeps_a_languages_name(french):
    store.save(Lexicon(["chat"], name="fr"), "mine.txt")
    (listing,) = (each for each in list_lexicons() if each.name == "fr")
    assert (listing.language, listing.notice, uses_likely(None, None, "fr")) == ("en", None, False)
    with pytest.raises(IllegalError, match="fr is your own"):
        french()
    remove_lexicon("fr")
    assert "CHIEN" in french()


def test_every_language_is_on_offer():
    assert set(OFFERS) == {"nwl", "csw", *LANGUAGES} - {"en"}


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_every_label_is_spelt_in_its_language(language):
    for label in set(get_args(Label)) - {"added"}:
        for entry in entries(label, language):
            letters = "".join(filter(str.isalpha, re.compile(entry).pattern))
            assert not letters or language.spells(letters), entry


@pytest.mark.parametrize(
    ("code", "offensive", "grim", "harmless"),
    [
        ("es", "gilipollas putas jodiendo", "asesinos", "disputa año pollo follaje"),
        ("fr", "connards enculée merdes", "meurtres", "conte culture chien député"),
        ("de", "Arschlöcher gefickt Huren", "Morde", "Marsch Analyse Hund Schlamm"),
        ("it", "coglioni stronzate puttane", "omicidi", "cultura figlio cagnolino negozio"),
        ("pt", "caralhos fodeu putas", "assassinos", "disputa cura custo porta"),
        ("nl", "klootzakken geneukt hoeren", "moorden", "hoera lullig pikant kust"),
        ("pl", "kurwami spierdalaj chujem", "mordercy", "sukces duplikat słuchaj"),
        ("ru", "суками говном жопе", "убийцы", "сукно страхуя хлеба жидкий херес"),
    ],
)
def test_labels_cover_a_words_forms_and_no_lookalikes(code, offensive, grim, harmless):
    language = language_of(code)
    assert all(is_offensive(word, language) for word in language.fold(offensive).split())
    assert is_sensitive(language.fold(grim), language)
    assert not is_offensive(language.fold(grim), language)
    assert not [word for word in language.fold(harmless).split() if is_sensitive(word, language)]
