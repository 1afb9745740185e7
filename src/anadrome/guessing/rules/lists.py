"""Reading the lists of answers and guesses that a caller gives a game."""

import os
from collections.abc import Iterable

from anadrome.guessing.rules.game import check_length
from anadrome.lexicon import read_words
from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.errors import InputError

WordSource = Iterable[str] | str | os.PathLike[str]
"""Some words, or the path of a word list."""

USUAL_LENGTH = 5


def words_of(source: WordSource) -> list[Word]:
    if isinstance(source, str | os.PathLike):
        return read_words(source)
    return [parse_word(word) for word in source]


def given_lists(
    answers: WordSource | None, guesses: WordSource | None, length: int | None
) -> tuple[list[Word] | None, list[Word] | None, int]:
    """The lists that were given, cut to one length, and that length.

    Unless it is given, the length is that of the answers, or else of the guesses, or else 5.
    """
    secrets, allowed = (None if given is None else words_of(given) for given in (answers, guesses))
    if length is None:
        length = _length_of(secrets or allowed or [])
    check_length(length)
    return (
        None if secrets is None else of_length(secrets, length, "list of answers"),
        None if allowed is None else of_length(allowed, length, "list of guesses"),
        length,
    )


def of_length(words: Iterable[Word], length: int, source: str) -> list[Word]:
    fitting = [word for word in words if len(word) == length]
    if not fitting:
        raise InputError(f"The {source} has no words of {length} letters.")
    return fitting


def _length_of(words: list[Word]) -> int:
    examples = {len(word): word for word in words}
    if len(examples) > 1:
        raise InputError(
            f"The list has words of several lengths, like {examples[min(examples)]} and "
            f"{examples[max(examples)]}. Choose one with --length."
        )
    return next(iter(examples), USUAL_LENGTH)
