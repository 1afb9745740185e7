"""Words that mean just what their parts do, like RETIE and SEATLESS."""

from collections.abc import Iterator
from typing import NamedTuple

from anadrome.lexicon.definitions.senses import ADJECTIVE, ADVERB, NOUN, VERB
from anadrome.lexicon.definitions.spelling import without_ending
from anadrome.lexicon.words import Word

_SHORTEST_BASE = 4  # shorter bases turn up by accident


class Affix(NamedTuple):
    letters: str
    base_part: str
    part: str
    wording: str


PREFIXES = [
    Affix("RE", VERB, VERB, "to {} again"),
    Affix("PRE", VERB, VERB, "to {} beforehand"),
    Affix("MIS", VERB, VERB, "to {} wrongly"),
    Affix("OUT", VERB, VERB, "to {} better or more than"),
    Affix("OVER", VERB, VERB, "to {} too much"),
    Affix("OVER", ADJECTIVE, ADJECTIVE, "too {}"),
    Affix("UN", ADJECTIVE, ADJECTIVE, "not {}"),
    Affix("NON", ADJECTIVE, ADJECTIVE, "not {}"),
]
SUFFIXES = [
    Affix("NESS", ADJECTIVE, NOUN, "the state of being {}"),
    Affix("LY", ADJECTIVE, ADVERB, "in a way that is {}"),
    Affix("LESS", NOUN, ADJECTIVE, "having no {}"),
    Affix("LIKE", NOUN, ADJECTIVE, "{}-like"),
    Affix("ER", VERB, NOUN, "one that can {}"),
    Affix("ABLE", VERB, ADJECTIVE, "possible to {}"),
]


def splits(word: Word) -> Iterator[tuple[Word, Affix]]:
    """Each base that the word might be built on, with the affix. Suffixes come off first."""
    found = [
        *((base, affix) for affix in SUFFIXES for base in _bases(word, affix.letters)),
        *((word[len(a.letters) :], a) for a in PREFIXES if word.startswith(a.letters)),
    ]
    return ((base, affix) for base, affix in found if len(base) >= _SHORTEST_BASE)


def _bases(word: Word, suffix: str) -> list[Word]:
    if not word.endswith(suffix):
        return []
    if suffix[0] in "AE":
        return list(without_ending(word, suffix))
    stem = word.removesuffix(suffix)
    if suffix == "LY" and stem.endswith(("AB", "IB", "ICAL")):
        return [stem + "LE", stem, stem.removesuffix("AL")]
    return [stem, stem[:-1] + "Y"] if stem.endswith("I") else [stem]
