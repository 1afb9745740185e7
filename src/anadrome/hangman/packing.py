"""Hangman's file in the app's pack. `docs/formats.md` has its layout."""

import math
from collections.abc import Iterable, Mapping, Sequence
from os.path import commonprefix

from anadrome.hangman.candidates import by_length
from anadrome.hangman.game import everyday_secrets
from anadrome.hangman.likely import likely_weights
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Word

LONGEST = 26  # so that a count of shared letters is one of a to z
MOST_WORDS = 300_000
"""The app's guesser knows no more words than this, so that a phone can fetch and hold them."""


def pack_file(lexicon: LexiconSource = "enable") -> bytes:
    """The secrets that the app deals, and the words and weights that its guesser knows."""
    weights = likely_weights(lexicon := load_lexicon(lexicon))
    if len(weights) > MOST_WORDS:
        # Words of equal weight stay or go together, or the start of the alphabet would be favoured.
        too_light = sorted(weights.values())[-MOST_WORDS - 1]
        weights = {word: weight for word, weight in weights.items() if weight > too_light}
    return packed(everyday_secrets(lexicon=lexicon), weights)


def packed(secrets: Iterable[Word], weights: Mapping[Word, float]) -> bytes:
    lines = ["hangman 1", " ".join(sorted(secrets))]
    groups = by_length(sorted(weights))
    for length in range(1, LONGEST + 1):
        words = groups.get(length, [])
        levels = (round(10 * math.log10(weights[word])) for word in words)
        lines += [_front_coded(words), "".join(chr(ord("A") + level) for level in levels)]
    return "".join(f"{line}\n" for line in lines).encode()


def _front_coded(words: Sequence[Word]) -> str:
    """Replaces what a word shares with the one before by a count: CAT COT is aCATbOT."""
    shared = map(len, map(commonprefix, zip(["", *words], words, strict=False)))
    return "".join(chr(ord("a") + n) + word[n:] for n, word in zip(shared, words, strict=True))
