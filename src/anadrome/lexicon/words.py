"""Words, and the sorted set of them that every game plays on."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property

from anadrome.lexicon.senses import SenseTable
from anadrome.runtime.errors import LimitError, MalformedError, excerpt

Word = str
"""Upper-case letters, A to Z."""

LONGEST_WORD = 64


def parse_word(text: str) -> Word:
    """A typed word in upper case. Raises `MalformedError` unless it is all letters."""
    word = text.strip()
    if not (word.isascii() and word.isalpha()):
        raise MalformedError(f"{excerpt(text)} is not a word. Use only the letters A to Z.")
    if len(word) > LONGEST_WORD:
        raise LimitError(f"{excerpt(word)} is over the limit of {LONGEST_WORD} letters.")
    return word.upper()


def parse_words(texts: Iterable[str]) -> list[Word]:
    """Many typed words. A lone string is refused, as it would pass for a list of its letters."""
    if isinstance(texts, str):
        raise TypeError(f"Expected many words, not the string {excerpt(texts)}. Put it in a list.")
    return [parse_word(text) for text in texts]


def alphagram(word: str) -> str:
    """A word's letters in alphabetical order, which its anagrams share."""
    return "".join(sorted(word))


class Lexicon:
    """An unchanging set of words, in alphabetical order. Two with the same words are equal.

    Words may be in either case, here and for `in`. Raises `MalformedError` for one that is not all
    letters, and `LimitError` for one of over 64.

    >>> lexicon = Lexicon(["tea", "EAT", "eat"])
    >>> list(lexicon), "tea" in lexicon
    (['EAT', 'TEA'], True)
    """

    def __init__(self, words: Iterable[str], *, name: str = "custom") -> None:
        self.name = name
        """What messages and reports call it."""
        self.words: tuple[Word, ...] = tuple(sorted(set(parse_words(words))))
        """In upper case and alphabetical order, without repeats."""
        self._senses = SenseTable()

    @classmethod
    def _of_sorted(
        cls, words: Iterable[Word], name: str, senses: SenseTable | None = None
    ) -> "Lexicon":
        """Skips the checks and the sort, for words that we stored ourselves."""
        lexicon = cls((), name=name)
        lexicon.words = tuple(words)
        if senses is not None:
            lexicon._senses = senses
        return lexicon

    @cached_property
    def digest(self) -> str:
        """A SHA-256 of the words alone, in hex: equal for equal lists, whatever their names."""
        return hashlib.sha256("\n".join(self.words).encode()).hexdigest()

    def __reduce__(self) -> tuple[object, ...]:
        """A pickled copy has only the words, as the senses' loader cannot be pickled."""
        return Lexicon._of_sorted, (self.words, self.name)

    def __contains__(self, word: object) -> bool:
        if not (isinstance(word, str) and word.isascii()):  # the capital of ß is SS
            return False
        index = bisect_left(self.words, word.upper())
        return self.words[index : index + 1] == (word.upper(),)

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"
