"""Finding a lexicon by its name or path."""

import gzip
import os
from functools import cache
from pathlib import Path

from anadrome.lexicon.reader import read_words
from anadrome.lexicon.words import Lexicon

LexiconSource = Lexicon | str | os.PathLike[str]
"""What a `lexicon` argument takes: a lexicon, an installed one's name, or a word list's path."""


def load_lexicon(source: LexiconSource = "enable") -> Lexicon:
    """The lexicon with that name, or else the words in that file."""
    if isinstance(source, Lexicon):
        return source
    if isinstance(source, str) and source.lower() == "enable":
        return _enable()
    return Lexicon(read_words(source), Path(source).stem)


@cache
def _enable() -> Lexicon:
    packed = (Path(__file__).parent / "data" / "enable.txt.gz").read_bytes()
    return Lexicon._of_sorted(gzip.decompress(packed).decode().split(), "enable")
