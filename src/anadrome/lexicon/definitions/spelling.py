"""English endings: which roots a word might be a form of, going by its spelling."""

import re
from collections.abc import Container, Iterator

from anadrome.lexicon.definitions.meanings import Link, Part, Relation
from anadrome.lexicon.words import Word

_VOWELS = "AEIOU"
_MUST_DOUBLE = re.compile(r"(QU|[^AEIOU])*[AEIOU][^AEIOUWXY]")  # RAT gives RATTED, never RATED
_ENDINGS: list[tuple[str, Part, Relation]] = [
    ("ED", "verb", "past"),
    ("ING", "verb", "present participle"),
    ("ER", "adjective", "comparative"),
    ("EST", "adjective", "superlative"),
]
_WITH_S: list[tuple[Part, Relation]] = [("noun", "plural"), ("verb", "present")]
_ODD_PLURALS = [
    *[("MEN", "MAN"), ("VES", "F"), ("VES", "FE"), ("AE", "A"), ("I", "US"), ("A", "UM")],
    *[("SES", "SIS"), ("ICES", "EX"), ("ICES", "IX"), ("MATA", "MA"), ("EAUX", "EAU")],
]


def regular_links(word: Word) -> list[Link]:
    """Every way to read the word as a root and a regular ending, the likeliest first."""
    if word.endswith("S"):
        return [Link(root, part, form) for root in _without_s(word) for part, form in _WITH_S]
    for ending, part, form in _ENDINGS:
        if word.endswith(ending):
            return [Link(root, part, form) for root in without_ending(word, ending)]
    return []


def odd_plural_links(word: Word) -> list[Link]:
    """Readings like SEAMEN and SETAE. They often mislead, so they are a last resort."""
    return [
        Link(word.removesuffix(plural) + singular, "noun", "plural")
        for plural, singular in _ODD_PLURALS
        if word.endswith(plural) and len(word) >= 5
    ]


def without_ending(word: Word, ending: str) -> Iterator[Word]:
    """The roots that would be spelled as `word` before an ending that starts with a vowel."""
    stem = word.removesuffix(ending)
    if len(stem) < 2:
        return
    if ending == "ING" and len(stem) <= 4 and stem.endswith("Y"):
        yield stem[:-1] + "IE"
    yield stem + "E"
    if not _MUST_DOUBLE.fullmatch(stem) and not (stem[-1] == "E" and ending[0] == "E"):
        yield stem
    if stem[-1] == "I" and ending != "ING":
        yield stem[:-1] + "Y"
    elif stem.endswith("ICK") or (stem[-1] == stem[-2] and stem[-1] not in _VOWELS):
        yield stem[:-1]


def takes_s(word: Word, words: Container[Word]) -> bool:
    """Whether `words` has the word's own plural or -S form, as it has for SEED but not TEED."""
    if word.endswith(("S", "X", "Z", "SH", "CH", "O")) and word + "ES" in words:
        return word + "E" not in words or word.endswith("SS")  # TEASES is not from TEAS
    return word + "S" in words or (word.endswith("Y") and word[:-1] + "IES" in words)


def with_s(verb: Word) -> Word:
    if verb.endswith("Y") and verb[-2] not in _VOWELS:
        return verb[:-1] + "IES"
    return verb + ("ES" if verb.endswith(("S", "X", "Z", "SH", "CH", "O")) else "S")


def with_ending(root: Word, ending: str) -> list[Word]:
    """The ways that a root might be spelled with an ending that starts with a vowel."""
    stems = [root, root + root[-1], root + "K"]
    if root.endswith("E"):
        stems = [root[:-1], root, root[:-2] + "Y"]
    elif _MUST_DOUBLE.fullmatch(root):
        stems = [root + root[-1]]
    return [stem + ending for stem in stems]


def _without_s(word: Word) -> Iterator[Word]:
    if len(word) > 2 and not word.endswith("SS"):
        yield word[:-1]
    if word.endswith(("SES", "XES", "ZES", "CHES", "SHES", "OES")) and len(word) > 3:
        yield word[:-2]
    if word.endswith("IES") and len(word) > 4:
        yield word[:-3] + "Y"
        if len(word) > 5:
            yield word[:-2]
    if word.endswith(("SSES", "ZZES")):
        yield word[:-3]
