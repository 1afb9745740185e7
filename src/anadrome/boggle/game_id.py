"""Game IDs and their boards, which match scheibo/boggle's so that games can be shared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from anadrome.boggle.board import Board
from anadrome.boggle.dice import Dice
from anadrome.lexicon.language import ENGLISH, LANGUAGES, Language, language_of
from anadrome.runtime.errors import IllegalError, MalformedError, excerpt

SEEDS = 10**12
_DICE = {"N": Dice.NEW, "O": Dice.OLD, "B": Dice.BIG}
_LEXICONS = {"N": "nwl", "E": "enable", "C": "csw"}
_OWN_LEXICON = "X"
_CODE = "|".join(LANGUAGES).upper()
_ID = re.compile(f"([NOB])([0-9])([NECX]|X?(?:{_CODE}))([0-9]{{1,30}})")


@dataclass(frozen=True)
class GameId:
    """Dice, minimum length, lexicon, seed and language. `lexicon` is None for a user's own.

    The ID names a language's lexicon by its code, as in N3FR7. X stands for any other lexicon, and
    outside English the code follows it, as in N3XFR7. So an ID alone gives its board.

    >>> game = GameId.parse("b4e7")
    >>> str(game), game.dice.name, game.min_length, game.lexicon, game.seed
    ('B4E7', 'BIG', 4, 'enable', 7)
    """

    dice: Dice
    min_length: int
    lexicon: str | None
    seed: int
    language: Language = ENGLISH

    def __post_init__(self) -> None:
        object.__setattr__(self, "dice", Dice(self.dice))
        object.__setattr__(self, "language", language_of(self.language))
        self.dice.faces_in(self.language)  # refuses a set that the language lacks
        english = _LEXICONS.values() if self.language is ENGLISH else ()
        if self.lexicon not in (self.language.code, *english):
            object.__setattr__(self, "lexicon", None)
        if not 3 <= self.min_length <= 5:
            raise IllegalError(f"A game's minimum length is 3, 4 or 5, not {self.min_length}.")
        if not 0 <= self.seed < SEEDS:
            raise IllegalError(f"A game's seed has at most 12 digits, unlike {self.seed}.")

    @classmethod
    def parse(cls, text: str) -> "GameId":
        """Reads an ID in either case."""
        if not (match := _ID.fullmatch(text.strip().upper())):
            raise MalformedError(
                f"{excerpt(text)} is not a game ID. One has dice (N, O, B), a minimum length "
                "(3 to 5), a lexicon (N, E, C, X, or a code like FR) and a seed, like N3E0."
            )
        dice, min_length, part, seed = match.groups()
        language = LANGUAGES.get(part.removeprefix(_OWN_LEXICON).lower(), ENGLISH)
        lexicon = _LEXICONS.get(part, part.lower())
        return cls(_DICE[dice], int(min_length), lexicon, int(seed), language)

    def __str__(self) -> str:
        if self.lexicon is None:
            lexicon = _OWN_LEXICON + ("" if self.language is ENGLISH else self.language.code)
        else:
            lexicon = self.lexicon if self.lexicon in LANGUAGES else self.lexicon[0]
        return f"{self.dice[0]}{self.min_length}{lexicon}{self.seed}".upper()


def roll(game: GameId | str) -> Board:
    """The board of a game ID.

    >>> print(roll("N3E0"))
    ROILERFTAALOESOW
    """
    game = game if isinstance(game, GameId) else GameId.parse(game)
    draws = _mulberry32(game.seed)
    tiles = [die[int(6 * next(draws))] for die in game.dice.faces_in(game.language)]
    for cell in range(len(tiles) - 1, 0, -1):
        other = int((cell + 1) * next(draws))
        tiles[cell], tiles[other] = tiles[other], tiles[cell]
    return Board("".join(tiles), game.dice.side, game.language)


def _mulberry32(state: int) -> Iterator[float]:
    """Tommy Ettinger's generator, as numbers from 0 up to 1."""
    size = 2**32
    while True:
        state = (state + 0x6D2B79F5) % size
        bits = (state ^ state >> 15) * (state | 1) % size
        bits ^= (bits + (bits ^ bits >> 7) * (bits | 61)) % size
        yield (bits ^ bits >> 14) / size
