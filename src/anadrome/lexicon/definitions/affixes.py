"""Words that mean just what their parts do, like RETIE and SEATLESS."""

from collections.abc import Iterator
from typing import NamedTuple

from anadrome.lexicon.definitions.meanings import Part
from anadrome.lexicon.definitions.spelling import with_s, without_ending
from anadrome.lexicon.words import Word


class Affix(NamedTuple):
    """A prefix or suffix. It joins a base of `base_part`, and makes a word of `part`."""

    letters: str
    base_part: Part
    part: Part
    wording: str
    shortest_base: int = 4  # shorter bases turn up by accident

    def meaning(self, base: Word) -> str:
        return self.wording.format(base.lower(), s=with_s(base).lower())


PREFIXES = [
    Affix("RE", "verb", "verb", "to {} again", 3),
    Affix("PRE", "verb", "verb", "to {} beforehand"),
    Affix("MIS", "verb", "verb", "to {} wrongly", 3),
    Affix("OUT", "verb", "verb", "to {} better or more than", 3),
    Affix("OVER", "verb", "verb", "to {} too much"),
    Affix("OVER", "adjective", "adjective", "too {}"),
    Affix("UN", "adjective", "adjective", "not {}"),
    Affix("NON", "adjective", "adjective", "not {}"),
]
SUFFIXES = [
    Affix("NESS", "adjective", "noun", "the state of being {}", 3),
    Affix("LY", "adjective", "adverb", "in a way that is {}"),
    Affix("LESS", "noun", "adjective", "having no {}", 3),
    Affix("LIKE", "noun", "adjective", "{}-like", 3),
    Affix("ER", "verb", "noun", "one that {s}"),
    Affix("ABLE", "verb", "adjective", "possible to {}"),
]
_BEFORE_VERBS = ["RE", "PRE", "MIS", "OUT", "OVER", "UNDER", "UP", "UN", "FORE", "BE"]


def splits(word: Word) -> Iterator[tuple[Word, Affix]]:
    """Each base that the word might be built on, with the affix. Suffixes come off first."""
    found = [
        *((base, affix) for affix in SUFFIXES for base in _bases(word, affix.letters)),
        *((word[len(a.letters) :], a) for a in PREFIXES if word.startswith(a.letters)),
    ]
    return ((base, affix) for base, affix in found if len(base) >= affix.shortest_base)


def verb_prefixes(word: Word) -> list[str]:
    """The prefixes that might stand before an irregular past, as in RESOLD and UPTORE."""
    return [prefix for prefix in _BEFORE_VERBS if word.startswith(prefix)]


def _bases(word: Word, suffix: str) -> list[Word]:
    """How the base may be spelt without the suffix: HAPPILY gives HAPPI and HAPPY."""
    if not word.endswith(suffix):
        return []
    if suffix[0] in "AE":
        return list(without_ending(word, suffix))
    stem = word.removesuffix(suffix)
    if suffix == "LY" and stem.endswith(("AB", "IB", "ICAL")):
        return [stem + "LE", stem, stem.removesuffix("AL")]
    return [stem, stem[:-1] + "Y"] if stem.endswith("I") else [stem]
