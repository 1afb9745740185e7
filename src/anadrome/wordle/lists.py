"""Wordle's usual lists: the New York Times' of August 2022, which are fetched on first need."""

from functools import cache
from pathlib import Path

from anadrome.lexicon.sources import WORDLE, fetch
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError

# The source holds the original answers, of which the Times dropped these.
_DROPPED = {"AGORA", "FIBRE", "LYNCH", "PUPAL", "SLAVE", "WENCH"}


def times_lists() -> tuple[list[Word], list[Word]]:
    """The 2,309 answers and the 14,855 guesses. Raises `UnavailableError` without them."""
    try:
        folder = fetch(WORDLE)
    except UnavailableError as error:
        cause, *remedies = str(error).splitlines()
        cause += " To play on other words, use `lexicon='enable'`."
        raise UnavailableError("\n".join([cause, *remedies])) from error
    answers = [word for word in _read(folder / "curated_answers.txt") if word not in _DROPPED]
    return answers, _read(folder / "valid_words.txt")


@cache
def _read(path: Path) -> list[Word]:
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return [line for line in lines if line.isalpha()]
