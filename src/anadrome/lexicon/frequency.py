"""How common a word is in English, by Robyn Speer's wordfreq."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from anadrome.lexicon.caching import Arrays, cached_arrays
from anadrome.lexicon.words import Word


def zipfs(words: Iterable[Word]) -> NDArray[np.float32]:
    """Each word's Zipf frequency: log10 of its uses in a billion words, or 0 if it is unseen."""
    known, zipf = _table()
    # One letter longer than any known word, so that a word cut to fit matches none.
    asked = np.array(list(words), f"S{known.itemsize + 1}")
    places = np.searchsorted(known, asked).clip(max=len(known) - 1)
    return np.where(known[places] == asked, zipf[places], np.float32(0))


def commonest_first(words: Sequence[Word]) -> tuple[Word, ...]:
    """The words by their use in English. Equals keep their order."""
    return tuple(words[index] for index in (-zipfs(words)).argsort(kind="stable").tolist())


def used_words(least_zipf: float, length: int | None = None) -> list[Word]:
    """Every word of at least that frequency, names and slang included, in alphabetical order."""
    known, zipf = _table()
    words = known[zipf >= least_zipf]
    if length:
        words = words[np.char.str_len(words) == length]
    return [word.decode() for word in words.tolist()]


@cache
def _table() -> tuple[NDArray[np.bytes_], NDArray[np.float32]]:
    """Words in alphabetical order, and their frequencies. Cached, as wordfreq is slow to load."""
    arrays = cached_arrays("frequency-1", _from_wordfreq)
    return arrays["words"], arrays["zipf"]


def _from_wordfreq() -> Arrays:
    import wordfreq

    # Band n holds the words that make up 10 ** (-n / 100) of all text.
    bands = enumerate(wordfreq.get_frequency_list("en", "large"))
    zipf = {
        word.upper(): 9 - n / 100
        for n, band in bands
        for word in band
        if word.isascii() and word.isalpha()
    }
    words = sorted(zipf)
    return {
        "words": np.array(words, np.bytes_),
        "zipf": np.array([zipf[word] for word in words], np.float32),
    }
