"""Words, and the sorted set of them that every game plays on."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property

from anadrome.lexicon.forms import Form, FormTable
from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.lexicon.senses import SenseTable
from anadrome.runtime.errors import LimitError, MalformedError, count, excerpt

Word = str
"""Capitals of one language's alphabet."""

LONGEST_WORD = 64


def parse_word(text: str, language: Language = ENGLISH) -> Word:
    """A typed word, folded. Raises `MalformedError` unless it is all letters of the language."""
    if not isinstance(text, str):
        raise TypeError(f"A word must be a string, not {text!r:.60}.")
    word = language.fold(text.strip())
    if not language.spells(word):
        raise MalformedError(f"{excerpt(text)} is not a word. Use only {language.name} letters.")
    if len(word) > LONGEST_WORD:
        raise LimitError(f"{excerpt(word)} is over the limit of {LONGEST_WORD} letters.")
    return word


def parse_words(texts: Iterable[str], language: Language = ENGLISH) -> list[Word]:
    """Many typed words. A lone string is refused, as it would pass for a list of its letters."""
    if isinstance(texts, str):
        raise TypeError(f"Expected many words, not the string {excerpt(texts)}. Put it in a list.")
    return [parse_word(text, language) for text in texts]


def alphagram(word: str) -> str:
    """A word's letters in alphabetical order, which its anagrams share."""
    return "".join(sorted(word))


class Lexicon:
    """An unchanging set of words in one language. Two are equal if their words and language are.

    Words are folded, here and for `in`, so café is CAFE. Raises `MalformedError` for one that is
    not all letters of the language, and `LimitError` for one of over 64.

    >>> lexicon = Lexicon(["tea", "EAT", "eat"])
    >>> list(lexicon), "tea" in lexicon
    (['EAT', 'TEA'], True)
    """

    def __init__(
        self, words: Iterable[str], *, name: str = "custom", language: Language | str = "en"
    ) -> None:
        self.name = name
        """What messages and reports call it."""
        self.language = language_of(language)
        """Its letters, and how typed text folds into them."""
        self.words: tuple[Word, ...] = tuple(sorted(set(parse_words(words, self.language))))
        """In upper case and sorted, without repeats."""
        self._senses = SenseTable()
        self._forms = FormTable()

    @classmethod
    def _of_sorted(
        cls,
        words: Iterable[Word],
        name: str,
        senses: SenseTable | None = None,
        language: Language = ENGLISH,
        forms: FormTable | None = None,
    ) -> "Lexicon":
        """Skips the checks and the sort, for words that we stored ourselves."""
        lexicon = cls((), name=name, language=language)
        lexicon.words = tuple(words)
        lexicon._senses, lexicon._forms = senses or SenseTable(), forms or FormTable()
        return lexicon

    @cached_property
    def digest(self) -> str:
        """A SHA-256 of the words alone, in hex: equal for equal lists, whatever their names."""
        return hashlib.sha256("\n".join(self.words).encode()).hexdigest()

    def __reduce__(self) -> tuple[object, ...]:
        """A pickled copy has only the words, as its tables' loaders cannot be pickled."""
        return Lexicon._of_sorted, (self.words, self.name, None, self.language)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        folded = self.language.fold(word)
        index = bisect_left(self.words, folded)
        return self.words[index : index + 1] == (folded,)

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Lexicon)
            and self.language is other.language
            and self.digest == other.digest
        )

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {count(len(self), 'word')}>"


def form_of(lexicon: Lexicon, word: Word) -> Form:
    """A folded word's true spellings and stem. If they are unknown, it is its own stem."""
    index = bisect_left(lexicon.words, word)
    is_listed = lexicon.words[index : index + 1] == (word,)
    return (lexicon._forms if is_listed else FormTable()).form(word, index)
