"""What a game's words are spelt in: a language's letters, or symbols of its own, like digits."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from typing import Any, TypeVar, cast

from anadrome.lexicon.language import ENGLISH, Language
from anadrome.runtime.errors import LimitError, MalformedError, excerpt

Method = TypeVar("Method")

_MOST_SYMBOLS = 127  # the search packs a word of eight into 64 bits, at seven bits each
_SEPARATOR = re.compile(r"""[\s,;:#"']""")  # these divide turns, and the words of a strategy file


class Symbols(Language):
    """An alphabet that is no language's. Typed text is put in capitals, and keeps its accents."""

    def spells(self, text: str) -> bool:
        return bool(text) and set(text) <= set(self.alphabet)

    def __reduce__(self) -> tuple[object, ...]:
        return _symbols, (self.alphabet,)


@cache
def _symbols(alphabet: str) -> Symbols:
    english = Symbols(**asdict(ENGLISH))
    return replace(english, name="the game's", alphabet=alphabet, drops_accents=False)


def spelling_of(words: Sequence[str], language: Language) -> Language:
    """The language, if it can spell all these words, or else the symbols that they use."""
    text = "".join(word.strip() for word in words)
    if not text or language.spells(language.fold(text)):
        return language
    used = "".join(sorted(set(_symbols("").fold(text))))
    if odd := [each for each in used if _SEPARATOR.match(each) or not each.isprintable()]:
        raise MalformedError(f"{excerpt(odd[0])} cannot be part of a word. Use another symbol.")
    if len(used) > _MOST_SYMBOLS:
        raise LimitError(f"The words use {len(used):,} symbols, over the limit of {_MOST_SYMBOLS}.")
    return _symbols(used)


def in_games_language(method: Method) -> Method:
    """Decorates a static method that takes a `language`, so that a game passes it its own.

    `Wordle.reply(guess, secret)` reads English, and `Wordle(language="es").reply` reads Spanish.
    """
    return cast(Method, _InGamesLanguage(cast(Any, method).__func__))


class _InGamesLanguage(staticmethod):  # type: ignore[type-arg]
    def __get__(self, game: Any, owner: Any = None) -> Any:
        spelling = getattr(game, "_spelling", ENGLISH)
        return self.__func__ if spelling is ENGLISH else _given(self.__func__, spelling)


@cache  # `Game.__eq__` compares two games' `reply`, and two partials are never equal
def _given(method: Callable[..., Any], language: Language) -> Callable[..., Any]:
    return partial(method, language=language)
