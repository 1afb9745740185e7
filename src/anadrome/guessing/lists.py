"""Reading the lists of answers and guesses that a caller gives a game."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from anadrome.lexicon import read_words
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Word, parse_words
from anadrome.runtime.errors import InputError

WordSource = Iterable[str] | str | os.PathLike[str]
"""Some words, or the path of a word list."""

LENGTHS = range(4, 9)
USUAL_LENGTH = 5


class Lists(NamedTuple):
    """Words of one length. A list is empty if the caller left it to the game."""

    answers: list[Word]
    guesses: list[Word]
    length: int


def given_lists(
    answers: WordSource | None,
    guesses: WordSource | None,
    length: int | None,
    lexicon: LexiconSource | None,
) -> Lists:
    """Unless it is given, the length is that of the answers, or else of the guesses, or else 5."""
    secrets, allowed = (None if given is None else words_of(given) for given in (answers, guesses))
    if length is None:
        length = _length_of(secrets or allowed or [])
    check_length(length)
    stand_in: list[Word] = []  # the lexicon's words, for a list that was not given
    if lexicon is not None and None in (secrets, allowed):
        stand_in = lexicon_words(lexicon, length)
    return Lists(
        stand_in if secrets is None else _of_length(secrets, length, "list of answers"),
        stand_in if allowed is None else _of_length(allowed, length, "list of guesses"),
        length,
    )


def words_of(source: WordSource) -> list[Word]:
    return read_words(source) if isinstance(source, str | os.PathLike) else parse_words(source)


def lexicon_words(lexicon: LexiconSource, length: int) -> list[Word]:
    return _of_length(load_lexicon(lexicon), length, "lexicon")


def check_length(length: int) -> None:
    if length not in LENGTHS:
        raise InputError(f"Words must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")


def _of_length(words: Iterable[Word], length: int, source: str) -> list[Word]:
    fitting = [word for word in words if len(word) == length]
    if not fitting:
        raise InputError(f"The {source} has no words of {length} letters.")
    return fitting


def _length_of(words: list[Word]) -> int:
    examples = {len(word): word for word in words}
    if len(examples) > 1:
        raise InputError(
            f"The list has words of several lengths, like {examples[min(examples)]} and "
            f"{examples[max(examples)]}. "
            f"Choose one from {LENGTHS[0]} to {LENGTHS[-1]} with `length`."
        )
    return next(iter(examples), USUAL_LENGTH)
