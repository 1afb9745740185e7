"""Time limits on sending and reading. Without them, a client could hold a connection for ever."""

import asyncio
import math

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

REQUEST_SECONDS = 10.0


class ReadingDeadline(asyncio.Protocol):
    """Drops a client that has stopped reading.

    Uvicorn only calls `close`, and asyncio then keeps the socket until its last byte is sent.
    """

    stall_seconds: float
    transport: asyncio.Transport
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(1)  # so `pause_writing` tells us of any unsent bytes

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch(math.inf)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching()

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._stop_watching()

    def _watch(self, unsent_before: float) -> None:
        if (unsent := self.transport.get_write_buffer_size()) >= unsent_before:
            return self.transport.abort()
        self._stall = asyncio.get_running_loop().call_later(self.stall_seconds, self._watch, unsent)
        return None

    def _stop_watching(self) -> None:
        if self._stall:
            self._stall.cancel()


class SocketProtocol(ReadingDeadline, WebSocketsSansIOProtocol):
    stall_seconds = 10.0


class DeadlineProtocol(ReadingDeadline, H11Protocol):
    """Uvicorn's HTTP protocol, which by itself limits only the silence after a response."""

    stall_seconds = 60.0
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._update_deadline()

    def handle_events(self) -> None:
        super().handle_events()
        self._update_deadline()

    def _update_deadline(self) -> None:
        """The clock runs while we wait for a request's head or body, and not while we answer."""
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self._deadline = self._deadline or self.loop.call_later(REQUEST_SECONDS, self._expire)
        elif self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _expire(self) -> None:
        if self in self.connections:  # otherwise it has closed, or has become a WebSocket
            self.transport.close()
