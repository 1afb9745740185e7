"""Chooses a language's lexicon from the forms of its spelling dictionary.

A spelling dictionary holds names and symbols, and its rules make millions of forms that nobody
uses. wordfreq tells us which forms are in use, and simplemma gives their stems. The steps are:

1. Drop names and symbols: entries with a capital, unless they are German nouns, and units.
2. Drop abbreviations and foreign words, which simplemma lacks and which are rare or mainly English.
3. Keep a short form even if it is not in use, a longer one if its stem is, and no others.
4. Add words that are in use and that simplemma has, if the dictionary is known to have gaps.
5. Cut the rarest long words, so that the browser's word graph stays under 450 KB.
"""

import csv
import re
from collections.abc import Container
from functools import cache

from simplemma.strategies import DefaultDictionaryFactory

from anadrome.lexicon import sources
from anadrome.lexicon.forms import Form, forms_by_word
from anadrome.lexicon.frequency import spelling_zipfs
from anadrome.lexicon.hunspell import Hunspell
from anadrome.lexicon.labels import entries, label_test
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.offers import Offer, Quirk
from anadrome.lexicon.words import Word
from anadrome.runtime.progress import task

_NUMERAL = re.compile("m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")
_SHORT = 4  # a word of up to this many letters may well be an abbreviation
_ALWAYS = 5  # a word of up to this many letters need not be in use
_RARE, _COMMON = 2.0, 4.0  # Zipf frequencies


def chosen_forms(offer: Offer) -> dict[Word, Form]:
    """The words of the lexicon that is made from an offer's dictionary, commonest first."""
    language, is_rejected = offer.language, label_test("rejected", offer.language)
    chooser = _Chooser(offer)
    stems = chooser.entry_forms()
    with task("Choosing the words"):
        if Quirk.BUILDS_COMPOUNDS in offer.quirks or Quirk.LACKS_WORDS in offer.quirks:
            stems |= chooser.missing_forms(stems)
        stems |= {word: stems.get(word, word) for word in entries("added", language)}
        forms = forms_by_word(chooser.restemmed(stems).items(), language)
        words = [
            word
            for word, (_, stem) in forms.items()
            if len(word) > 1 and any(vowel in word for vowel in language.vowels)
            if not (is_rejected(word) or (stem and is_rejected(language.fold(stem))))
        ]
        long_words = [word for word in words if len(word) > offer.complete_to]
        room = max(0, offer.words - (len(words) - len(long_words)))
        cut = set(long_words[room:])
        return {word: forms[word] for word in words if word not in cut}


class _Chooser:
    """Judges a dictionary's forms. Here they are true spellings, not folded words."""

    def __init__(self, offer: Offer) -> None:
        self._quirks, self._complete_to, path = offer.quirks, offer.complete_to, offer.path()
        with task(f"Reading {offer.source.title}"):
            self._dictionary = Hunspell(path)
            self._lemmas = DefaultDictionaryFactory().get_dictionary(offer.language.code)
            self._zipfs, self._english = spelling_zipfs(offer.language), spelling_zipfs(ENGLISH)
        self._stems = {entry.stem for entry in self._dictionary.entries}
        self._nouns, self._names = _nouns() if offer.language.capital_nouns else (set(), set())

    def entry_forms(self) -> dict[str, str]:
        """The forms of the dictionary's entries that are worth keeping, each with its stem."""
        dictionary, stems = self._dictionary, dict[str, str]()
        with task("Making the words' forms", len(dictionary.entries)) as advance:
            for entry in dictionary.entries:
                advance(1)
                forms = [] if dictionary.keeps_case in entry.flags else dictionary.forms(entry)
                if not (entry.stem.islower() or self._is_noun(entry.stem)):
                    # It is a name, or only the start of a German noun, as Aug is of Auge.
                    forms = [(form, form) for form, _ in forms if form in self._nouns]
                for form, stem in forms:
                    is_a_stem = stems.get(form) == form  # then it stays one
                    if not is_a_stem and self._is_kept(form, stem):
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
            if form not in known and (stem := self._lemmas.get(form))
            if self._is_noun(stem) or (form.islower() and stem.islower() and is_word(stem))
        }

    def restemmed(self, stems: dict[str, str]) -> dict[str, str]:
        """The forms, commonest first, with simplemma's stem if that is among them.

        A dictionary makes an irregular form its own entry, so it cannot say that WENT is from GO.
        """
        better = {
            form: lemma if (lemma := self._lemmas.get(form, "")) in stems else stems[form]
            for form in sorted(stems, key=lambda form: (-self._zipf(form), form))
        }
        # Russian is often printed with е for ё, so ежик counts as a form of ёжик. If the spelling
        # with е is far commoner, it is a word of its own: небо is sky, and нёбо is palate.
        for form in (form for form in stems if "ё" in form):
            plain = form.replace("ё", "е")
            if better.get(plain) == plain and self._zipf(plain) < self._zipf(form) + 1.5:
                better[plain] = better[form]
        return better

    def _zipf(self, spelling: str) -> float:
        """Its frequency, or 0 if it is not in use."""
        return self._zipfs.get(spelling.casefold(), 0)  # wordfreq has Straße as strasse

    def _is_kept(self, form: str, stem: str) -> bool:
        if form[1:] != form[1:].lower():
            return False  # the German rules make LehrerIn beside Lehrerin
        if Quirk.CLIPS_VERBS in self._quirks and form + "e" == stem and stem.endswith("re"):
            return self._zipf(form) > _COMMON  # only a few, like AVER, are clipped in prose too
        if self._zipf(form) or len(form) <= _ALWAYS:
            return form in self._lemmas or self._is_plausible(form, stem)
        if len(form) > self._complete_to or not self._zipf(stem):
            return False
        trusts_rules = Quirk.JOINS_PRONOUNS not in self._quirks
        return form in self._lemmas or (trusts_rules and stem in self._lemmas)

    def _is_plausible(self, form: str, stem: str) -> bool:
        """Whether a form that simplemma lacks is still a word, like TEMPS, and no abbreviation."""
        may_have_pronoun = Quirk.JOINS_PRONOUNS in self._quirks and not self._zipf(form)
        if may_have_pronoun or _NUMERAL.fullmatch(form):
            return False
        if stem in self._lemmas:
            return self._zipf(stem) > 0
        if len(stem) > _SHORT and stem.islower() and stem.title() in self._lemmas:
            return False  # it is a name that has lost its capital
        least_if_short = _COMMON if Quirk.SPLITS_NAMES in self._quirks else _RARE
        least = least_if_short if len(stem) <= _SHORT else 0
        return max(self._zipf(form), self._zipf(stem)) > least and not self._is_english(stem)

    def _is_missing_word(self, stem: str) -> bool:
        """Whether a stem that the dictionary does not list belongs in the lexicon."""
        is_native = stem.title() not in self._stems and not self._is_english(stem)
        if Quirk.BUILDS_COMPOUNDS in self._quirks:
            return (is_native and self._zipf(stem) > _COMMON) or self._dictionary.accepts(stem)
        return is_native and self._zipf(stem) > 0

    def _is_english(self, spelling: str) -> bool:
        """Whether it is common in English, and four times as common there as in this language."""
        return self._english.get(spelling, 0) > max(self._zipf(spelling) + 0.6, 3)

    def _is_noun(self, text: str) -> bool:
        """Whether a word with a capital is a German noun, and not a name.

        It is one if Wiktionary lists it, if it ends in a listed noun, or if the dictionary also has
        it in lower case, to end compounds with.
        """
        if not (self._nouns and text.istitle()) or text in self._names:
            return text in self._nouns
        tails = (text[start:].title() for start in range(4, len(text) - 3))
        ends_compounds = text.lower() in self._stems and text in self._lemmas
        return text in self._nouns or ends_compounds or not self._nouns.isdisjoint(tails)


def _nouns() -> tuple[set[str], set[str]]:
    """Every form of the German Wiktionary's common nouns, and of its names and abbreviations."""
    nouns: set[str] = set()
    names: set[str] = set()
    with (sources.fetch(sources.GERMAN_NOUNS) / "nouns.csv").open(encoding="utf-8") as file:
        for lemma, parts, *forms in csv.reader(file):
            is_name = re.search("name|Toponym|Abkürzung", parts)
            (names if is_name else nouns).update(filter(str.istitle, [lemma, *forms]))
    return nouns, names
