"""Carrying frames between WebSockets and the Hangman lobby."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, status

from anadrome.hangman import Dealer
from anadrome.hangman.protocol.lobby import MOST_GAMES, Lobby
from anadrome.hangman.protocol.room import Outbox
from anadrome.server.guards import is_from_another_site

IDLE_SECONDS = 600.0
MOST_CONNECTIONS = 2 * MOST_GAMES

# Starlette raises a RuntimeError for any use of a socket that has closed.
_GONE = (WebSocketDisconnect, RuntimeError)


class HangmanSockets:
    """One server's games at `/ws`."""

    def __init__(self, dealer: Callable[[], Dealer]) -> None:
        self.connections = 0
        self._dealer = dealer
        self._lobby: Lobby[WebSocket] | None = None
        self._opening = asyncio.Lock()

    async def lobby(self) -> Lobby[WebSocket]:
        """The lobby. It is made on first use, because choosing the everyday words is slow."""
        async with self._opening:
            if self._lobby is None:
                self._lobby = Lobby(await asyncio.to_thread(self._dealer))
        return self._lobby

    async def serve(self, socket: WebSocket) -> None:
        lobby = await self.lobby()
        if self.connections >= MOST_CONNECTIONS or is_from_another_site(socket):
            return await socket.close(status.WS_1008_POLICY_VIOLATION)
        self.connections += 1
        try:
            await socket.accept()
            await _relay(socket, lobby)
        except TimeoutError:
            await _within_a_second(socket.close(status.WS_1001_GOING_AWAY, "Idle for too long."))
        finally:
            self.connections -= 1
            await _within_a_second(_deliver(lobby.leave(socket)))
        return None


async def _relay(socket: WebSocket, lobby: Lobby[WebSocket]) -> None:
    while True:
        # The limit covers sending too, so a client that never reads is also dropped.
        async with asyncio.timeout(IDLE_SECONDS):
            message = await socket.receive()
            if message["type"] == "websocket.disconnect":
                return
            text = message.get("text") or message.get("bytes") or ""
            await _deliver(lobby.receive(socket, text))
        await asyncio.sleep(0)  # reading a queued frame does not yield, so let other sockets run


async def _deliver(outbox: Outbox[WebSocket]) -> None:
    for socket, frame in outbox:
        with suppress(*_GONE):
            await socket.send_text(json.dumps(frame))


async def _within_a_second(closing: Awaitable[None]) -> None:
    with suppress(TimeoutError, *_GONE):
        await asyncio.wait_for(closing, 1)
