"""Chooses a language's lexicon from the forms of its spelling dictionary.

A spelling dictionary holds names and symbols, and its rules make millions of forms that nobody
uses. wordfreq tells which are in use, and simplemma what each is a form of.
"""

import csv
import re
from collections.abc import Container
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
_COMPOUNDING = ("de", "nl")  # their dictionaries build compounds by rule, and list few
_REGIONAL = ("es", "pt")  # theirs lack many American words, and newer ones
_JOINING_PRONOUNS = ("es", "it", "pt")  # their rules join any pronoun to any verb
_SHORT = 4  # a word of up to this many letters may well be an abbreviation
_ALWAYS = 5  # a word of up to this many need not be in use
_RARE, _COMMON = 2.0, 4.0  # Zipf frequencies


def chosen_forms(offer: Offer) -> dict[Word, Form]:
    """The words of the lexicon that is made from an offer's dictionary, commonest first."""
    language, is_rejected = offer.language, label_test("rejected", offer.language)
    chooser = _Chooser(offer)
    stems = chooser.entry_forms()
    with task("Choosing the words"):
        if language.code in _COMPOUNDING + _REGIONAL:
            stems |= chooser.missing_forms(stems)
        stems |= {word: stems.get(word, word) for word in entries("added", language)}
        forms = forms_by_word(chooser.restemmed(stems).items(), language)
        words = [
            word
            for word, (_, stem) in forms.items()
            if len(word) > 1 and _VOWEL.search(word)
            if not (is_rejected(word) or (stem and is_rejected(language.fold(stem))))
        ]
        spare = [word for word in words if len(word) > offer.complete_to]
        cut = set(spare[max(0, offer.words - len(words) + len(spare)) :])
        return {word: forms[word] for word in words if word not in cut}


class _Chooser:
    """A language's dictionary, beside what others know of its words."""

    def __init__(self, offer: Offer) -> None:
        self._code, self._complete_to, path = offer.language.code, offer.complete_to, offer.path()
        with task(f"Reading {offer.source.title}"):
            self._dictionary = Hunspell(path)
            self.lemmas = DefaultDictionaryFactory().get_dictionary(self._code)
            self._zipfs, self._english = _zipfs(self._code), _zipfs("en")
        self._stems = {entry.stem for entry in self._dictionary.entries}
        self._nouns, self._names = _german_nouns() if self._code == "de" else (set(), set())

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
                    forms = [(form, form) for form, _ in forms if form in self._nouns]
                for form, stem in forms:
                    if stems.get(form) != form and self._is_kept(form, stem):
                        stems[form] = stem
        return stems

    def missing_forms(self, known: Container[str]) -> dict[str, str]:
        """The forms that are in use and that simplemma has, but that no entry gave."""
        used = [word for word, zipf in self._zipfs.items() if zipf >= _RARE and len(word) > _SHORT]
        is_word = cache(self._is_missing_word)
        return {
            form: stem
            for word in filter(str.isalpha, used)
            for form in (word, word.title())
            if form not in known and (stem := self.lemmas.get(form))
            if self._is_noun(stem) or (form.islower() and stem.islower() and is_word(stem))
        }

    def restemmed(self, stems: dict[str, str]) -> dict[str, str]:
        """The forms, commonest first, with better stems: a dictionary lists WENT as an entry."""
        better = {
            form: lemma if (lemma := self.lemmas.get(form, "")) in stems else stems[form]
            for form in sorted(stems, key=lambda form: (-self.zipf(form), form))
        }
        # Russian print often has е for ё. A far commoner spelling is another word, like небо.
        for form in (form for form in stems if "ё" in form):
            plain = form.replace("ё", "е")
            if better.get(plain) == plain and self.zipf(plain) < self.zipf(form) + 1.5:
                better[plain] = better[form]
        return better

    def _is_kept(self, form: str, stem: str) -> bool:
        if form[1:] != form[1:].lower():
            return False  # the German rules make LehrerIn beside Lehrerin
        if self._code == "it" and form + "e" == stem and stem.endswith("re"):
            return self.zipf(form) > _COMMON  # any verb may be clipped in verse, but few as AVER is
        if self.zipf(form) or len(form) <= _ALWAYS:
            return form in self.lemmas or self._is_plausible(form, stem)
        if len(form) > self._complete_to or not self.zipf(stem):
            return False
        return form in self.lemmas or (stem in self.lemmas and self._code not in _JOINING_PRONOUNS)

    def _is_plausible(self, form: str, stem: str) -> bool:
        """simplemma lacks abbreviations, but also many words that never change, like TEMPS."""
        if _NUMERAL.fullmatch(form) or (self._code in _JOINING_PRONOUNS and not self.zipf(form)):
            return False
        if stem in self.lemmas:
            return self.zipf(stem) > 0
        if len(stem) > _SHORT and stem.islower() and stem.title() in self.lemmas:
            return False  # a name that has lost its capital
        # The Polish dictionary lists each part of a foreign name or phrase as a word.
        least = 0 if len(stem) > _SHORT else _COMMON if self._code == "pl" else _RARE
        return max(self.zipf(form), self.zipf(stem)) > least and not self._is_english(stem)

    def _is_missing_word(self, stem: str) -> bool:
        is_native = stem.title() not in self._stems and not self._is_english(stem)
        if self._code in _COMPOUNDING:
            return (is_native and self.zipf(stem) > _COMMON) or self._dictionary.accepts(stem)
        return is_native and self.zipf(stem) > 0

    def _is_english(self, spelling: str) -> bool:
        """Whether it is common in English, and four times as common as here."""
        return self._english.get(spelling, 0) > max(self.zipf(spelling) + 0.6, 3)

    def _is_noun(self, text: str) -> bool:
        """Whether it is a German noun. Names have capitals too, but seldom end a compound."""
        if not (self._nouns and text.istitle()) or text in self._names:
            return text in self._nouns
        tails = (text[start:].title() for start in range(4, len(text) - 3))
        ends_compounds = text.lower() in self._stems and text in self.lemmas
        return text in self._nouns or ends_compounds or not self._nouns.isdisjoint(tails)


def _zipfs(code: str) -> dict[str, float]:
    bands = enumerate(wordfreq.get_frequency_list(code, "large"))
    return {word: 9 - n / 100 for n, band in bands for word in band}


def _german_nouns() -> tuple[set[str], set[str]]:
    """Every form of Wiktionary's common nouns, and of its names and abbreviations."""
    nouns: set[str] = set()
    names: set[str] = set()
    with (sources.fetch(sources.GERMAN_NOUNS) / "nouns.csv").open(encoding="utf-8") as file:
        for lemma, parts, *forms in csv.reader(file):
            is_name = re.search("name|Toponym|Abkürzung", parts)
            (names if is_name else nouns).update(filter(str.istitle, [lemma, *forms]))
    return nouns, names
