"""The Hangman routes: hints, the list of secrets, and the socket that games are played over."""

import asyncio
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Annotated

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import PlainTextResponse
from pydantic import Field

from anadrome.hangman import Dealer, Guesser, Playthrough, Puzzle, everyday_secrets
from anadrome.hangman.friend import FriendRoom
from anadrome.hangman.guesser import StrategyName, hint_json
from anadrome.hangman.protocol.lobby import MOST_GAMES, Lobby
from anadrome.hangman.puzzle import LIVES, MOST_LIVES, parse_letters, parse_secret, pattern_of
from anadrome.lexicon import Lexicon, language_of, read_words
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.rooms.frames import Client, Frame, field
from anadrome.server.bodies import RequestBody, ResponseBody
from anadrome.server.queues import run_search
from anadrome.server.sockets import Sockets

SEARCH_SECONDS = 2.0
MOST_CANDIDATES = 60
MOST_CONNECTIONS = 2 * MOST_GAMES

_shared_guesser: Callable[..., Guesser] = lru_cache(maxsize=4)(Guesser)

Secret = Annotated[str, Field(min_length=1, max_length=LONGEST_WORD, examples=["JAZZ"])]
Lives = Annotated[int, Field(ge=1, le=MOST_LIVES)]


class HangmanGuesser(RequestBody):
    strategy: StrategyName = "planned"
    """A search for the fewest losses, the commonest letter, or a model of spelling."""
    lexicon: str = Field("enable", examples=["enable"])
    """The name of an installed lexicon. Letters are folded in its language."""
    weights: dict[str, float] | None = Field(None, examples=[None])
    """The candidates, each with a number that says how likely it is."""
    likely: bool | None = None
    """Whether to use our own weights, which favour common words and add names and new words.
    By default we do for a lexicon that we ship or fetch, unless `weights` is given."""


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
    guesses: str = Field(examples=["EAZ"])
    """The letters guessed. A repeat counts once."""
    language: str = Field("en", examples=["en"])
    """The code of the language that both are folded in."""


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


def dealer_of(words_file: Path | None, language: str | None = None) -> Callable[[], Dealer]:
    """Reads the file now. Choosing the everyday words instead is slow, so that waits for a game."""
    own = words_file and Dealer(read_words(words_file, language=language), language=language)
    made, making = cache(lambda: own or _everyday_dealer(load_installed("enable"))), Lock()

    def dealer() -> Dealer:
        with making:
            return made()

    return dealer


@lru_cache(maxsize=4)
def _everyday_dealer(lexicon: Lexicon) -> Dealer:
    return Dealer(everyday_secrets(lexicon=lexicon))


def friend_room(options: Frame, dealer: Dealer) -> FriendRoom:
    """A room that deals the server's secrets, unless the host's lexicon is in another language."""
    if name := field(options, "lexicon", str, ""):
        lexicon = load_installed(name)
        if lexicon.language is not dealer.secrets.language:
            dealer = _everyday_dealer(lexicon)
    return FriendRoom(options, dealer)


def routes(dealer: Callable[[], Dealer]) -> APIRouter:
    async def receive(client: Client, text: str | bytes) -> None:
        protocol.receive(client, text)

    router, protocol = APIRouter(tags=["hangman"]), Lobby(dealer)
    sockets = Sockets(receive, protocol.leave, MOST_CONNECTIONS)
    router.post("/api/hangman/hint")(hint)
    router.post("/api/hangman/reply")(reply)
    router.post("/api/hangman/solve")(solve)

    @router.get("/api/hangman/lobby")
    async def lobby() -> HangmanLobby:
        """What the socket at `/ws` is holding now."""
        return HangmanLobby(
            connections=sockets.connections,
            games=protocol.games,
            players=len(protocol.seats),
            invitations=len(protocol.invitations),
        )

    @router.get("/hangman/words", response_class=PlainTextResponse)
    def words() -> str:
        """Every secret that a game may have: one a line, in capitals and double quotes."""
        return _quoted(dealer())

    @router.websocket("/ws")
    async def play(socket: WebSocket) -> None:
        await asyncio.to_thread(dealer)  # so that the first game stalls no other
        await sockets.serve(socket)

    return router


async def hint(request: Request, body: HangmanHintRequest) -> HangmanHint:
    """The next letter to guess, and the words that still fit."""

    def search() -> HangmanHint:
        language = load_installed(body.lexicon).language
        puzzle = Puzzle(body.pattern, missed=body.missed, lives=body.lives, language=language)
        guesser = _guesser_for(body)
        hint = guesser.hint(puzzle, seconds=SEARCH_SECONDS)
        report = hint_json(puzzle, hint, guesser.unlisted(puzzle), MOST_CANDIDATES)
        report["candidates"] = hint.commonest(MOST_CANDIDATES)
        return HangmanHint(**report)

    return await run_search(request, search)


async def reply(body: HangmanReplyRequest) -> HangmanGame:
    """What those letters show of that secret."""
    language = language_of(body.language)
    guesses = parse_letters(body.guesses, language, "guesses")
    return _game_body(Playthrough(parse_secret(body.secret, language), guesses))


async def solve(request: Request, body: HangmanSolveRequest) -> HangmanGame:
    """The game that the computer would play against that secret, without knowing it."""
    game = await run_search(
        request,
        lambda: _guesser_for(body).play(body.secret, lives=body.lives, seconds=SEARCH_SECONDS),
    )
    return _game_body(game)


def _game_body(game: Playthrough) -> HangmanGame:
    return HangmanGame(
        guesses=game.guesses, pattern=pattern_of(*game), misses=game.misses, won=game.won
    )


def _guesser_for(body: HangmanGuesser) -> Guesser:
    make = _shared_guesser if body.weights is None else Guesser
    lexicon = load_installed(body.lexicon)
    return make(lexicon=lexicon, strategy=body.strategy, weights=body.weights, likely=body.likely)


@cache
def _quoted(dealer: Dealer) -> str:
    return "".join(f'"{word}"\n' for word in dealer.secrets)
