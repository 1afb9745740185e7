"""Carrying frames between the app's WebSockets and the rooms."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from anadrome.rooms.frames import Frame
from anadrome.rooms.lobby import Lobby, RoomMaker
from anadrome.rooms.room import Client
from anadrome.server.bodies import ResponseBody
from anadrome.server.guards import is_from_another_site

MOST_CONNECTIONS = 16_000
FRAMES_A_SECOND = 20
BURST_SECONDS = 2.0
MOST_UNREAD = 256
SILENT_SECONDS = 600.0
TICK_SECONDS = 0.05


class Rooms(ResponseBody):
    connections: int
    rooms: int
    players: int
    """Seats that are taken, whether or not their players are connected."""
    address: str | None
    """Where other devices reach this server, if it was started for them."""


def routes(makers: Mapping[str, RoomMaker], address: str | None) -> APIRouter:
    router = APIRouter(tags=["rooms"])
    sockets = RoomSockets(Lobby(makers))

    @router.get("/api/rooms")
    async def count() -> Rooms:
        """How many live rooms and players there are now."""
        lobby = sockets.lobby
        return Rooms(
            connections=sockets.connections,
            rooms=len(lobby.rooms),
            players=len(lobby.seats),
            address=address,
        )

    router.add_api_websocket_route("/rooms/1", sockets.serve)
    return router


class RoomSockets:
    """The open sockets of one lobby, and the clock that ticks its rooms."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.connections = 0
        self._clock: asyncio.Task[None] | None = None

    async def serve(self, socket: WebSocket) -> None:
        if self.connections >= MOST_CONNECTIONS or is_from_another_site(socket):
            return await socket.close(status.WS_1008_POLICY_VIOLATION)
        await socket.accept()
        # Each player has a queue, so one who reads slowly holds up nobody else.
        unread: asyncio.Queue[Frame] = asyncio.Queue()

        def client(frame: Frame) -> None:
            unread.put_nowait(frame)
            if unread.qsize() > MOST_UNREAD:
                reading.cancel()

        reading = asyncio.create_task(self._read(socket, client))
        writing = asyncio.create_task(_write(socket, unread))
        self.connections += 1
        if self._clock is None or self._clock.done():
            self._clock = asyncio.create_task(self._keep_time())
        try:
            done, _ = await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                if not task.cancelled():
                    task.result()  # raises a fault of ours, for the server to report
        finally:
            reading.cancel()
            writing.cancel()
            self.connections -= 1
            self.lobby.disconnect(client, monotonic())
        return None

    async def _read(self, socket: WebSocket, client: Client) -> None:
        next_due = 0.0
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout(SILENT_SECONDS):
                    message = await socket.receive()
                if message["type"] == "websocket.disconnect":
                    return
                now = monotonic()
                await self.lobby.receive(client, message.get("text") or "", now)
                # Frames over the rate are read late, not dropped, so a fast typist loses no word.
                next_due = max(next_due, now - BURST_SECONDS) + 1 / FRAMES_A_SECOND
                await asyncio.sleep(next_due - now)

    async def _keep_time(self) -> None:
        while self.connections or self.lobby.rooms:
            await asyncio.sleep(TICK_SECONDS)
            self.lobby.tick(monotonic())


async def _write(socket: WebSocket, unread: asyncio.Queue[Frame]) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's errors for a closed socket
        while True:
            await socket.send_text(json.dumps(await unread.get()))
