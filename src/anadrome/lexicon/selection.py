"""Chooses a language's lexicon from the forms of its spelling dictionary.

A spelling dictionary holds names and symbols, and its rules make millions of forms that nobody
uses. wordfreq tells which are in use, and simplemma what each is a form of.
"""

import csv
import re
from collections.abc import Callable, Container
from functools import cache

import wordfreq
from simplemma.strategies import DefaultDictionaryFactory

from anadrome.lexicon import sources
from anadrome.lexicon.common import EVERYDAY
from anadrome.lexicon.forms import Form, forms_by_word
from anadrome.lexicon.frequency import used_words
from anadrome.lexicon.hunspell import Hunspell
from anadrome.lexicon.labels import entries, label_test
from anadrome.lexicon.offers import Offer
from anadrome.lexicon.words import Word
from anadrome.runtime.progress import task

_VOWEL = re.compile("[AEIOUYĄĘÓАЕЁИОУЫЭЮЯ]")
_NUMERAL = re.compile("m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")
_COMPOUNDING = ("de", "nl")  # their dictionaries build compounds by rule, and list few
_REGIONAL = ("es", "pt")  # theirs lack many American words, and newer ones
_JOINING_PRONOUNS = ("es", "it", "pt")  # their rules join any pronoun to any verb
_SHORT = 4  # the letters in a word that may well be an abbreviation
_SURE = 2.5  # the Zipf frequency that such a word needs, if simplemma lacks it
_LEAST_ADDED = 2.0  # and that a word needs, if the dictionary does not list it


def chosen_forms(offer: Offer) -> dict[Word, Form]:
    """The words of the lexicon that is made from an offer's dictionary, commonest first."""
    language, is_rejected = offer.language, label_test("rejected", offer.language)
    chooser = _Chooser(offer)
    stems = chooser.entry_forms()
    with task("Choosing the words"):
        if language.code in _COMPOUNDING + _REGIONAL:
            stems |= chooser.missing_forms(stems)
        stems |= {word: stems.get(word, word) for word in entries("added", language)}
        # The dictionary has an irregular form as an entry of its own, so simplemma is asked first.
        stemmed = (
            (form, lemma if (lemma := chooser.lemmas.get(form, "")) in stems else stems[form])
            for form in sorted(stems, key=lambda form: (-chooser.zipf(form), form))
        )
        forms = forms_by_word(stemmed, language)
        words = [
            word
            for word, form in forms.items()
            if len(word) > 1 and _VOWEL.search(word)
            if not (is_rejected(word) or (form.stem and is_rejected(language.fold(form.stem))))
        ]
        spare = [word for word in words if len(word) > offer.complete_to]
        cut = set(spare[max(0, offer.words - len(words) + len(spare)) :])
        return {word: forms[word] for word in words if word not in cut}


class _Chooser:
    """A language's dictionary, beside what others know of its words."""

    def __init__(self, offer: Offer) -> None:
        self._offer, code, path = offer, offer.language.code, offer.path()
        self._is_noun = _german_noun_test() if code == "de" else lambda text: False
        with task(f"Reading {offer.source.title}"):
            self._dictionary = Hunspell(path)
            self.lemmas = DefaultDictionaryFactory().get_dictionary(code)
            bands = enumerate(wordfreq.get_frequency_list(code, "large"))
            self._zipfs = {word: 9 - n / 100 for n, band in bands for word in band}

    def zipf(self, spelling: str) -> float:
        return self._zipfs.get(spelling.casefold(), 0)  # wordfreq has Straße as strasse

    def entry_forms(self) -> dict[str, str]:
        """The forms that are worth keeping, each with its stem. Names and symbols have none."""
        dictionary, stems = self._dictionary, dict[str, str]()
        with task("Making the words' forms", len(dictionary.entries)) as advance:
            for entry in dictionary.entries:
                advance(1)
                forms = [] if dictionary.keeps_case in entry.flags else dictionary.forms(entry)
                if not (entry.stem.islower() or self._is_noun(entry.stem)):
                    # A German entry may be only the start of its nouns, as Aug is of Auge.
                    forms = [(form, form) for form, _ in forms if self._is_noun(form)]
                for form, stem in forms:
                    if stems.get(form) != form and self._is_kept(form, stem):
                        stems[form] = stem
        return stems

    def _is_kept(self, form: str, stem: str) -> bool:
        if self.zipf(form):
            return form in self.lemmas or (self._is_real(stem) and not _NUMERAL.fullmatch(form))
        if len(form) > self._offer.complete_to or not self.zipf(stem):
            return False
        is_doubtful = self._offer.language.code in _JOINING_PRONOUNS
        return form in self.lemmas or (stem in self.lemmas and not is_doubtful)

    def _is_real(self, stem: str) -> bool:
        """simplemma lacks abbreviations, but also many words that never change, like TEMPS."""
        least = _SURE if len(stem) <= _SHORT and stem not in self.lemmas else 0
        return self.zipf(stem) > least

    def missing_forms(self, known: Container[str]) -> dict[str, str]:
        """The forms that are in use and that simplemma has, but that no entry gave."""
        used = [w for w, zipf in self._zipfs.items() if zipf >= _LEAST_ADDED and len(w) > _SHORT]
        is_word = cache(self._stem_test())
        return {
            form: stem
            for word in filter(str.isalpha, used)
            for form in (word, word.title())
            if form not in known and (stem := self.lemmas.get(form))
            if self._is_noun(stem) or (form.islower() and stem.islower() and is_word(stem))
        }

    def _stem_test(self) -> Callable[[str], bool]:
        if self._offer.language.code in _COMPOUNDING:
            return self._dictionary.accepts
        names = {entry.stem.lower() for entry in self._dictionary.entries if entry.stem.istitle()}
        foreign = names.union(map(str.lower, used_words(EVERYDAY)))
        return lambda stem: stem not in foreign and self.zipf(stem) > 0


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
