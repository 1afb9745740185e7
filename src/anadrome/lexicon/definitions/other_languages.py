"""Defining a word that is not English: by its list's own senses, its spelling and its stem.

The dictionaries are never asked, as they would tell a French player that CHAT is "to talk".
"""

from collections.abc import Mapping, Sequence
from urllib.parse import quote

from anadrome.lexicon.definitions.lines import line_of
from anadrome.lexicon.definitions.senses import SPELLING, STEM, WORD_LIST, Definition, Sense
from anadrome.lexicon.language import Language
from anadrome.lexicon.senses import ListedSense
from anadrome.lexicon.words import Lexicon, Word, form_of
from anadrome.runtime.errors import CONTROLS


def define_from_list(
    lexicon: Lexicon, listed: Mapping[Word, Sequence[ListedSense]], word: Word
) -> Definition | None:
    """A word with no senses, spelt as it looks and its own stem, has no definition."""
    senses = [
        Sense(CONTROLS.sub("", text), part, WORD_LIST, root or None, "form" if root else None)
        for text, part, root in listed.get(word, ())
    ]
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
