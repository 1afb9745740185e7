"""Defining one word, or a whole lexicon."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.definitions.dictionary import Dictionary
from anadrome.lexicon.definitions.glosses import read_glosses
from anadrome.lexicon.definitions.headwords import SOURCES, Headwords, cache_name, load_headwords
from anadrome.lexicon.definitions.other_languages import define_from_list
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.senses import WEBSTER, WORDNET, Definition
from anadrome.lexicon.words import Lexicon, Word, parse_word, parse_words
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.folders import cache_folder
from anadrome.runtime.progress import task

_BATCH = 2000
_loaded: dict[Path, Headwords] = {}


@dataclass(frozen=True)
class Edition:
    """Which version of the definitions this machine has."""

    key: str
    """Changes whenever any definition might, so it can name a cache of them."""
    missing: tuple[str, ...]
    """The sources that could not be fetched."""
    credits: str
    """The notice that must go with any copy of the definitions."""


def define(word: str, *, lexicon: LexiconSource = "enable") -> Definition | None:
    """What a word means, or None if no source says. The lexicon's own senses come first.

    The word need not be in the lexicon. Raises `MalformedError` unless it is all letters. Outside
    English, the only other senses are the word's true spelling and its stem.

    >>> define("oes").line
    'plural of OE: a whirlwind off the Faroe Islands'
    """
    lexicon = load_lexicon(lexicon)
    word = parse_word(word, lexicon.language)
    return _definer(lexicon, in_bulk=False)(word)


def define_all(
    lexicon: LexiconSource = "enable", *, words: Iterable[str] | None = None
) -> Iterator[Definition]:
    """As `define`, for a whole lexicon or for `words`, in order. Undefined words are left out."""
    lexicon = load_lexicon(lexicon)
    wanted = lexicon.words if words is None else parse_words(words, lexicon.language)
    yield from filter(None, define_each(wanted, lexicon))


def define_each(words: Sequence[Word], lexicon: Lexicon) -> Iterator[Definition | None]:
    """Each word's definition in turn, or None for a word that has none."""
    define_one = _definer(lexicon, in_bulk=True)
    with task("Defining words", len(words)) as advance:
        for start in range(0, len(words), _BATCH):
            yield from map(define_one, batch := words[start : start + _BATCH])
            advance(len(batch))


def _definer(lexicon: Lexicon, *, in_bulk: bool) -> Callable[[Word], Definition | None]:
    if lexicon.language is not ENGLISH:
        return partial(define_from_list, lexicon)
    enable = set(load_lexicon()) if in_bulk else load_lexicon()  # a set takes a while to make
    listed = lexicon._senses.senses_of
    return Dictionary(_headwords().reader(), read_glosses(), listed, enable).define


def prepare(lexicon: LexiconSource = "enable") -> Edition:
    """Fetches and caches the sources ahead of need, and tries again for any that were missing.

    With no network it logs a warning, and definitions come from what there is. A lexicon in
    another language than English needs no sources.
    """
    lexicon = load_lexicon(lexicon)
    if lexicon.language is not ENGLISH:
        key = fingerprint_of([lexicon.language.code, lexicon._senses.digest, lexicon._forms.digest])
        return Edition(key, (), "")
    headwords = _headwords(retry=True)
    key = fingerprint_of([cache_name(headwords.sources), lexicon._senses.digest])
    missing = tuple(name for name in SOURCES if name not in headwords.sources)
    return Edition(key, missing, _credits(headwords))


def _headwords(*, retry: bool = False) -> Headwords:
    home = cache_folder()
    headwords = _loaded.get(home)
    if headwords is None or (retry and len(headwords.sources) < len(SOURCES)):
        headwords = _loaded[home] = load_headwords()
    return headwords


def _credits(headwords: Headwords) -> str:
    notices = ['Senses marked "model-written" were written for Anadrome by a language model.']
    if WEBSTER in headwords.sources:
        notices.append(
            "Some senses are shortened from Webster's Revised Unabridged Dictionary (1913), "
            "by way of the OPTED project. They are in the public domain."
        )
    if WORDNET in headwords.sources:
        notices.append(f"Some senses are adapted from:\n\n{headwords.arrays['licence']}")
    return "\n\n".join(notices)
