"""Reading a user's word list."""

import os

from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.errors import MalformedError
from anadrome.runtime.text import open_text


def read_words(path: str | os.PathLike[str]) -> list[Word]:
    """The words of a list, in the file's order and without repeats."""
    with open_text(path) as file:
        words = list(dict.fromkeys(map(parse_word, file.read().split())))
    if not words:
        raise MalformedError(f"{path} holds no words.")
    return words
