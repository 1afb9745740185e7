"""The bodies of the Hangman routes."""

from typing import Annotated

from pydantic import Field

from anadrome.hangman.guesser import StrategyName
from anadrome.hangman.puzzle import LIVES, MOST_LIVES
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.server.bodies import RequestBody, ResponseBody

Secret = Annotated[str, Field(pattern=f"^[A-Za-z /'-]{{1,{LONGEST_WORD}}}$", examples=["JAZZ"])]
Lives = Annotated[int, Field(ge=1, le=MOST_LIVES)]


class HangmanGuesser(RequestBody):
    strategy: StrategyName = "planned"
    """A search for the fewest losses, the commonest letter, or a model of spelling."""
    lexicon: str = Field("enable", examples=["enable"])
    """The name of an installed lexicon."""
    weights: dict[str, float] | None = Field(None, examples=[None])
    """The candidates, each with a number that says how likely it is."""
    likely: bool | None = None
    """Whether to use our own weights, which favour common words and add names and new words.
    By default we do for ENABLE, NWL and CSW, unless `weights` is given."""


class HangmanHintRequest(HangmanGuesser):
    pattern: str = Field(examples=["_E__O"])
    """The letters found, in their places. A blank is `_`, `.` or `?`, and `/` is a space."""
    missed: str = Field("", examples=["AT"])
    """The letters that are not in the word."""
    lives: Lives | None = None
    """The lives left. Without it, the game began with ten."""


class HangmanSolveRequest(HangmanGuesser):
    secret: Secret
    """A word or a phrase. It need not be in the lexicon."""
    lives: Lives = LIVES
    """The misses that end the game."""


class HangmanReplyRequest(RequestBody):
    secret: Secret
    """A word or a phrase. It need not be in any lexicon."""
    guesses: str = Field(pattern="^[A-Za-z]*$", examples=["EAZ"])
    """The letters guessed. A repeat counts once."""


class HangmanWord(ResponseBody):
    pattern: str
    """One word of the pattern."""
    remaining: int
    """How many known words fit it."""
    chances: dict[str, float]
    """The likeliest of them, up to 60, each with its chance from 0 to 1."""


class HangmanHint(ResponseBody):
    letter: str
    """The letter to guess."""
    remaining: int
    """How many listed words fit. With none, the letter model chose the letter."""
    candidates: list[str]
    """The commonest of them, up to 60."""
    chances: dict[str, float]
    """For each unguessed letter, the chance that it is in the word, from 0 to 1."""
    pattern: str
    """The pattern as it was read, with `/` between words."""
    words: list[HangmanWord]
    """Each word of the pattern that has a blank."""
    unlisted: list[str]
    """Up to 60 names and other words that fit but are not candidates, commonest first."""


class HangmanGame(ResponseBody):
    guesses: str
    """The letters, in the order guessed."""
    pattern: str
    """The secret, with `_` for each letter not guessed."""
    misses: int
    """How many of the letters are not in the secret."""
    won: bool
    """Whether every letter of the secret was guessed."""


class HangmanLobby(ResponseBody):
    connections: int
    """The open sockets, in a game or not."""
    games: int
    """The games that have a player."""
    players: int
    """The sockets that are in a game."""
    invitations: int
    """The games that are waiting for a partner."""
