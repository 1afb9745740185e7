"""The Hangman routes: hints, the list of secrets, and the socket that games are played over."""

import asyncio
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from fastapi import APIRouter, WebSocket
from fastapi.responses import PlainTextResponse

from anadrome.hangman import Dealer, Guesser, Playthrough, Puzzle, everyday_secrets
from anadrome.hangman.guesser import hint_json
from anadrome.hangman.protocol.lobby import MOST_GAMES, Lobby
from anadrome.hangman.puzzle import parse_secret, pattern_of
from anadrome.lexicon import read_words
from anadrome.lexicon.catalog import load_installed
from anadrome.rooms.frames import Client
from anadrome.server import hangman_models as models
from anadrome.server.queues import SearchQueue
from anadrome.server.sockets import Sockets

SEARCH_SECONDS = 2.0
MOST_CANDIDATES = 60
MOST_CONNECTIONS = 2 * MOST_GAMES

_shared_guesser: Callable[..., Guesser] = lru_cache(maxsize=4)(Guesser)


def dealer_of(words_file: Path | None) -> Callable[[], Dealer]:
    """Reads the file now. Choosing the everyday words instead is slow, so that waits for a game."""
    secrets = read_words(words_file) if words_file else None
    made, making = cache(lambda: Dealer(secrets or everyday_secrets())), Lock()

    def dealer() -> Dealer:
        with making:
            return made()

    return dealer


def routes(dealer: Callable[[], Dealer]) -> APIRouter:
    async def receive(client: Client, text: str | bytes) -> None:
        protocol.receive(client, text)

    router, protocol = APIRouter(tags=["hangman"]), Lobby(dealer)
    sockets = Sockets(receive, protocol.leave, MOST_CONNECTIONS)
    router.post("/api/hangman/hint")(hint)
    router.post("/api/hangman/reply")(reply)
    router.post("/api/hangman/solve")(solve)

    @router.get("/api/hangman/lobby")
    async def lobby() -> models.HangmanLobby:
        """What the socket at `/ws` is holding now."""
        return models.HangmanLobby(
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


async def hint(searches: SearchQueue, body: models.HangmanHintRequest) -> models.HangmanHint:
    """The next letter to guess, and the words that still fit."""
    puzzle = Puzzle(body.pattern, missed=body.missed, lives=body.lives)

    def search() -> models.HangmanHint:
        guesser = _guesser_for(body)
        hint = guesser.hint(puzzle, seconds=SEARCH_SECONDS)
        report = hint_json(puzzle, hint, guesser.unlisted(puzzle), MOST_CANDIDATES)
        report["candidates"] = hint.commonest(MOST_CANDIDATES)
        return models.HangmanHint(**report)

    return await searches.run(search)


async def reply(body: models.HangmanReplyRequest) -> models.HangmanGame:
    """What those letters show of that secret."""
    return _game_body(Playthrough(parse_secret(body.secret), body.guesses.upper()))


async def solve(searches: SearchQueue, body: models.HangmanSolveRequest) -> models.HangmanGame:
    """The game that the computer would play against that secret, without knowing it."""
    game = await searches.run(
        lambda: _guesser_for(body).play(body.secret, lives=body.lives, seconds=SEARCH_SECONDS)
    )
    return _game_body(game)


def _game_body(game: Playthrough) -> models.HangmanGame:
    return models.HangmanGame(
        guesses=game.guesses, pattern=pattern_of(*game), misses=game.misses, won=game.won
    )


def _guesser_for(body: models.HangmanGuesser) -> Guesser:
    make = _shared_guesser if body.weights is None else Guesser
    lexicon = load_installed(body.lexicon)
    return make(lexicon=lexicon, strategy=body.strategy, weights=body.weights, likely=body.likely)


@cache
def _quoted(dealer: Dealer) -> str:
    return "".join(f'"{word}"\n' for word in dealer.secrets)
