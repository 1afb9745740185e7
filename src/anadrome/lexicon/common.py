"""Which words suit a game: everyday ones make fair secrets, and offensive ones are kept back."""

from collections.abc import Callable
from functools import cache
from itertools import compress
from pathlib import Path

from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.labels import label_test
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Lexicon, Word, form_of

EVERYDAY = 3.3
"""The least Zipf frequency of an everyday word: twice in a million words."""

_ENDINGS = {
    "S": [""],
    "ES": [""],
    "IES": ["Y"],
    "IED": ["Y"],
    "ED": ["", "E"],
    "ING": ["", "E"],
}


def common_words(
    lexicon: LexiconSource = "enable", *, min_length: int = 4, max_length: int = 12
) -> tuple[Word, ...]:
    """The everyday words within those lengths, commonest first. There may be none.

    Regular inflections, words that are common only as names, and offensive words are left out.

    >>> common_words(["zebra", "house", "houses", "texas", "aalii"])
    ('HOUSE', 'ZEBRA')
    """
    from anadrome.lexicon.frequency import zipfs  # loads NumPy

    lexicon = load_lexicon(lexicon)
    zipf, is_inflected = zipfs(lexicon, lexicon.language), inflection_test(lexicon)
    order = (-zipf).argsort(kind="stable")[: (zipf >= EVERYDAY).sum()]
    common = [lexicon.words[index] for index in order.tolist()]
    fair = (w for w in common if not (is_inflected(w) or _is_listed_unfit(w, lexicon.language)))
    return tuple(w for w in fair if min_length <= len(w) <= max_length)


def inflection_test(lexicon: Lexicon) -> Callable[[Word], bool]:
    """A function that tells whether a word is a plural, a tense or the like, and no headword.

    Outside English it goes by the stored stems. In a list that came with none, no word is one.
    """
    if lexicon.language is not ENGLISH:
        return lambda word: bool(form_of(lexicon, word).stem)
    known = set(lexicon)
    return lambda word: not known.isdisjoint(stems(word))


def _is_listed_unfit(word: Word, language: Language) -> bool:
    if word in _listed("unfit-secrets.txt"):  # these names are names in any language
        return True
    if language is not ENGLISH:
        is_strange = word in _english_words(language) or label_test("unfit", language)(word)
        return is_strange or is_sensitive(word, language)
    return word in _listed("sensitive-words.txt")


@cache
def _english_words(language: Language) -> frozenset[Word]:
    """Words that are ten times as common in English. They owe their count to quoted English."""
    from anadrome.lexicon.frequency import used_words, zipfs  # loads NumPy

    words = used_words(EVERYDAY)
    return frozenset(compress(words, zipfs(words) >= zipfs(words, language) + 1))


def is_unfit(word: Word, language: Language = ENGLISH) -> bool:
    """Whether a word is sensitive, or common only as a name, an abbreviation or a loan."""
    return _is_listed_unfit(word, language) or is_sensitive(word, language)


def is_sensitive(word: Word, language: Language = ENGLISH) -> bool:
    """Whether a word is offensive, rude or grim, like CANCER, or a regular inflection of one."""
    if language is not ENGLISH:
        return is_offensive(word, language) or label_test("sensitive", language)(word)
    return is_offensive(word) or not _listed("sensitive-words.txt").isdisjoint({word, *stems(word)})


def is_offensive(word: Word, language: Language = ENGLISH) -> bool:
    """Whether a word is a slur or an obscenity. Only whole words match, so ASSET is not one."""
    if language is not ENGLISH:
        return label_test("offensive", language)(word)
    return word in _listed("offensive-words.txt")


@cache
def _listed(name: str) -> frozenset[Word]:
    text = (Path(__file__).parent / "data" / name).read_text("utf-8")
    return frozenset(w for line in text.splitlines() for w in line.partition("#")[0].split())


def stems(word: Word) -> set[Word]:
    """What a word would be a regular inflection of: STOPPED gives STOP, among non-words."""
    found = set()
    for ending, tails in _ENDINGS.items():
        if word.endswith(ending) and not word.endswith("SS"):
            stem = word.removesuffix(ending)
            found |= {stem + tail for tail in tails}
            if stem[-2:-1] == stem[-1:]:
                found.add(stem[:-1])
    return {stem for stem in found if len(stem) >= 3}
