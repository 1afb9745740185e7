"""The rules: a game in progress, fair or evil, and the dealer that starts one."""

import math
import random
import re
import time
from collections.abc import Callable, Collection, Sequence

from anadrome.hangman.candidates import partition
from anadrome.hangman.phrases import is_phrase, load_secrets
from anadrome.hangman.puzzle import (
    BLANK,
    LIVES,
    Letter,
    Puzzle,
    check_lives,
    letters_of,
    parse_secret,
    pattern_of,
)
from anadrome.lexicon import common_words
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Lexicon, Word, parse_word
from anadrome.runtime.errors import IllegalError, InputError, MalformedError, excerpt

Clock = Callable[[], float]

LOCK_SECONDS = 5
MISS_WORTH = 4
"""An evil game answers with a miss, unless a hit would leave this many times as many words."""


class Game:
    """A game in progress. Only a `Dealer` makes one.

    It keeps every word that the secret could still be: one in a fair game, many in an evil one.
    A refused guess raises an `InputError` and changes nothing. Treat the attributes as read-only.

    Attributes:
        language: The language whose letters may be guessed.
        lives: The lives left: none after a loss.
        guesses: The letters, in the order guessed.
        answer: The secret once the game is over, and None until then.
    """

    def __init__(
        self,
        words: Sequence[Word],
        language: Language,
        lives: int,
        rng: random.Random,
        clock: Clock,
    ) -> None:
        self.language = language
        self.lives = check_lives(lives)
        self.guesses = ""
        self.answer: Word | None = None
        self._words = words
        self._rng = rng
        self._clock = clock
        self._unlocks_at = clock()

    @property
    def pattern(self) -> str:
        """The secret with `_` for each letter not yet found; all of it once the game is over."""
        shown = self.language.letters if self.answer else self.guesses
        return pattern_of(self.answer or self._words[0], shown)

    @property
    def missed(self) -> str:
        """The letters that missed, in the order guessed."""
        return "".join(letter for letter in self.guesses if letter not in self._words[0])

    @property
    def puzzle(self) -> Puzzle:
        """What a `Guesser` may see of the game. Raises `IllegalError` once it is over."""
        self._check_going()
        return Puzzle(self.pattern, missed=self.missed, lives=self.lives, language=self.language)

    @property
    def won(self) -> bool:
        """Whether the game is over, with a life left."""
        return self.answer is not None and self.lives > 0

    @property
    def locked_for(self) -> float:
        """The seconds until a word may be guessed again."""
        return max(0.0, self._unlocks_at - self._clock())

    def guess_letter(self, letter: Letter) -> bool:
        """Whether the letter, which must be upper case, is in the word. A miss costs a life."""
        self._check_going()
        if len(letter) != 1 or not self.language.spells(letter):
            first, last = self.language.alphabet[0], self.language.alphabet[-1]
            raise MalformedError(
                f"{excerpt(letter)} is not one capital letter from {first} to {last}."
            )
        if letter in self.guesses:
            raise IllegalError(f"{letter} has been guessed already.")
        self._words = self._hardest_part(letter)
        self.guesses += letter
        hit = letter in self._words[0]
        self.lives -= not hit
        if self.lives == 0 or BLANK not in self.pattern:
            self.answer = self._rng.choice(self._words)
        return hit

    def guess_word(self, word: str) -> bool:
        """Whether that is the word. It costs no life, but locks word guesses for five seconds."""
        self._check_going()
        word = (parse_secret if is_phrase(self._words[0]) else parse_word)(word, self.language)
        if wait := math.ceil(self.locked_for):
            raise IllegalError(f"Wait {wait} s before guessing another word, or try a letter.")
        self._unlocks_at = self._clock() + LOCK_SECONDS
        if others := [other for other in self._words if letters_of(other) != letters_of(word)]:
            self._words = others
        else:
            self.answer = self._words[0]
        return self.won

    def resign(self) -> None:
        """Ends the game as a loss."""
        self._check_going()
        self.lives, self.answer = 0, self._rng.choice(self._words)

    def _hardest_part(self, letter: Letter) -> Sequence[Word]:
        """The words to keep: the largest part, or on the last life any part that misses."""

        def hardness(part: list[Word]) -> tuple[bool, int]:
            misses = letter not in part[0]
            return misses and self.lives == 1, len(part) * (MISS_WORTH if misses else 1)

        return max(partition(self._words, letter).values(), key=hardness)

    def _check_going(self) -> None:
        if self.answer:
            raise IllegalError("The game is over. Start a new one.")


class Dealer:
    """Starts games, with secrets drawn from some words or phrases, a file of them or a lexicon.

    A `seed` repeats the games. `clock` gives the time in seconds, for the lock on word guesses.
    `language` is that of secrets that are not a lexicon, by default English.

    >>> game = Dealer(["hello"]).deal(lives=6)
    >>> game.guess_letter("L"), game.guess_letter("X"), game.pattern, game.lives
    (True, False, '__LL_', 5)

    Attributes:
        secrets: Every word that a game may have, alone or in a phrase.
    """

    def __init__(
        self,
        secrets: LexiconSource,
        *,
        language: Language | str | None = None,
        seed: int | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        self._pool, language = load_secrets(secrets, language)
        if not self._pool:
            raise InputError("There are no secrets to deal. Give a list with at least one word.")
        self._by_pattern: dict[str, list[str]] = {}
        for secret in self._pool:
            self._by_pattern.setdefault(pattern_of(secret, ""), []).append(secret)
        words = re.findall(r"\w+", " ".join(self._pool))
        self.secrets = (
            secrets if isinstance(secrets, Lexicon) else Lexicon(words, language=language)
        )
        self._rng = random.SystemRandom() if seed is None else random.Random(seed)
        self._clock = clock

    def deal(self, *, lives: int = LIVES, evil: bool = False, unlike: Word | None = None) -> Game:
        """A new game. An evil one keeps changing its word to another that still fits.

        A fair game's secret differs from `unlike`, if the list allows.
        """
        secret = self._rng.choice(self._pool)
        while secret == unlike and len(self._pool) > 1:
            secret = self._rng.choice(self._pool)
        words = self._by_pattern[pattern_of(secret, "")] if evil else [secret]
        return Game(words, self.secrets.language, lives, self._rng, self._clock)


def everyday_secrets(*, lexicon: LexiconSource = "enable") -> Collection[Word]:
    """The lexicon's common, inoffensive words; or all of them, if it has no such words.

    Outside English they are a `Lexicon`, so that a `Dealer` knows their language.
    """
    lexicon = load_lexicon(lexicon)
    words = common_words(lexicon, min_length=5) or lexicon.words
    return words if lexicon.language is ENGLISH else Lexicon(words, language=lexicon.language)
