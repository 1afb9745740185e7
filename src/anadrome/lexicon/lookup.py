"""Finding words: by pattern, by their letters, and one letter away."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import LONGEST_WORD, Word, parse_word
from anadrome.runtime.errors import IllegalError, LimitError, MalformedError, excerpt

_LONGEST_QUERY = 2 * LONGEST_WORD + 1  # a star on each side of every letter


class Hooks(NamedTuple):
    """The letters that make another word when put before a word, and after it."""

    front: str
    """In alphabetical order, as is `back`."""
    back: str


def search(
    pattern: str | None = None,
    *,
    anagram: str | None = None,
    letters: str | None = None,
    min_length: int = 1,
    max_length: int = LONGEST_WORD,
    lexicon: LexiconSource = "enable",
) -> list[Word]:
    """The words that pass every test given, in alphabetical order.

    A word must match `pattern`, use all of the tiles in `anagram`, and use only tiles in `letters`.
    In each, `?` stands for one letter and `*` for any number of them. Any other sign raises
    `MalformedError`.

    >>> search("q?a?k")
    ['QUACK', 'QUARK']
    >>> search(anagram="zzyj?")
    ['JAZZY']
    >>> search("t*", letters="teak", min_length=4)
    ['TAKE', 'TEAK']
    """
    if min_length > max_length:
        raise IllegalError(f"No word has at least {min_length} letters and at most {max_length}.")
    lexicon = load_lexicon(lexicon)
    tests = [(pattern, _matching), (anagram, _using_all), (letters, _using_some)]
    queries = [(_parse_query(q, lexicon.language), test) for q, test in tests if q is not None]
    words: Iterable[Word] = lexicon.words
    for query, test in queries:
        words = test(query, words)
    return [word for word in words if min_length <= len(word) <= max_length]


def anagrams(word: str, *, lexicon: LexiconSource = "enable") -> list[Word]:
    """The other words with the same letters. `word` need not be in the lexicon.

    >>> anagrams("boggle"), anagrams("jotos"), anagrams("wordle")
    ([], [], ['WELDOR'])
    """
    lexicon = load_lexicon(lexicon)
    word = parse_word(word, lexicon.language)
    return [other for other in search(anagram=word, lexicon=lexicon) if other != word]


def hooks(word: str, *, lexicon: LexiconSource = "enable") -> Hooks:
    """The letters that hook onto a word, which need not be in the lexicon.

    >>> hooks("anger")
    Hooks(front='BDGHMRS', back='S')
    """
    words = load_lexicon(lexicon)
    word, alphabet = parse_word(word, words.language), words.language.alphabet
    return Hooks(
        "".join(letter for letter in alphabet if letter + word in words),
        "".join(letter for letter in alphabet if word + letter in words),
    )


def _parse_query(text: str, language: Language) -> str:
    query = language.fold(text.strip())
    if not re.fullmatch(f"[{language.letters}?*]+", query):
        raise MalformedError(
            f"Cannot search for {excerpt(text)}. "
            f"Use {language.name} letters, ? for one and * for any."
        )
    if len(query) > _LONGEST_QUERY:
        raise LimitError(f"{excerpt(query)} is over the limit of {_LONGEST_QUERY} characters.")
    return query


def _matching(pattern: str, words: Iterable[Word]) -> Iterable[Word]:
    # Each piece between stars is an atomic group, so *A*A*A*A* cannot backtrack for ever.
    first, *rest = pattern.replace("?", ".").split("*")
    middle = "".join(f"(?>.*?{piece})" for piece in rest[:-1])
    return filter(re.compile(f"{first}{middle}.*{rest[-1]}" if rest else first).fullmatch, words)


def _using_all(tiles: str, words: Iterable[Word]) -> Iterable[Word]:
    size = len(tiles) - tiles.count("*")
    longest = LONGEST_WORD if "*" in tiles else size
    words = [word for word in words if size <= len(word) <= longest]
    for letter, count in _letter_counts(tiles).items():
        words = [word for word in words if word.count(letter) >= count]
    return words


def _using_some(tiles: str, words: Iterable[Word]) -> Iterable[Word]:
    if "*" in tiles:
        return words
    rack, blanks = _letter_counts(tiles), tiles.count("?")
    # A regular expression first drops the words with more letters outside the rack than blanks.
    own = f"[{''.join(rack)}]*+" if rack else ""
    fits = re.compile(f"{own}(?:.{own}){{0,{blanks}}}+").fullmatch
    return (w for w in words if len(w) <= len(tiles) and fits(w) and _shortfall(w, rack) <= blanks)


def _letter_counts(tiles: str) -> Counter[str]:
    return Counter(filter(str.isalpha, tiles))


def _shortfall(word: Word, rack: Counter[str]) -> int:
    """How many of a word's letters the rack cannot supply."""
    for letter, count in rack.items():
        word = word.replace(letter, "", count)
    return len(word)
