"""Defining a word that is not English: by its list's own senses, its spelling and its stem.

The dictionaries are never asked, as they would tell a French player that CHAT is "to talk".
"""

from urllib.parse import quote

from anadrome.lexicon.definitions.lines import line_of
from anadrome.lexicon.language import Language
from anadrome.lexicon.senses import SPELLING, STEM, Definition, Sense
from anadrome.lexicon.words import Lexicon, Word, form_of


def define_from_list(lexicon: Lexicon, word: Word) -> Definition | None:
    """Returns None if the word has no senses, no accents and no stem."""
    senses = lexicon._senses.senses_of(word)
    own_line = line_of(senses[0]) if senses else ""
    spellings, stem = form_of(lexicon, word)
    if spellings != (word.lower(),):
        senses.append(Sense(", ".join(spellings), source=SPELLING))
    if stem:
        senses.append(Sense(stem, source=STEM, root=lexicon.language.fold(stem), form="form"))
    told = (f"form of {each.text}" if each.source == STEM else each.text for each in senses)
    return Definition(word, own_line or ", ".join(told), tuple(senses)) if senses else None


def wiktionary_url(spelling: str, language: Language) -> str:
    """A word's page in the Wiktionary that is written in its language."""
    return f"https://{language.code}.wiktionary.org/wiki/{quote(spelling)}"
