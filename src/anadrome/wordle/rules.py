"""The rules of Wordle."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import product

from anadrome.guessing.rules.game import Game, Trait, Turn, parse_pair
from anadrome.guessing.rules.lists import USUAL_LENGTH, WordSource, given_lists, of_length
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.progress import log
from anadrome.wordle.hard import Placed, Used, all_traits
from anadrome.wordle.lists import times_lists

GREY, YELLOW, GREEN = COLOURS = "BYG"


class Wordle(Game):
    """Wordle: each letter of a guess is green, yellow or grey (`G`, `Y` or `B`).

    `answers` and `guesses` are words, or paths of word lists. One that is left out comes from the
    New York Times, or from `lexicon` if that is given or the words do not have five letters.
    In `hard` mode greens must stay in place, and green and yellow letters must be used again.

    >>> Wordle.reply("geese", "those")
    'BBBGG'
    """

    name = "Wordle"

    def __init__(
        self,
        *,
        answers: WordSource | None = None,
        guesses: WordSource | None = None,
        length: int | None = None,
        lexicon: LexiconSource | None = None,
        hard: bool = False,
        limit: int | None = 6,
    ) -> None:
        secrets, allowed, length = given_lists(answers, guesses, length)
        if secrets is None or allowed is None:
            usual_secrets, usual_allowed = _usual_lists(length, lexicon)
            secrets, allowed = secrets or usual_secrets, allowed or usual_allowed
        super().__init__(secrets, allowed, limit, hard)

    @staticmethod
    def reply(guess: str, secret: str) -> str:
        """The colours of `guess`. Greens are given first, then yellows from the left."""
        pairs = list(zip(*parse_pair(guess, secret), strict=True))
        spare = Counter(hidden for letter, hidden in pairs if letter != hidden)
        colours = ""
        for letter, hidden in pairs:
            colours += GREEN if letter == hidden else YELLOW if spare[letter] > 0 else GREY
            spare[letter] -= letter != hidden
        return colours

    @cached_property
    def replies(self) -> tuple[str, ...]:
        return tuple("".join(colours)[::-1] for colours in product(COLOURS, repeat=self.length))

    def wins(self, reply: str | int) -> bool:
        return reply == GREEN * self.length

    _letters_apart = True

    @staticmethod
    def _letter_code(in_guess: int, in_secret: int) -> int:
        """The colours of the letter's tiles, as digits in base 3."""
        code, spare = 0, (in_secret & ~in_guess).bit_count()
        for place in range(in_guess.bit_length()):
            if (in_guess & in_secret) >> place & 1:
                code += 2 * 3**place
            elif in_guess >> place & 1 and spare:
                code, spare = code + 3**place, spare - 1
        return code

    def _traits(self) -> list[Trait]:
        return all_traits(self.length) if self.hard else []

    def _demands(self, turns: Iterable[Turn]) -> list[Trait]:
        demands: list[Trait] = []
        for guess, reply in turns if self.hard else ():
            colours = str(reply)
            found = [guess[at] for at, colour in enumerate(colours) if colour != GREY]
            demands += [Placed(guess[at], at) for at, hue in enumerate(colours) if hue == GREEN]
            demands += [Used(each, found[: at + 1].count(each)) for at, each in enumerate(found)]
        return demands


def _usual_lists(length: int, lexicon: LexiconSource | None) -> tuple[list[Word], list[Word]]:
    if lexicon is None and length == USUAL_LENGTH:
        try:
            return times_lists()
        except UnavailableError as error:
            log.warning("%s Playing on ENABLE's words for now.", error)
    words = of_length(load_lexicon("enable" if lexicon is None else lexicon), length, "lexicon")
    return words, words
