"""Chooses a language's lexicon from the forms of its spelling dictionary.

A spelling dictionary holds names and symbols, and its rules make millions of forms that nobody
uses. wordfreq tells which are in use, and simplemma what each is a form of.
"""

import csv
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

import wordfreq
from simplemma.strategies import DefaultDictionaryFactory

from anadrome.lexicon import sources
from anadrome.lexicon.forms import Form, forms_by_word
from anadrome.lexicon.hunspell import Hunspell
from anadrome.lexicon.labels import entries, label_test
from anadrome.lexicon.offers import Offer
from anadrome.lexicon.words import Word
from anadrome.runtime.progress import task

_VOWEL = re.compile("[AEIOUYĄĘÓАЕЁИОУЫЭЮЯ]")
_NUMERAL = re.compile("m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")
_COMPOUNDING = ("de", "nl")
_LEAST_COMPOUND = 2.0  # the Zipf frequency of the rarest compound that is looked for


def chosen_forms(offer: Offer) -> dict[Word, Form]:
    """The words of the lexicon that is made from an offer's dictionary."""
    path, language = offer.path(), offer.language
    is_noun = _german_noun_test() if language.code == "de" else lambda stem: False
    with task(f"Reading {offer.source.title}"):
        dictionary = Hunspell(path)
        lemmas = DefaultDictionaryFactory(0).get_dictionary(language.code)
        # A band holds the words of one frequency, and they are casefolded: Straße is strasse.
        bands = wordfreq.get_frequency_list(language.code, "large")
        zipfs = {word: 9 - n / 100 for n, band in enumerate(bands) for word in band}

    stems: dict[str, str] = {}
    with task("Making the words' forms", len(dictionary.entries)) as advance:
        for entry in dictionary.entries:
            advance(1)
            is_word = entry.stem.islower() or is_noun(entry.stem)
            if not is_word or dictionary.keeps_case in entry.flags:
                continue
            for form, stem in dictionary.forms(entry):
                if form.casefold() in zipfs or (
                    len(form) <= offer.complete_to and stem.casefold() in zipfs and form in lemmas
                ):
                    stems[form] = form if form == stem else stems.get(form, stem)

    with task("Choosing the words"):
        if language.code in _COMPOUNDING:
            used = {word for word, zipf in zipfs.items() if zipf >= _LEAST_COMPOUND}
            found = _compounds(dictionary, lemmas, used, stems, is_noun)
            stems |= {form: lemmas[form] for form in found}
        stems |= {word: stems.get(word, word) for word in entries("added", language)}
        commonest = sorted(stems, key=lambda form: (-zipfs.get(form.casefold(), 0), form))
        words = (form for form in commonest if form in lemmas or not _NUMERAL.fullmatch(form))
        forms = forms_by_word(((form, _stem(form, stems, lemmas)) for form in words), language)
        is_rejected = label_test("rejected", language)
        return {
            word: form
            for word, form in forms.items()
            if len(word) > 1 and _VOWEL.search(word) and not is_rejected(word)
        }


def _stem(form: str, stems: Mapping[str, str], lemmas: Mapping[str, str]) -> str:
    """The dictionary has an irregular form as an entry of its own, so simplemma is asked first."""
    lemma = lemmas.get(form, "")
    return lemma if lemma in stems else stems[form]


def _compounds(
    dictionary: Hunspell,
    lemmas: Mapping[str, str],
    used: set[str],
    known: Mapping[str, str],
    is_noun: Callable[[str], bool],
) -> Iterator[str]:
    """The dictionary builds these by rule. Its rules also pass typos, which simplemma lacks."""
    accepts = cache(dictionary.accepts)  # it is slow, so only each stem is asked about
    for form in used.union(map(str.title, used)).difference(known):
        lemma = lemmas.get(form, "") if len(form) > 4 and form.isalpha() else ""
        if is_noun(lemma) or (form.islower() and lemma.islower() and accepts(lemma)):
            yield form


def _german_noun_test() -> Callable[[str], bool]:
    """A function that tells a noun, or a compound that ends in one, from a name."""
    nouns: set[str] = set()
    names: set[str] = set()
    with (sources.fetch(sources.GERMAN_NOUNS) / "nouns.csv").open(encoding="utf-8") as file:
        for lemma, parts, *forms in csv.reader(file):
            is_name = re.search("name|Toponym|Abkürzung", parts)
            (names if is_name else nouns).update([lemma, *forms])

    def is_noun(text: str) -> bool:
        tails = (text[start:].title() for start in range(4, len(text) - 3))
        is_compound = text not in names and not nouns.isdisjoint(tails)
        return text.istitle() and (text in nouns or is_compound)

    return is_noun
