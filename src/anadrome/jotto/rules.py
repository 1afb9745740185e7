"""The rules of Jotto."""

from collections import Counter

from anadrome.guessing.rules.game import Game, parse_pair
from anadrome.guessing.rules.lists import WordSource, given_lists, of_length
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError, LimitError

_MOST_ANAGRAMS = 120


class Jotto(Game):
    """Jotto: a guess earns a jot for each letter that it can pair with one of the secret's.

    Only the secret itself wins: an anagram earns every jot, and play goes on.

    `answers` and `guesses` are words, or paths of word lists. The answers default to the words of
    `lexicon`. So do the guesses if that is given, and else to the answers. A `plain` game leaves
    out of both lists each word that repeats a letter or has an anagram.

    >>> Jotto.reply("glass", "smile")
    2
    """

    name = "Jotto"

    def __init__(
        self,
        *,
        answers: WordSource | None = None,
        guesses: WordSource | None = None,
        length: int | None = None,
        lexicon: LexiconSource | None = None,
        plain: bool = False,
        limit: int | None = None,
    ) -> None:
        secrets, allowed, length = given_lists(answers, guesses, length)
        if secrets is None:
            source = "enable" if lexicon is None else lexicon
            secrets = of_length(load_lexicon(source), length, "lexicon")
        elif allowed is None and lexicon is not None:
            allowed = of_length(load_lexicon(lexicon), length, "lexicon")
        allowed = allowed or []
        if plain:
            secrets, allowed = _plain(secrets), _plain([*secrets, *allowed])
            if not secrets:
                raise InputError("Every answer repeats a letter or has an anagram. Drop --plain.")
        super().__init__(secrets, allowed, limit, hard=False)
        _check_anagrams(self.guesses)

    @staticmethod
    def reply(guess: str, secret: str) -> int:
        """The number of jots: letters matched one to one, wherever they stand."""
        guess, secret = parse_pair(guess, secret)
        return (Counter(guess) & Counter(secret)).total()

    @property
    def replies(self) -> tuple[int, ...]:
        return tuple(range(self.length + 1))

    _letters_apart = False

    @staticmethod
    def _letter_code(in_guess: int, in_secret: int) -> int:
        return min(in_guess.bit_count(), in_secret.bit_count())


def _check_anagrams(words: tuple[Word, ...]) -> None:
    """Only guessing them in turn tells anagrams apart, and the search looks only so far ahead."""
    [(letters, spellings)] = Counter("".join(sorted(word)) for word in words).most_common(1)
    if spellings > _MOST_ANAGRAMS:
        raise LimitError(
            f"The lists have {spellings:,} anagrams of {letters}, over the limit of "
            f"{_MOST_ANAGRAMS}. Remove some."
        )


def _plain(words: list[Word]) -> list[Word]:
    letters = {word: frozenset(word) for word in words if len(set(word)) == len(word)}
    spellings = Counter(letters.values())
    return [word for word in letters if spellings[letters[word]] == 1]
