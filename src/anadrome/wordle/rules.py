"""The rules of Wordle."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Unpack

from anadrome.guessing.game import Game, Reply, Trait, Turn, WordOptions
from anadrome.guessing.lists import USUAL_LENGTH, Lists, lexicon_words
from anadrome.guessing.notation import SQUARES, parse_pair
from anadrome.guessing.symbols import in_games_language
from anadrome.lexicon.catalog import BUILT_IN
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Word
from anadrome.wordle.lists import times_lists, times_weights

GREY, YELLOW, GREEN = COLOURS = "BYG"

_TYPED = {"G": "G2", "Y": "Y1", "B": "B0XW.-_"}
_COLOUR_OF = {mark: colour for colour in COLOURS for mark in _TYPED[colour] + SQUARES[colour]}


class Wordle(Game):
    """Wordle: each letter of a guess is green, yellow or grey (`G`, `Y` or `B`).
    It takes the arguments of `Game`.

    In English with no `lexicon`, a list that is left out is the New York Times'. It is ENABLE's if
    the words do not have five letters. Raises `UnavailableError` if the Times' lists cannot be
    fetched. English's likely secrets of five letters need those lists too, except with "enable" or
    "en" as the `lexicon` and no `likely`. Then they go by word frequency, as all others do.

    In `hard` mode greens must stay in place, and green and yellow letters must be used again.

    >>> Wordle.reply("geese", "those")
    'BBBGG'
    """

    sums_letters = True
    _marks_each_letter = True

    def __init__(
        self, *, hard: bool = False, limit: int | None = 6, **words: Unpack[WordOptions]
    ) -> None:
        self.hard = hard
        super().__init__(limit=limit, **words)

    @in_games_language
    @staticmethod
    def reply(guess: str, secret: str, language: Language | str = "en") -> str:
        """The colours of `guess`. Greens are given first, then yellows from the left."""
        pairs = list(zip(*parse_pair(guess, secret, language), strict=True))
        spare = [hidden for letter, hidden in pairs if letter != hidden]
        colours = ""
        for letter, hidden in pairs:
            if letter == hidden:
                colours += GREEN
            elif letter in spare:
                colours += YELLOW
                spare.remove(letter)
            else:
                colours += GREY
        return colours

    @cached_property
    def replies(self) -> tuple[str, ...]:
        """Every row of colours, from all grey to all green, counting in base 3 from the left."""
        return tuple("".join(colours)[::-1] for colours in product(COLOURS, repeat=self.length))

    def wins(self, reply: Reply) -> bool:
        """Whether it is all green."""
        return reply == GREEN * self.length

    def _lists(self, given: Lists) -> tuple[list[Word], list[Word]]:
        if given.answers and given.guesses:
            return given.answers, given.guesses
        if given.length == USUAL_LENGTH:
            answers, guesses = times_lists()
        else:
            answers = guesses = lexicon_words(BUILT_IN, given.length)
        return given.answers or answers, given.guesses or guesses

    def _our_weights(self, answers: list[Word], offline: bool) -> dict[Word, float]:
        if offline or self.length != USUAL_LENGTH or self.language is not ENGLISH:
            return super()._our_weights(answers, offline)
        return times_weights(times_lists()[0], self.guesses)

    def _read_marks(self, marks: str) -> str:
        return "".join(_COLOUR_OF.get(mark, "?") for mark in marks)

    def _reply_form(self) -> str:
        return (
            f"{self.length} colours: G, Y and B for green, yellow and grey, "
            "or 2, 1 and 0, or pasted squares"
        )

    def _traits(self) -> list[Trait]:
        pairs = list(product(self._symbols, range(self.length))) if self.hard else []
        return [*(Placed(*pair) for pair in pairs), *(Used(letter, at + 1) for letter, at in pairs)]

    def _demands(self, turns: Iterable[Turn]) -> list[Trait]:
        """Yellows need not move, and greys may be used again."""
        demands: list[Trait] = []
        for guess, reply in turns if self.hard else ():
            colours = str(reply)
            found = [guess[at] for at, colour in enumerate(colours) if colour != GREY]
            demands += [Placed(guess[at], at) for at, hue in enumerate(colours) if hue == GREEN]
            demands += [Used(each, found[: at + 1].count(each)) for at, each in enumerate(found)]
        return demands


@dataclass(frozen=True)
class Placed:
    """In hard mode, a green letter stays in its place, counted from 0."""

    letter: str
    place: int

    def holds(self, places: int) -> bool:
        return bool(places >> self.place & 1)

    def __str__(self) -> str:
        ordinal = ("1st", "2nd", "3rd")[self.place] if self.place < 3 else f"{self.place + 1}th"
        return f"the {ordinal} letter must be {self.letter}"


@dataclass(frozen=True)
class Used:
    """In hard mode, a letter is used at least as often as one reply showed it green or yellow."""

    letter: str
    times: int

    def holds(self, places: int) -> bool:
        return places.bit_count() >= self.times

    def __str__(self) -> str:
        often = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
        return f"it must contain {self.letter}{often}"
