"""Which words suit a game: everyday ones make fair secrets, and offensive ones are kept back."""

from collections.abc import Callable
from functools import cache
from itertools import compress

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
    sized = (word for word in common if min_length <= len(word) <= max_length)
    return tuple(w for w in sized if not (is_inflected(w) or is_unfit(w, lexicon.language)))


def inflection_test(lexicon: Lexicon) -> Callable[[Word], bool]:
    """A function that tells whether a word is an inflection, such as a plural or a past tense.

    Outside English it needs the lexicon's stems, so it finds none in a plain list of words.
    """
    if lexicon.language is not ENGLISH:
        return lambda word: bool(form_of(lexicon, word).stem)
    known = set(lexicon)
    return lambda word: not known.isdisjoint(stems(word))


def is_unfit(word: Word, language: Language = ENGLISH) -> bool:
    """Whether a word is sensitive, or common only as a name, an abbreviation or a loan."""
    if language is not ENGLISH and word in _english_words(language):
        return True
    # The English list is mostly names, and those are names in any language.
    is_listed = label_test("unfit", language)(word) or label_test("unfit", ENGLISH)(word)
    return is_listed or is_sensitive(word, language)


def is_sensitive(word: Word, language: Language = ENGLISH) -> bool:
    """Whether a word is offensive, rude or grim, like CANCER, or a regular inflection of one."""
    roots = [word, *stems(word)] if language is ENGLISH else [word]  # the others list every form
    return is_offensive(word, language) or any(map(label_test("sensitive", language), roots))


def is_offensive(word: Word, language: Language = ENGLISH) -> bool:
    """Whether a word is a slur or an obscenity. Only whole words match, so ASSET is not one."""
    return label_test("offensive", language)(word)


@cache
def _english_words(language: Language) -> frozenset[Word]:
    """Words that are ten times as common in English. The language's texts only quote them."""
    from anadrome.lexicon.frequency import used_words, zipfs  # loads NumPy

    words = used_words(EVERYDAY)
    return frozenset(compress(words, zipfs(words) >= zipfs(words, language) + 1))


def stems(word: Word) -> set[Word]:
    """What an English word may inflect. Some are no words: STOPPED gives STOP and STOPP."""
    if word.endswith("SS") or not word.endswith(("S", "ED", "ING")):
        return set()
    found = set()
    for ending, tails in _ENDINGS.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            found |= {stem + tail for tail in tails}
            if stem[-2:-1] == stem[-1:]:
                found.add(stem[:-1])
    return {stem for stem in found if len(stem) >= 3}
