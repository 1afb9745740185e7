"""What a guessing game is: two word lists, and a rule for replying to a guess."""

import hashlib
import os
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from copy import copy
from functools import cached_property
from itertools import chain
from typing import ClassVar, NamedTuple, Protocol, Self, TypedDict

from anadrome.guessing import lists
from anadrome.guessing.lists import Lists, WordSource
from anadrome.guessing.symbols import spelling_of
from anadrome.lexicon.catalog import BUILT_IN, TODAYS_ENGLISH, LexiconSource, load_lexicon
from anadrome.lexicon.language import ENGLISH, Language, language_of
from anadrome.lexicon.secrets import uses_likely
from anadrome.lexicon.weights import WeightsSource, read_weights
from anadrome.lexicon.words import Lexicon, Word
from anadrome.runtime.errors import InputError

Reply = str | int
"""What a guess earns: Wordle's colours, like `"GBBYG"`, or Jotto's count of jots."""

Line = tuple[Word, ...]
"""The guesses of one game, ending in its secret."""


class Turn(NamedTuple):
    """A guess, and the reply that it earned."""

    guess: Word
    reply: Reply


class Trait(Hashable, Protocol):
    """A fact about one letter of a word, which hard mode can demand. `str` puts it in words."""

    @property
    def letter(self) -> str: ...

    def holds(self, places: int) -> bool:
        """Whether it is true of a word that has the letter in these places, a bit mask."""


class WordOptions(TypedDict, total=False):
    """The arguments of `Game` that choose its words, for a subclass to pass on."""

    answers: WordSource | None
    guesses: WordSource | None
    length: int | None
    lexicon: LexiconSource | None
    language: Language | str | None
    weights: WeightsSource | None
    likely: bool | None


class Game(ABC):
    """The rules and word lists of a game that is won by guessing the secret.

    `answers` and `guesses` are words, or paths of word lists, and `lexicon` stands in for either
    that is left out. Failing that, the answers are ENABLE's, and only answers may be guessed.
    `language`, like "es", is that of the lists, and defaults to the lexicon's. With no lists, it
    names the lexicon too. Outside English, a list that is left out is the other one.
    `length`, from 4 to 8, picks the words to use. It defaults to that of the lists, or else 5.
    Games are equal if their rules and lists are. Treat the attributes as read-only.
    `limit` is the most guesses that a game may take, and None or 0 means no limit.

    `weights` says how likely each secret is: a map from word to number, or the path of a file of
    them. `likely` takes our own weights instead. The weighted words are then the answers, unless
    `answers` narrows them. Raises `InputError` for an answer that has no weight. `likely` is on
    unless the secrets are your own, and `likely=False` makes all listed answers equally likely.

    A new game defines `reply` and `replies`, and gains hints, reviews and exact search. If its
    words are given as Python lists, they may use any symbols, like the digits of Mastermind.

    >>> class Bulls(Game):
    ...     @staticmethod
    ...     def reply(guess, secret):
    ...         return sum(ours == theirs for ours, theirs in zip(guess, secret))
    ...     @property
    ...     def replies(self):
    ...         return tuple(range(self.length + 1))
    >>> from anadrome.guessing import plan
    >>> plan(Bulls(answers=["east", "eats", "seat", "teas"]), exact=True).total
    7

    Attributes:
        name: The name of the class.
        answers: The possible secrets, in alphabetical order.
        guesses: The words that may be guessed, in alphabetical order. They include the answers.
        weights: Each answer's weight, or None if the game has none.
        likely: Whether those weights are our own.
        language: The language of the words, into which all that is typed is folded.
        length: The number of letters in every word.
        limit: The most guesses that a game may take, or None.
        hard: Whether each guess must use what earlier replies showed.
        sums_letters: Set this to True to declare the fast form, which saves calling `reply` for
            every pair of words. It says that a reply's index in `replies` is a sum with one term
            for each letter that is in both words, and that the term depends only on where the
            letter occurs in each. A subclass that overrides `reply` or `replies` must declare it
            again.
    """

    name: ClassVar[str]
    sums_letters: bool = False
    hard: bool = False

    def __init_subclass__(cls) -> None:
        cls.name = cls.__name__
        for claim in ("sums_letters", "_marks_each_letter"):
            # These describe `reply` and `replies`, so overriding either one resets them to False.
            newest = next(
                each for each in cls.__mro__ if {claim, "reply", "replies"} & {*vars(each)}
            )
            if claim not in vars(newest):
                setattr(cls, claim, False)

    def __init__(
        self,
        *,
        answers: WordSource | None = None,
        guesses: WordSource | None = None,
        length: int | None = None,
        lexicon: LexiconSource | None = None,
        language: Language | str | None = None,
        limit: int | None = None,
        weights: WeightsSource | None = None,
        likely: bool | None = None,
    ) -> None:
        if limit is not None and limit < 0:
            raise InputError(f"The limit must be 1 guess or more, or 0 for none, not {limit}.")
        answers, guesses = _rereadable(answers), _rereadable(guesses)
        loaded = self._settle_spelling(lexicon, language, answers, guesses, weights)
        is_english = self._spelling is ENGLISH
        # `uses_likely` gets `lexicon` as it was given: once loaded, a user's file could pass for
        # our lexicon of the same name.
        usual = (loaded or (BUILT_IN if is_english else ())) if lexicon is None else lexicon
        self.likely = uses_likely(likely, weights, usual if answers is None else ())
        weighted = None if weights is None else read_weights(weights, language=self._spelling)
        stated = None if is_english and not language else self._spelling
        given = lists.given_lists(answers, guesses, length, loaded, weighted, stated)
        secrets, allowed = self._lists(given)
        self.guesses = tuple(sorted({*secrets, *allowed}))
        self.length = len(self.guesses[0])
        # This lexicon says which words are everyday ones or inflections. In English it is ENABLE.
        self._lexicon: Lexicon | str = BUILT_IN
        if self.language is not ENGLISH:
            self._lexicon = loaded or Lexicon._of_sorted(self.guesses, "", language=self.language)
        self._listed = tuple(sorted(set(secrets))) if self.likely and likely is None else ()
        if self.likely:
            # Naming a lexicon that we ship, without `likely`, is the way to play with no download.
            offline = likely is None and loaded and loaded.name in (BUILT_IN, TODAYS_ENGLISH)
            weighted = self._our_weights(secrets, bool(offline))
            secrets = secrets if answers is not None else list(weighted)
        self.weights = None if weighted is None else lists.weights_of(secrets, weighted)
        self.answers = tuple(sorted(set(secrets)))
        self.limit = limit or None

    def _settle_spelling(
        self, lexicon: LexiconSource | None, language: Language | str | None, *sources: object
    ) -> Lexicon | None:
        """Sets the language and what the words are spelt in, and loads the lexicon, if any."""
        given = [each for each in sources if each is not None]
        self.language = self._spelling = language_of(language or ENGLISH)
        if lexicon is None and not given and self.language is not ENGLISH:
            lexicon = self.language.code
        if lexicon is not None:
            loaded = load_lexicon(lexicon, language=language)
            self.language = self._spelling = loaded.language
            return loaded
        in_memory = [each for each in given if isinstance(each, list | Mapping)]
        if len(in_memory) == len(given) and not self._is_ours:
            self._spelling = spelling_of([*chain(*in_memory)], self.language)
            self.sums_letters &= len(self._symbols) > 2  # `letter_terms` needs three symbols
        return None

    @staticmethod
    @abstractmethod
    def reply(guess: str, secret: str) -> Reply:
        """What `guess` earns when the secret is `secret`. Neither need be on a list."""

    @property
    @abstractmethod
    def replies(self) -> tuple[Reply, ...]:
        """Every reply that `reply` can give, in any order."""

    def wins(self, reply: Reply) -> bool:
        """Whether this reply alone shows that the guess was the secret. By default, none does."""
        return False

    def objection(self, guess: str, turns: Iterable[Turn]) -> str | None:
        """Why hard mode forbids `guess` after these turns, or None if it does not."""
        letters = list(enumerate(self._spelling.fold(guess)))
        for demand in self._demands(turns):
            if not demand.holds(sum(1 << at for at, letter in letters if letter == demand.letter)):
                return str(demand)
        return None

    def __eq__(self, other: object) -> bool:
        # If `reply` is an instance method, it may depend on attributes that the digest lacks.
        return type(other) is type(self) and (self._digest, self.reply) == (
            other._digest,
            other.reply,
        )

    def __hash__(self) -> int:
        return hash(self._digest)

    def __repr__(self) -> str:
        mode = ", hard mode" if self.hard else ""
        return f"<{self.name}: {len(self.answers):,} answers, {len(self.guesses):,} guesses{mode}>"

    @cached_property
    def _digest(self) -> str:
        """A SHA-256 of the rules and the lists, in hex. Opening tables and checkpoints hold it."""
        words = " ".join(self.answers), " ".join(self.guesses)
        facts = self.name, self.limit, self.hard, words, *([self.weights] if self.weights else [])
        facts += () if self.language is ENGLISH else (self.language.code,)
        return hashlib.sha256(repr(facts).encode()).hexdigest()

    @property
    def _symbols(self) -> str:
        """What its words are spelt in, sorted. The search numbers each symbol by its place here."""
        return self._spelling.letters

    @property
    def _is_ours(self) -> bool:
        """Whether it is Wordle or Jotto itself. A user's class may have the same name."""
        return type(self).__module__.startswith("anadrome.")

    @cached_property
    def _guess_set(self) -> frozenset[Word]:
        return frozenset(self.guesses)

    @cached_property
    def _codes(self) -> dict[Reply, int]:
        return {reply: code for code, reply in enumerate(self.replies)}

    @cached_property
    def _lightest(self) -> float:
        """The least weight above zero."""
        return min(filter(None, (self.weights or {}).values()), default=1.0)

    @property
    def _has_own_objections(self) -> bool:
        return type(self).objection is not Game.objection

    @property
    def _has_unknown_rule(self) -> bool:
        """Whether it forbids guesses by a rule other than Wordle's, which the search follows."""
        return self._has_own_objections or (self.hard and not self.sums_letters)

    @property
    def _has_few_replies(self) -> bool:
        """Whether guesses make few parts, as in Jotto. Then the search's bounds are weak."""
        return len(self.replies) < 32

    def _check_rule(self) -> None:
        """Refuses a search whose figures would assume guesses that the game forbids."""
        if self._has_unknown_rule:
            raise InputError(
                f"The search cannot follow {self.name}'s rule on guesses past the next turn. "
                "Use `evaluate` with `greedy`, or leave the forbidden words out of `guesses`."
            )

    def _equal_twin(self) -> Self | None:
        """The game that `likely=False` would make, if this one is likely only by default."""
        if not self._listed:
            return None
        return self._with(answers=self._listed, weights=None, likely=False, _listed=())

    def _with(self, **changes: object) -> Self:
        """A copy with some attributes changed."""
        twin = copy(self)
        vars(twin).update(changes)
        vars(twin).pop("_digest", None)
        return twin

    # Wordle and Jotto override the rest.

    _marks_each_letter: ClassVar[bool] = False
    """Whether a reply shows what each letter earned, as Wordle's does, and not only a sum."""

    def _lists(self, given: Lists) -> tuple[list[Word], list[Word]]:
        """The answers, and any further guesses."""
        return given.answers or lists.lexicon_words(BUILT_IN, given.length), given.guesses

    def _our_weights(self, answers: list[Word], offline: bool) -> dict[Word, float]:
        """Our own weights, for the words that people would really pick."""
        return lists.likely_weights(answers, load_lexicon(self._lexicon))

    def _read_marks(self, marks: str) -> str:
        """Turns a typed reply, in upper case and without spaces, into the form in `replies`."""
        return marks

    def _reply_form(self) -> str:
        """How to type a reply, as a phrase."""
        return f"one of {', '.join(map(str, self.replies))}"

    def _traits(self) -> list[Trait]:
        """Every trait that can be demanded: none, outside hard mode."""
        return []

    def _demands(self, turns: Iterable[Turn]) -> list[Trait]:
        """The traits that the next guess must have: each that a guess shared with the secret."""
        return []


def _rereadable(source: WordSource | None) -> WordSource | None:
    """A path as it is, or words as a list, since an iterator can be read only once."""
    return source if source is None or isinstance(source, str | os.PathLike) else list(source)
