"""The everyday words, which the browser's Boggle puzzles require. Other words are a bonus."""

import numpy as np

from anadrome.boggle.rules import SHORTEST_WORD
from anadrome.lexicon.common import common_words, is_unfit, stems
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.words import Lexicon, Word, form_of

IN_USE = 3.0
"""The least Zipf frequency of an inflection. Below it come the likes of WIFES and MAYED."""

_CONTRACTIONS = {"HERES", "HOWS", "SHES", "THERES", "WHATS", "WHENS", "WHERES", "YOUS"}
"""English plurals that are frequent only because people leave out an apostrophe."""


def everyday_file(lexicon: Lexicon) -> bytes:
    """A bit for each word, lowest first. It is set for common words and their inflections."""
    language = lexicon.language
    common = set(common_words(lexicon, min_length=SHORTEST_WORD))

    def is_everyday(word: Word) -> bool:
        if language is ENGLISH and word in _CONTRACTIONS:
            return False
        roots = stems(word) if language is ENGLISH else {language.fold(form_of(lexicon, word).stem)}
        return not common.isdisjoint({word, *roots}) and not is_unfit(word, language)

    bits = zipfs(lexicon, language) >= IN_USE
    bits[bits] = [is_everyday(lexicon.words[index]) for index in np.flatnonzero(bits)]
    return np.packbits(bits, bitorder="little").tobytes()
