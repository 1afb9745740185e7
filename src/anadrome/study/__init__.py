"""Words joined with their Boggle values: grades, entries, decks, and installing a lexicon."""

from anadrome.lexicon.reader.entries import Skipped
from anadrome.study.decks import DeckFormat, write_deck
from anadrome.study.entries import Entry, look_up
from anadrome.study.grades import GRADES
from anadrome.study.installing import Installed, add_lexicon, get_lexicon, remove_lexicon
from anadrome.study.values import AnagramGroup, Values, WordValue, graded, word_values

__all__ = [
    "GRADES",
    "AnagramGroup",
    "DeckFormat",
    "Entry",
    "Installed",
    "Skipped",
    "Values",
    "WordValue",
    "add_lexicon",
    "get_lexicon",
    "graded",
    "look_up",
    "remove_lexicon",
    "word_values",
    "write_deck",
]
