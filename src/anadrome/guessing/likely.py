"""Our own weights for a secret that a person thinks of, as in Jotto."""

from anadrome.lexicon import load_lexicon
from anadrome.lexicon.common import EVERYDAY, is_unfit, stems
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.words import Word

# Weights by the least Zipf frequency. A few steps, not a curve, keep the search quick.
_STEPS = {EVERYDAY: 12, 2.5: 4, 2.0: 1}
_ODD_CHOICE = 4  # an inflection, a name or a rude word is this many times less likely


def by_frequency(words: list[Word]) -> dict[Word, float]:
    """The weight of each word that is likely enough to have one."""
    weights: dict[Word, float] = {}
    enable = set(load_lexicon("enable"))
    for word, zipf in zip(words, zipfs(words).round(2), strict=True):
        weight = next((weight for least, weight in _STEPS.items() if zipf >= least), 0)
        if weight and (is_unfit(word) or not enable.isdisjoint(stems(word))):
            weight //= _ODD_CHOICE
        if weight:
            weights[word] = weight
    return weights
