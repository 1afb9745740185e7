"""A time limit on sending a request. Without one, a client could hold a connection for ever."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

REQUEST_SECONDS = 10.0


class DeadlineProtocol(H11Protocol):
    """Uvicorn's HTTP protocol, which by itself limits only the silence after a response."""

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
