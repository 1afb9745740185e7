"""The Hangman routes: hints, the list of secrets, and the socket that games are played over."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, WebSocket
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, ConfigDict, Field

from anadrome.hangman import Dealer, Guesser, Playthrough, Puzzle
from anadrome.hangman.puzzle import LIVES, MOST_LIVES, pattern_of
from anadrome.hangman.strategies import StrategyName
from anadrome.lexicon import Lexicon, read_words
from anadrome.lexicon.catalog import load_installed
from anadrome.server.hangman_socket import Host
from anadrome.server.searches import SearchQueue

SEARCH_SECONDS = 2.0
MOST_CANDIDATES = 60

Secret = Annotated[str, Field(pattern="^[A-Za-z]{1,64}$", examples=["JAZZ"])]
Lives = Annotated[int, Field(ge=1, le=MOST_LIVES)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class HangmanGuesser(Body):
    strategy: StrategyName = "planned"
    lexicon: str = Field("enable", examples=["enable"])
    """The name of an installed lexicon."""

    def load(self) -> Guesser:
        return _guesser(load_installed(self.lexicon), self.strategy)


class HangmanPuzzle(HangmanGuesser):
    pattern: str = Field(examples=["_E__O"])
    """A blank is `_`, `.` or `?`."""
    missed: str = Field("", examples=["AT"])
    lives: Lives | None = None
    """The lives left. Without it, the game began with ten."""


class HangmanHint(Body):
    letter: str
    remaining: int
    """How many listed words fit. With none, the letter model chose the letter."""
    candidates: list[str]
    """The commonest of them, up to 60."""
    chances: dict[str, float]
    """For each unguessed letter, the chance that it is in the word."""


class HangmanSecret(HangmanGuesser):
    secret: Secret
    lives: Lives = LIVES


class HangmanGuesses(Body):
    secret: Secret
    guesses: str = Field(pattern="^[A-Za-z]*$", examples=["EAZ"])


class HangmanGame(Body):
    guesses: str
    pattern: str
    misses: int
    won: bool

    @classmethod
    def of(cls, game: Playthrough) -> "HangmanGame":
        pattern = pattern_of(*game)
        return cls(guesses=game.guesses, pattern=pattern, misses=game.misses, won=game.won)


class HangmanLobby(Body):
    connections: int
    games: int
    players: int
    invitations: int
    """The games that are waiting for a partner."""


def routes(words_file: Path | None) -> APIRouter:
    router = APIRouter(tags=["hangman"])
    host = Host(read_words(words_file) if words_file else None)
    router.post("/api/hangman/hint")(hint)
    router.post("/api/hangman/reply")(reply)
    router.post("/api/hangman/solve")(solve)

    @router.get("/api/hangman/lobby")
    async def lobby() -> HangmanLobby:
        """What the socket at `/ws` is holding now."""
        lobby = await host.lobby()
        return HangmanLobby(
            connections=host.connections,
            games=lobby.games,
            players=len(lobby.seats),
            invitations=len(lobby.invitations),
        )

    @router.get("/hangman/words", response_class=PlainTextResponse)
    async def words() -> str:
        """Every secret that a game may have: one a line, in capitals and double quotes."""
        return _quoted((await host.lobby()).dealer)

    @router.websocket("/ws")
    async def play(socket: WebSocket) -> None:
        await host.serve(socket)

    return router


async def hint(searches: SearchQueue, asked: HangmanPuzzle) -> HangmanHint:
    """The next letter to guess, and the words that still fit."""
    puzzle = Puzzle(asked.pattern, missed=asked.missed, lives=asked.lives)

    def search() -> HangmanHint:
        hint = asked.load().hint(puzzle, seconds=SEARCH_SECONDS)
        return HangmanHint(
            letter=hint.letter,
            remaining=len(hint.candidates),
            candidates=hint.commonest(MOST_CANDIDATES),
            chances=dict(hint.chances),
        )

    return await searches.run(search)


async def reply(asked: HangmanGuesses) -> HangmanGame:
    """What those letters show of that secret."""
    return HangmanGame.of(Playthrough(asked.secret.upper(), asked.guesses.upper()))


async def solve(searches: SearchQueue, asked: HangmanSecret) -> HangmanGame:
    """The game that the computer would play against that secret, without knowing it."""
    game = await searches.run(
        lambda: asked.load().play(asked.secret, lives=asked.lives, seconds=SEARCH_SECONDS)
    )
    return HangmanGame.of(game)


@lru_cache(maxsize=4)
def _guesser(lexicon: Lexicon, strategy: StrategyName) -> Guesser:
    return Guesser(lexicon=lexicon, strategy=strategy)


@cache
def _quoted(dealer: Dealer) -> str:
    return "".join(f'"{word}"\n' for word in dealer.secrets)
