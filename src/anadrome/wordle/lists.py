"""Wordle's usual lists: the New York Times' of August 2022, which are fetched on first need."""

from functools import cache
from pathlib import Path

from anadrome.guessing.lists import USUAL_LENGTH, lexicon_words
from anadrome.lexicon.sources import WORDLE, fetch
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.progress import log

# The source holds the original answers, of which the Times dropped these.
_DROPPED = {"AGORA", "FIBRE", "LYNCH", "PUPAL", "SLAVE", "WENCH"}


def usual_lists(length: int) -> tuple[list[Word], list[Word]]:
    """The answers and the guesses: the Times' for five letters if we have them, or ENABLE's."""
    if length == USUAL_LENGTH:
        try:
            return _times_lists()
        except UnavailableError as error:
            log.warning("%s Playing on ENABLE's words for now.", error)
    words = lexicon_words("enable", length)
    return words, words


def _times_lists() -> tuple[list[Word], list[Word]]:
    """The 2,309 answers and the 14,855 guesses. Raises `UnavailableError` without them."""
    folder = fetch(WORDLE)
    answers = [word for word in _read(folder / "curated_answers.txt") if word not in _DROPPED]
    return answers, _read(folder / "valid_words.txt")


@cache
def _read(path: Path) -> list[Word]:
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return [line for line in lines if line.isalpha()]
