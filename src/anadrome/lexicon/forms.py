"""How a lexicon's words are truly spelt, and what they are forms of."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from anadrome.lexicon.language import Language


class Form(NamedTuple):
    """What folding a word loses, and where the word comes from."""

    spellings: tuple[str, ...]
    """With their accents and case, like ("élève", "élevé")."""
    stem: str = ""
    """The dictionary form that it inflects, truly spelt. It is empty if the word is one itself."""


def forms_by_word(stemmed: Iterable[tuple[str, str]], language: Language) -> dict[str, Form]:
    """Gathers spellings and their stems by the word that they fold to. Its first stem counts."""
    forms: dict[str, Form] = {}
    for spelling, stem in stemmed:
        if language.spells(word := language.fold(spelling)):
            form = forms.get(word) or Form((), "" if language.fold(stem) == word else stem)
            if spelling not in form.spellings:
                forms[word] = Form((*form.spellings, spelling), form.stem)
    return forms


class FormTable:
    """A line for each word, in the lexicon's order: its spellings, a tab and its stem.

    A lone spelling that is just the word in lower case is left out. A lexicon may have no lines at
    all. They are loaded on first use, as most commands never look at them.
    """

    def __init__(self, load: Callable[[], bytes] = bytes) -> None:
        self._load = load

    @classmethod
    def of(cls, forms: Mapping[str, Form]) -> "FormTable":
        """`forms` has every word of the lexicon."""
        return cls(
            lambda: "".join(
                f"{' '.join(spellings) if spellings != (word.lower(),) else ''}\t{stem}\n"
                for word, (spellings, stem) in sorted(forms.items())
            ).encode()
        )

    @cached_property
    def lines(self) -> bytes:
        return self._load()

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.lines).hexdigest()

    def form(self, word: str, index: int) -> Form:
        """The form of the lexicon's word at that index."""
        spellings, stem = self._rows[index].split("\t") if self.lines else ("", "")
        return Form(tuple(spellings.split()) or (word.lower(),), stem)

    @cached_property
    def _rows(self) -> list[str]:
        return self.lines.decode().split("\n")
