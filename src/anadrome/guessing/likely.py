"""Our own weights for a secret that a person thinks of, from how common each word is."""

from anadrome.lexicon.common import EVERYDAY, inflection_test, is_unfit
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.words import Lexicon, Word

# Weights by the least Zipf frequency. A few steps, not a curve, keep the search quick.
_ENGLISH_STEPS = {EVERYDAY: 12, 2.5: 4, 2.0: 1}
# For every other language. `benchmarks/wordle_languages.py` tries them on real games' answers.
_STEPS = {3.5: 32, 2.8: 16, 1.5: 4, 1.0: 1}
_ODD_CHOICE = 4  # an inflection, a name or a rude word is this many times less likely


def likely_weights(words: list[Word], lexicon: Lexicon) -> dict[Word, float]:
    """The weight of each word that is likely enough to have one. `lexicon` knows the stems."""
    weights: dict[Word, float] = {}
    language, is_inflected = lexicon.language, inflection_test(lexicon)
    steps = _ENGLISH_STEPS if language is ENGLISH else _STEPS
    for word, zipf in zip(words, zipfs(words, language).round(2), strict=True):
        weight = next((weight for least, weight in steps.items() if zipf >= least), 0)
        if weight and (is_unfit(word, language) or is_inflected(word)):
            weight //= _ODD_CHOICE
        if weight:
            weights[word] = weight
    return weights
