"""How common a word is in its language, by Robyn Speer's wordfreq."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from anadrome.lexicon.caching import Arrays, cached_arrays
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Word


def zipfs(words: Iterable[Word], language: Language = ENGLISH) -> NDArray[np.float32]:
    """Each word's Zipf frequency: log10 of its uses in a billion words, or 0 if it is unseen."""
    known, zipf = _table(language)
    # One letter longer than any known word, so that a word cut to fit matches none.
    asked = np.array([word.encode() for word in words], f"S{known.itemsize + 1}")
    places = np.searchsorted(known, asked).clip(max=len(known) - 1)
    return np.where(known[places] == asked, zipf[places], np.float32(0))


def commonest_first(words: Sequence[Word], language: Language = ENGLISH) -> tuple[Word, ...]:
    """The words by how much they are used. Equals keep their order."""
    order = (-zipfs(words, language)).argsort(kind="stable")
    return tuple(words[index] for index in order.tolist())


def used_words(
    least_zipf: float, length: int | None = None, language: Language = ENGLISH
) -> list[Word]:
    """Every word of at least that frequency, names and slang included, in alphabetical order."""
    known, zipf = _table(language)
    words = [word.decode() for word in known[zipf >= least_zipf].tolist()]
    return [word for word in words if len(word) == length] if length else words


@cache
def _table(language: Language) -> tuple[NDArray[np.bytes_], NDArray[np.float32]]:
    """Words in alphabetical order, and their frequencies. Cached, as wordfreq is slow to load."""
    arrays = cached_arrays(f"frequency-{language.code}-1", lambda: _from_wordfreq(language))
    return arrays["words"], arrays["zipf"]


def spelling_zipfs(language: Language) -> dict[str, float]:
    """wordfreq's own table: lower-case spellings with their accents, commonest first."""
    import wordfreq

    # Band n holds the words that make up 10 ** (-n / 100) of all text.
    bands = enumerate(wordfreq.get_frequency_list(language.code, "large"))
    return {spelling: 9 - n / 100 for n, band in bands for spelling in band}


def _from_wordfreq(language: Language) -> Arrays:
    zipf: dict[Word, float] = {}
    for spelling, frequency in spelling_zipfs(language).items():
        is_foreign = language is ENGLISH and not spelling.isascii()
        if not is_foreign and language.spells(word := language.fold(spelling)):
            zipf.setdefault(word, frequency)  # of élève and élevé, the commoner counts
    words = sorted(zipf)
    return {
        "words": np.array([word.encode() for word in words], np.bytes_),
        "zipf": np.array([zipf[word] for word in words], np.float32),
    }
