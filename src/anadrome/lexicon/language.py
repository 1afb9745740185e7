"""Languages: each one's letters, and how typed text folds into them.

They are the rows of `data/languages.json`, which the browser's code is built with too.
"""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from anadrome.runtime.errors import MalformedError, excerpt

_DATA = json.loads((Path(__file__).parent / "data" / "languages.json").read_bytes())


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """An alphabet of up to 36 letters, and the rules for typing in it.

    >>> language_of("es").fold("cañón"), language_of("de").fold("Größe")
    ('CAÑON', 'GROESSE')
    """

    code: str
    """Like "es"."""
    name: str
    """In English, like "Spanish"."""
    alphabet: str
    """Its capitals, in the order that its speakers list them."""
    vowels: str
    """The capitals that are vowels. A spelling with none of them is an abbreviation."""
    code_page: str
    """How Windows saves its text when that is not in a UTF."""
    drops_accents: bool
    """Whether an accented letter that the alphabet lacks is read as the plain one."""
    spellings: Mapping[str, str]
    """How to write the letters that do not just lose an accent, like Œ as OE."""
    capital_nouns: bool
    """Whether every noun starts with a capital, so that a capital does not mark a name."""
    has_qu: bool
    """Whether Boggle's Q tile is Qu."""

    @cached_property
    def letters(self) -> str:
        """The alphabet in the order that words sort in. Kernels number the letters by it."""
        return "".join(sorted(self.alphabet))

    def fold(self, text: str) -> str:
        """Text in capitals, spelt in the alphabet where it can be. Other characters stay."""
        if text.isascii():
            return text.upper()
        capitals = unicodedata.normalize("NFC", text).upper()
        return self._foreign.sub(self._plain, capitals) if self.drops_accents else capitals

    def spells(self, text: str) -> bool:
        """Whether folded text is one or more of the alphabet's letters, and nothing else."""
        return bool(text) and not self._foreign.search(text)

    @cached_property
    def _foreign(self) -> re.Pattern[str]:
        return re.compile(f"[^{self.alphabet}]")

    def _plain(self, letter: re.Match[str]) -> str:
        parts = self.spellings.get(letter[0]) or unicodedata.normalize("NFKD", letter[0])
        return "".join(part for part in parts if unicodedata.category(part)[0] != "M")

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles as its code, so that `is` still compares languages in another process."""
        return language_of, (self.code,)

    def __repr__(self) -> str:
        return f"<Language {self.code}: {self.name}>"


LANGUAGES = {
    row["code"]: Language(
        row["code"],
        row["name"],
        row["alphabet"],
        row["vowels"],
        row["codePage"],
        row["dropsAccents"],
        _DATA["plainSpellings"] | row["spellings"],
        row["capitalNouns"],
        row["hasQu"],
    )
    for row in _DATA["languages"]
}
ENGLISH = LANGUAGES["en"]


def language_of(code: Language | str) -> Language:
    """The language with a code like "es". Raises `MalformedError` for an unknown one."""
    if isinstance(code, Language):
        return code
    if code.lower() not in LANGUAGES:
        raise MalformedError(f"{excerpt(code)} is not a language. Use {', '.join(LANGUAGES)}.")
    return LANGUAGES[code.lower()]


def letter_numbers(text: str, language: Language) -> bytearray:
    """Each letter's index in `language.letters`. A space comes after the last letter."""
    return bytearray(text.translate(_numbers(language)), "ascii")


@cache
def _numbers(language: Language) -> dict[int, int]:
    return {ord(letter): number for number, letter in enumerate(language.letters + " ")}
