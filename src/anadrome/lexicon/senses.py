"""A word's senses, and the table of those that came with a user's word list."""

from bisect import bisect_left
from dataclasses import dataclass

from anadrome.lexicon.table import Table
from anadrome.runtime.errors import CONTROLS

# The sources, named as a player sees them.
WORD_LIST = "word list"
MODEL_WRITTEN = "model-written"
WORDNET = "WordNet"
WEBSTER = "Webster 1913"
WORD_PARTS = "word parts"
# Outside English, these two stand in for meanings.
SPELLING, STEM = "spelling", "stem"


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
    root: str | None = None
    """If the word is a form of another: that word, whose meaning this is."""
    form: str | None = None
    """How the word comes from its root, like "plural", "past" or "variant"."""


@dataclass(frozen=True)
class Definition:
    """All that is known of a word's meaning."""

    word: str
    """In upper case."""
    line: str
    """The first sense in at most 100 characters, with the root if there is one."""
    senses: tuple[Sense, ...]
    """Never empty, and the everyday sense first."""

    @property
    def root(self) -> str | None:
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


class SenseTable(Table):
    """A line for each sense: its word, part of speech, root and text. The words are in order."""

    def words(self) -> set[str]:
        return {line.partition("\t")[0] for line in self.lines}

    def senses_of(self, word: str) -> list[Sense]:
        # A word's lines all sort between these two strings.
        start, end = bisect_left(self.lines, word + "\t"), bisect_left(self.lines, word + "\n")
        return [
            Sense(CONTROLS.sub("", text), part, WORD_LIST, root or None, "form" if root else None)
            for _, part, root, text in (line.split("\t") for line in self.lines[start:end])
        ]
