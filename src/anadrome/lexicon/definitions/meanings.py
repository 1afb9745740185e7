"""What the English dictionaries say of a word, before its senses are chosen and ordered."""

from typing import Literal, NamedTuple

from anadrome.lexicon.words import Word

_OtherPart = Literal["article", "conjunction", "interjection", "preposition", "pronoun"]
Part = Literal["noun", "verb", "adjective", "adverb", _OtherPart, ""]
"""A part of speech, or nothing if the source gives none."""

_Inflection = Literal["plural", "past", "present", "present participle"]
Relation = Literal[_Inflection, "comparative", "superlative", "variant", "form"]
"""How a word comes from its root."""

UNTAGGED = 0.2
"""The weight of a meaning that WordNet has, but never found in its tagged texts."""


class Meaning(NamedTuple):
    """A headword's senses in one part of speech, from one source."""

    part: Part
    source: str
    weight: float
    """How common it is: about its count in WordNet's tagged texts."""
    texts: list[str]


class Link(NamedTuple):
    """A claim that a word is a form of `root`. It holds only if the root has that part."""

    root: Word
    part: Part
    form: Relation


class Headword(NamedTuple):
    """What the dictionaries list under one word: its own meanings, and links to its roots."""

    meanings: list[Meaning]
    links: list[Link]
