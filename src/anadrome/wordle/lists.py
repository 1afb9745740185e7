"""Wordle's usual lists: the New York Times' of August 2022, which are fetched on first need.

The Times' editor now picks some words beyond the old list, so our own weights give those a share.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from anadrome.lexicon import load_lexicon
from anadrome.lexicon.common import is_unfit, stems
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.sources import WORDLE, fetch
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError

# The source holds the original answers, of which the Times dropped these.
_DROPPED = {"AGORA", "FIBRE", "LYNCH", "PUPAL", "SLAVE", "WENCH"}
# The weights follow how often the Times had used each kind of word, up to puzzle 1,599. They give
# about 8 answers in 100 to words beyond the list.
_LISTED, _FAMILIAR, _RARE = 30, 4, 1
# The least Zipf frequencies: of a familiar and a rare word in ENABLE, and of a word that it lacks.
_FAMILIAR_FROM, _RARE_FROM, _NEW_FROM = 2.0, 1.3, 3.0


def times_lists() -> tuple[list[Word], list[Word]]:
    """The 2,309 answers and the 14,855 guesses. Raises `UnavailableError` without them."""
    try:
        folder = fetch(WORDLE)
    except UnavailableError as error:
        cause, *remedies = str(error).splitlines()
        cause += " To play on other words, use `lexicon='enable'` without `likely`."
        raise UnavailableError("\n".join([cause, *remedies])) from error
    answers = [word for word in _read(folder / "curated_answers.txt") if word not in _DROPPED]
    return answers, _read(folder / "valid_words.txt")


def times_weights(old_list: Iterable[Word], allowed: tuple[Word, ...]) -> dict[Word, float]:
    """The weight of each allowed word that is likely enough to have one."""
    weights: dict[Word, float] = {}
    listed, enable = set(old_list), set(load_lexicon("enable"))
    for word, zipf in zip(allowed, zipfs(allowed).round(2), strict=True):
        if word in listed:
            weights[word] = _LISTED
        elif zipf >= (_RARE_FROM if word in enable else _NEW_FROM):
            is_plural_or_past = word.endswith(("S", "ED")) and not enable.isdisjoint(stems(word))
            if not (is_plural_or_past or is_unfit(word)):
                weights[word] = _FAMILIAR if word in enable and zipf >= _FAMILIAR_FROM else _RARE
    return weights


@cache
def _read(path: Path) -> list[Word]:
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return [line for line in lines if line.isalpha()]
