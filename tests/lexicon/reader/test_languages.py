from itertools import product
from pathlib import Path

import pytest

from anadrome import MalformedError
from anadrome.lexicon import language_of, read_words
from anadrome.lexicon.weights import read_weights
from anadrome.lexicon.words import form_of

INPUTS = Path(__file__).parents[2] / "fixtures" / "inputs"
SPANISH, POLISH, RUSSIAN = map(language_of, ["es", "pl", "ru"])


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("polish.txt", "pl", "ŁASKA LASKA ŻÓŁTY KĄTY KATY"),
        ("polish-1250.txt", "pl", "ŚWIAT ŻÓŁW ŁASKA LASKA"),
        ("russian-1251.txt", "ru", "СЛОВО СОКОЛ КНИГА ЁЖИК"),
    ],
)
def test_a_list_is_read_in_its_languages_code_page(name, language, words):
    assert read_words(INPUTS / name, language=language) == words.split()


@pytest.mark.parametrize(
    "name", ["accents", "spanish", "german", "french", "polish", "polish-1250", "russian-1251"]
)
def test_another_languages_list_is_not_taken_for_english(name):
    with pytest.raises(MalformedError, match="Set `language` to one of: en, es"):
        read_words(INPUTS / f"{name}.txt")


@pytest.mark.parametrize(("total", "most"), [(4, 2), (199, 99), (200, 20)])
def test_english_may_have_accents_in_half_of_a_short_list_or_a_tenth_of_a_long_one(
    read, total, most
):
    def listing(accented):
        stems = ["".join(letters) for letters in product("bcdfgh", repeat=3)][:total]
        return "\n".join(stem + "eé"[n < accented] for n, stem in enumerate(stems))

    assert len(read(listing(most)).words) == total
    with pytest.raises(MalformedError, match=f"{most + 1} of its {total} words"):
        read(listing(most + 1))
    assert len(read(listing(total), language=language_of("en")).words) == total


def test_a_letter_that_the_alphabet_lacks_skips_its_word(read):
    listed = read("kot\nquiz\ndom\n", language=POLISH)
    assert (listed.words, listed.as_lexicon("own").language) == (["KOT", "DOM"], POLISH)
    assert "outside the Polish alphabet" in str(listed.skipped[0])
    assert read("año\nárbol\nstraße\n", language=SPANISH, accents="skip").words == ["AÑO"]


def test_layouts_are_told_apart_in_any_script(read):
    listed = read("КОТ домашний зверь\nДОМ жилище\n", language=RUSSIAN)
    assert (listed.words, listed.senses.senses_of("ДОМ")[0].text) == (["КОТ", "ДОМ"], "жилище")
    with pytest.raises(MalformedError, match="running text"):
        read("Жил старик со своею старухой, у самого синего моря.\n", language=RUSSIAN)
    assert read("кто-то\nещё раз\n", language=RUSSIAN, phrases=True).words == ["КТО-ТО", "ЕЩЁ РАЗ"]


def test_weights_are_folded_in_their_language():
    assert read_weights({"año": 1, "ano": 2}, language="es") == {"ANO": 2, "AÑO": 1}
    weights = read_weights(INPUTS / "weights-other-script.txt", language="ru")
    assert weights == {"КНИГА": 150, "СЛОВО": 300}


def test_a_list_keeps_the_spellings_that_folding_loses(read):
    lexicon = read("cote\nCÔTE\ncôté\nmère\ncoq\ncôte\n", accents="fold").as_lexicon("mots")
    spellings = [form_of(lexicon, word).spellings for word in lexicon]
    assert spellings == [("coq",), ("cote", "côte", "côté"), ("mère",)]
