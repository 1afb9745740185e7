"""Our own weights: how likely a person is to choose each word as a Hangman secret.

People choose common words, but seldom plurals or past tenses. They also choose names and new words,
which no lexicon lists, so those come from the table of word frequencies.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from anadrome.hangman.candidates import fitting, shares
from anadrome.hangman.puzzle import Letter, Puzzle
from anadrome.lexicon.caching import Arrays, cached_arrays
from anadrome.lexicon.common import inflection_test, is_sensitive
from anadrome.lexicon.frequency import used_words, zipfs
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.fingerprints import fingerprint_of

# These were fitted to secrets that people chose. If you change one, rename the cache below.
RAREST_UNLISTED = 1.7
"""The least Zipf frequency of a word outside the lexicon: 5 uses in 100 million."""
ZIPF_RANGE = 1.0, 4.6
"""Frequencies are clipped to this range, because THE is no likelier a secret than HORSE."""
POWER = 0.75
"""A word that is ten times as frequent has 10 ** POWER times the weight."""
UNLISTED = 0.35
"""The factor for a word outside the lexicon."""
INFLECTED = 0.1
"""The factor for a regular inflection or an offensive word."""
SHORTEST_HALF = 3


@lru_cache(maxsize=2)
def likely_weights(lexicon: Lexicon) -> dict[Word, float]:
    """The weights of the lexicon's words and of other words in use, in alphabetical order."""
    key = fingerprint_of([lexicon.digest, lexicon.language.code, lexicon._forms.digest])
    arrays = cached_arrays(f"hangman-likely-3-{key}", lambda: _weigh(lexicon))
    words = arrays["words"].tobytes().decode().split()
    return dict(zip(words, arrays["weights"].tolist(), strict=True))


def _weigh(lexicon: Lexicon) -> Arrays:
    listed, language, is_inflected = set(lexicon), lexicon.language, inflection_test(lexicon)
    words = sorted(listed.union(used_words(RAREST_UNLISTED, language=language)))
    weights = 10 ** (POWER * zipfs(words, language).astype(float).clip(*ZIPF_RANGE))
    weights[[word not in listed for word in words]] *= UNLISTED
    weights[[is_sensitive(w, language) or is_inflected(w) for w in words]] *= INFLECTED
    # Rounding to a tenth of a power of ten lets the app store a weight in a few bits.
    weights = 10 ** np.log10(weights).round(1)
    return {"words": np.frombuffer(" ".join(words).encode(), np.uint8), "weights": weights}


def run_together(
    puzzle: Puzzle, by_length: Mapping[int, Sequence[Word]], weights: Mapping[Word, float]
) -> dict[Letter, float]:
    """Each letter's chance if the secret is two words with no gap, like NEWYORK.

    A pair's weight is the product of its words' weights. The result is empty if no pair fits.
    """
    pattern, letters = puzzle.pattern, puzzle.unguessed
    hits, total = dict.fromkeys(letters, 0.0), 0.0
    for cut in range(SHORTEST_HALF, len(pattern) - SHORTEST_HALF + 1):
        pairs_weight, miss = 1.0, dict.fromkeys(letters, 1.0)
        for half in pattern[:cut], pattern[cut:]:
            words = fitting(by_length.get(len(half), ()), puzzle, half)
            each = [weights[word] for word in words]
            pairs_weight *= sum(each)
            if not words:
                break
            miss = {c: miss[c] * (1 - hit) for c, hit in shares(words, puzzle, each).items()}
        total += pairs_weight
        hits = {letter: hits[letter] + pairs_weight * (1 - miss[letter]) for letter in letters}
    return {letter: hit / total for letter, hit in hits.items()} if total else {}
