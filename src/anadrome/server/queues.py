"""Runs slow work off the event loop, so that a heavy hint never stalls a Hangman game."""

from collections.abc import Callable
from math import inf
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import HTTPException, Request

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


async def run_search(request: Request, work: Callable[[], Result]) -> Result:
    """Runs a route's slow work, such as a hint."""
    queue: WorkQueue = request.app.state.searches
    return await queue.run(work, request)


async def run_lookup(request: Request, work: Callable[[], Result]) -> Result:
    """Runs quick work, such as a definition, which should not wait behind searches."""
    queue: WorkQueue = request.app.state.lookups
    return await queue.run(work, request)
