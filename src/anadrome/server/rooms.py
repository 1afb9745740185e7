"""The routes of the app's live rooms, and the clock that ticks them."""

import asyncio
from collections.abc import Mapping
from time import monotonic

from fastapi import APIRouter, WebSocket

from anadrome.rooms.lobby import Lobby, RoomMaker
from anadrome.server.bodies import ResponseBody
from anadrome.server.sockets import Sockets

MOST_CONNECTIONS = 16_000
FRAMES_A_SECOND = 20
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
    lobby, clock = Lobby(makers), None
    sockets = Sockets(
        lambda client, text: lobby.receive(client, text, monotonic()),
        lambda client: lobby.disconnect(client, monotonic()),
        MOST_CONNECTIONS,
        FRAMES_A_SECOND,
    )

    @router.get("/api/rooms")
    async def count() -> Rooms:
        """How many live rooms and players there are now."""
        return Rooms(
            connections=sockets.connections,
            rooms=len(lobby.rooms),
            players=len(lobby.seats),
            address=address,
        )

    @router.websocket("/rooms/1")
    async def play(socket: WebSocket) -> None:
        nonlocal clock
        if clock is None or clock.done():
            clock = asyncio.create_task(keep_time())
        await sockets.serve(socket)

    async def keep_time() -> None:
        while sockets.connections or lobby.rooms:
            await asyncio.sleep(TICK_SECONDS)
            lobby.tick(monotonic())

    return router
