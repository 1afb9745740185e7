"""Carrying frames between WebSockets and a lobby: the app's rooms, or the Hangman protocol's."""

import asyncio
import json
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from fastapi import WebSocket, WebSocketDisconnect, status

from anadrome.rooms.frames import Client, Frame
from anadrome.server.guards import is_from_another_site

BURST_SECONDS = 2.0
MOST_UNREAD = 256
SILENT_SECONDS = 600.0

# Starlette raises a RuntimeError for any use of a socket that has closed.
_GONE = (WebSocketDisconnect, RuntimeError)


@dataclass
class Sockets:
    """The open sockets of one lobby, which hears of each frame and of each disconnection."""

    receive: Callable[[Client, str | bytes], Awaitable[None]]
    disconnect: Callable[[Client], None]
    most_connections: int
    frames_a_second: float = math.inf
    connections: int = 0

    async def serve(self, socket: WebSocket) -> None:
        if self.connections >= self.most_connections or is_from_another_site(socket):
            return await socket.close(status.WS_1008_POLICY_VIOLATION)
        # Each player has a queue, so one who reads slowly holds up nobody else.
        unread: asyncio.Queue[Frame] = asyncio.Queue()

        def client(frame: Frame) -> None:
            unread.put_nowait(frame)
            if unread.qsize() > MOST_UNREAD:
                reading.cancel()

        reading = asyncio.create_task(self._read(socket, client))
        writing = asyncio.create_task(_write(socket, unread))
        self.connections += 1
        try:
            done, _ = await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                if not task.cancelled():
                    task.result()  # raises a fault of ours, for the server to report
        finally:
            reading.cancel()
            writing.cancel()
            self.connections -= 1
            self.disconnect(client)
        return None

    async def _read(self, socket: WebSocket, client: Client) -> None:
        await socket.accept()
        next_due = 0.0
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout(SILENT_SECONDS):
                    message = await socket.receive()
                if message["type"] == "websocket.disconnect":
                    return
                now = monotonic()
                await self.receive(client, message.get("text") or message.get("bytes") or "")
                # Frames over the rate are read late, not dropped, so a fast typist loses no word.
                # Reading a queued frame does not yield, so this also lets other sockets run.
                next_due = max(next_due, now - BURST_SECONDS) + 1 / self.frames_a_second
                await asyncio.sleep(next_due - now)
        with suppress(*_GONE):
            await socket.close(status.WS_1001_GOING_AWAY, "Idle for too long.")


async def _write(socket: WebSocket, unread: asyncio.Queue[Frame]) -> None:
    with suppress(*_GONE):
        while True:
            await socket.send_text(json.dumps(await unread.get()))
