"""How a lexicon's words are truly spelt, and what they are forms of."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from anadrome.lexicon.language import Language
from anadrome.lexicon.table import Table, content_of


class Form(NamedTuple):
    """What folding a word loses, and where the word comes from."""

    spellings: tuple[str, ...]
    """With their accents and case, like ("élève", "élevé")."""
    stem: str = ""
    """The dictionary form that it inflects, truly spelt. It is empty if the word is one itself."""


def forms_by_word(stemmed: Iterable[tuple[str, str]], language: Language) -> dict[str, Form]:
    """Groups pairs of a spelling and its stem by the folded word, which takes the first stem."""
    forms: dict[str, Form] = {}
    for spelling, stem in stemmed:
        if language.spells(word := language.fold(spelling)):
            form = forms.get(word) or Form((), "" if language.fold(stem) == word else stem)
            if spelling not in form.spellings:
                forms[word] = Form((*form.spellings, spelling), form.stem)
    return forms


class FormTable(Table):
    """A line for each word, in the lexicon's order: its spellings, a tab and its stem.

    A lone spelling that is just the word in lower case is left out. A plain list has no lines.
    """

    @classmethod
    def of(cls, forms: Mapping[str, Form]) -> "FormTable":
        """`forms` has every word of the lexicon."""

        def row(word: str) -> tuple[str, str]:
            spellings, stem = forms[word]
            return "" if spellings == (word.lower(),) else " ".join(spellings), stem

        return cls(lambda: content_of(map(row, sorted(forms))))

    def form(self, word: str, index: int) -> Form:
        """The form of the lexicon's word at that index."""
        spellings, stem = self.lines[index].split("\t") if self.lines else ("", "")
        return Form(tuple(spellings.split()) or (word.lower(),), stem)
