"""Word lists."""

from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.reader import read_words
from anadrome.lexicon.words import Lexicon, Word

__all__ = ["Lexicon", "Word", "load_lexicon", "read_words"]
