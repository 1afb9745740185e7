"""What a guessing game is: two word lists, and a rule for replying to a guess."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar, NamedTuple, Protocol

from anadrome.lexicon.words import Word, parse_word
from anadrome.runtime.errors import IllegalError, InputError, MalformedError

Reply = str | int
"""What a guess earns: Wordle's colours, like `"GBBYG"`, or Jotto's count of jots."""

LENGTHS = range(4, 9)


class Turn(NamedTuple):
    """A guess, and the reply that it earned."""

    guess: Word
    reply: Reply


class Trait(Protocol):
    """A fact about one letter of a word, which hard mode can demand. As text, it is the demand."""

    @property
    def letter(self) -> str: ...

    def holds(self, places: int) -> bool:
        """Whether it is true of a word that has the letter in these places, a bit mask."""


class Game(ABC):
    """The rules and word lists of Wordle or Jotto. A game is won by guessing the secret.

    Attributes:
        answers: The possible secrets, in alphabetical order.
        guesses: The words that may be guessed, in alphabetical order. They include the answers.
        length: The number of letters in every word.
        limit: The most guesses that a game may take, or None.
        hard: Whether each guess must use what earlier replies showed.
    """

    name: ClassVar[str]

    def __init__(
        self, answers: Iterable[Word], guesses: Iterable[Word], limit: int | None, hard: bool
    ) -> None:
        if limit is not None and limit < 1:
            raise InputError(f"The limit must be 1 guess or more, not {limit}.")
        self.answers = tuple(sorted(set(answers)))
        self.guesses = tuple(sorted({*self.answers, *guesses}))
        self.length = len(self.answers[0])
        self.limit = limit
        self.hard = hard

    @staticmethod
    @abstractmethod
    def reply(guess: str, secret: str) -> Reply:
        """What `guess` earns when the secret is `secret`. Neither need be on a list."""

    @property
    @abstractmethod
    def replies(self) -> tuple[Reply, ...]:
        """Every well-formed reply, from the worst to the best."""

    def wins(self, reply: Reply) -> bool:
        """Whether this reply alone shows that the guess was the secret."""
        return False

    def objection(self, guess: Word, turns: Iterable[Turn]) -> str | None:
        """Why hard mode forbids `guess` after these turns, or None if it does not."""
        for demand in self._demands(turns):
            places = sum(1 << at for at, letter in enumerate(guess) if letter == demand.letter)
            if not demand.holds(places):
                return str(demand)
        return None

    def parse_word(self, text: str) -> Word:
        """A typed word in upper case. It must have the game's length, but need not be listed."""
        word = parse_word(text)
        if len(word) != self.length:
            letters = f"{len(word)} letter{'s' * (len(word) > 1)}"
            raise MalformedError(f"{word} has {letters}. Use words of {self.length}.")
        return word

    def parse_guess(self, text: str, turns: Iterable[Turn] = ()) -> Word:
        """A typed guess in upper case. Raises `IllegalError` if the rules forbid it now."""
        guess = self.parse_word(text)
        if guess not in self._guess_set:
            raise IllegalError(f"{guess} is not on the list of allowed guesses.")
        if objection := self.objection(guess, turns):
            raise IllegalError(f"Hard mode forbids {guess}: {objection}.")
        return guess

    @cached_property
    def digest(self) -> str:
        """A SHA-256 of the rules and the lists, in hex."""
        lists = " ".join(self.answers), " ".join(self.guesses)
        return hashlib.sha256(repr((self.name, self.limit, self.hard, lists)).encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        mode = ", hard mode" if self.hard else ""
        return f"<{self.name}: {len(self.answers):,} answers, {len(self.guesses):,} guesses{mode}>"

    @cached_property
    def _guess_set(self) -> frozenset[Word]:
        return frozenset(self.guesses)

    # The engine's view of the rules.

    _letters_apart: ClassVar[bool]
    """Whether a reply shows what each letter earned, and not just their sum."""

    @staticmethod
    @abstractmethod
    def _letter_code(in_guess: int, in_secret: int) -> int:
        """What one letter adds to a reply's index in `replies`, given its places as bit masks."""

    def _traits(self) -> list[Trait]:
        """Every trait that can be demanded: none, outside hard mode."""
        return []

    def _demands(self, turns: Iterable[Turn]) -> list[Trait]:
        """What the next guess must have: each trait that a guess has shared with the secret."""
        return []


def parse_pair(guess: str, secret: str) -> tuple[Word, Word]:
    """A typed guess and secret in upper case, checked to be of one playable length."""
    guess, secret = parse_word(guess), parse_word(secret)
    if len(guess) != len(secret):
        raise MalformedError(f"{guess} and {secret} differ in length. Use words of one length.")
    check_length(len(guess))
    return guess, secret


def check_length(length: int) -> None:
    if length not in LENGTHS:
        raise InputError(f"Words must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
