"""The rules of Jotto."""

from collections import Counter
from typing import Unpack

from anadrome.guessing.game import Game, WordOptions
from anadrome.guessing.lists import Lists
from anadrome.guessing.notation import parse_pair
from anadrome.guessing.symbols import in_games_language
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Word, alphagram
from anadrome.runtime.errors import InputError, LimitError

_MOST_ANAGRAMS = 120


class Jotto(Game):
    """Jotto: a guess earns a jot for each letter that it can pair with one of the secret's.
    It takes the arguments of `Game`.

    Only the secret itself wins: an anagram earns every jot, and play goes on.

    A `plain` game leaves out of both lists each word that repeats a letter or has an anagram.
    Raises `LimitError` if a word has over 120 anagrams.

    >>> Jotto.reply("glass", "smile")
    2
    """

    sums_letters = True

    def __init__(
        self, *, plain: bool = False, limit: int | None = None, **words: Unpack[WordOptions]
    ) -> None:
        self._plain = plain
        super().__init__(limit=limit, **words)
        _check_anagrams(self.guesses)

    @in_games_language
    @staticmethod
    def reply(guess: str, secret: str, language: Language | str = "en") -> int:
        """The number of jots: letters matched one to one, wherever they stand."""
        guess, secret = parse_pair(guess, secret, language)
        return sum(min(guess.count(letter), secret.count(letter)) for letter in set(guess))

    @property
    def replies(self) -> tuple[int, ...]:
        """Every count of jots, from 0 up."""
        return tuple(range(self.length + 1))

    def _lists(self, given: Lists) -> tuple[list[Word], list[Word]]:
        answers, guesses = super()._lists(given)
        if self._plain:
            answers, guesses = _plain_words(answers), _plain_words([*answers, *guesses])
            if not answers:
                raise InputError("Every answer repeats a letter or has an anagram. Drop `plain`.")
        return answers, guesses

    def _reply_form(self) -> str:
        return f"the number of jots, from 0 to {self.length}"


def _check_anagrams(words: tuple[Word, ...]) -> None:
    """Anagrams can only be guessed one by one, and the search looks at most 128 guesses ahead."""
    [(letters, spellings)] = Counter(alphagram(word) for word in words).most_common(1)
    if spellings > _MOST_ANAGRAMS:
        raise LimitError(
            f"The lists have {spellings:,} anagrams of {letters}, over the limit of "
            f"{_MOST_ANAGRAMS}. Remove some."
        )


def _plain_words(words: list[Word]) -> list[Word]:
    letters = {word: frozenset(word) for word in words if len(set(word)) == len(word)}
    spellings = Counter(letters.values())
    return [word for word in letters if spellings[letters[word]] == 1]
