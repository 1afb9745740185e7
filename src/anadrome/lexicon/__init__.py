"""Word lists: reading, loading and searching them."""

from anadrome.lexicon.catalog import Listing, list_lexicons, load_lexicon
from anadrome.lexicon.common import common_words
from anadrome.lexicon.language import Language, language_of
from anadrome.lexicon.lookup import Hooks, anagrams, hooks, search
from anadrome.lexicon.reader import read_words
from anadrome.lexicon.words import Lexicon, Word

__all__ = [
    "Hooks",
    "Language",
    "Lexicon",
    "Listing",
    "Word",
    "anagrams",
    "common_words",
    "hooks",
    "language_of",
    "list_lexicons",
    "load_lexicon",
    "read_words",
    "search",
]
