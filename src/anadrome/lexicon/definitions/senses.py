"""The types for a word's meanings, and the names of their sources."""

from dataclasses import dataclass
from typing import NamedTuple

from anadrome.lexicon.words import Word

# The sources, named as a player sees them.
WORD_LIST = "word list"
MODEL_WRITTEN = "model-written"
WORDNET = "WordNet"
WEBSTER = "Webster 1913"
WORD_PARTS = "word parts"
# Outside English, these two stand in for meanings.
SPELLING, STEM = "spelling", "stem"

NOUN, VERB, ADJECTIVE, ADVERB = "noun", "verb", "adjective", "adverb"

PLURAL, PAST, S_FORM, ING_FORM = "plural", "past", "present", "present participle"
COMPARATIVE, SUPERLATIVE, VARIANT = "comparative", "superlative", "variant"

UNTAGGED = 0.2
"""The weight of a meaning that WordNet has, but never found in its tagged texts."""


@dataclass(frozen=True)
class Sense:
    """One meaning of a word."""

    text: str
    """The meaning in full. A verb's starts with "to"."""
    part: str = ""
    """The part of speech in full, like "noun", or empty if it is unknown."""
    source: str = WORD_LIST
    """One of "word list", "model-written", "WordNet", "Webster 1913" and "word parts".
    Outside English, the text may instead be the word's true "spelling", or its "stem"."""
    root: Word | None = None
    """If the word is a form of another: that word, whose meaning this is."""
    form: str | None = None
    """How the word comes from its root, like "plural", "past" or "variant"."""


@dataclass(frozen=True)
class Definition:
    """All that is known of a word's meaning."""

    word: Word
    """In upper case."""
    line: str
    """The first sense in at most 100 characters, with the root if there is one."""
    senses: tuple[Sense, ...]
    """Never empty, and the everyday sense first."""

    @property
    def root(self) -> Word | None:
        """The word that the line explains, if this one is a form of it."""
        return self.senses[0].root

    @property
    def part(self) -> str:
        """The line's part of speech."""
        return self.senses[0].part

    @property
    def source(self) -> str:
        """Where the line comes from."""
        return self.senses[0].source


class Meaning(NamedTuple):
    """A headword's senses in one part of speech, from one source."""

    part: str
    source: str
    weight: float
    """How common it is: about its count in WordNet's tagged texts."""
    texts: list[str]


class Link(NamedTuple):
    """A claim that a word is a form of `root`. It holds only if the root has that part."""

    root: Word
    part: str
    form: str


class Headword(NamedTuple):
    """What the dictionaries list under one word: its own meanings, and links to its roots."""

    meanings: list[Meaning]
    links: list[Link]
