"""Runs slow work off the event loop, so that a heavy hint never stalls a Hangman game."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request

from anadrome.runtime.threads import thread_count

Result = TypeVar("Result")

LONGEST_QUEUE = 16


class WorkQueue:
    """A few threads, and a short queue for them. The work itself must keep to a time budget."""

    def __init__(self) -> None:
        self._threads = CapacityLimiter(max(2, thread_count() - 1))
        self._unlimited = CapacityLimiter(inf)  # the default one is shared with other routes

    async def run(self, work: Callable[[], Result], client: Request | None = None) -> Result:
        """Skips the work if the client has left by its turn, as a page does for a stale hint."""
        if self._threads.statistics().tasks_waiting >= LONGEST_QUEUE:
            raise HTTPException(429, "The server is busy. Try again.", {"Retry-After": "1"})
        async with self._threads:
            if client is not None and await client.is_disconnected():
                raise HTTPException(408, "The client left before its search began.")
            return await to_thread.run_sync(work, limiter=self._unlimited)


@dataclass
class _RequestQueue:
    """A queue that knows which request it is running work for."""

    queue: WorkQueue
    request: Request

    async def run(self, work: Callable[[], Result]) -> Result:
        return await self.queue.run(work, self.request)


async def _searches(request: Request) -> _RequestQueue:  # async, so FastAPI needs no thread for it
    return _RequestQueue(request.app.state.searches, request)


async def _lookups(request: Request) -> _RequestQueue:
    return _RequestQueue(request.app.state.lookups, request)


SearchQueue = Annotated[_RequestQueue, Depends(_searches)]
"""Declare a route's parameter with this, then `await searches.run(lambda: ...)`."""
LookupQueue = Annotated[_RequestQueue, Depends(_lookups)]
"""The same, for quick work such as a definition, which should not wait behind searches."""
