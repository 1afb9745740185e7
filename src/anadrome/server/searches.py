"""Runs slow work off the event loop, so that a heavy hint never stalls a Hangman game."""

from collections.abc import Callable
from math import inf
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request

from anadrome.runtime.threads import thread_count

Result = TypeVar("Result")

LONGEST_QUEUE = 16


class Searches:
    """A bounded queue before a few threads. The work itself must keep to a time budget."""

    def __init__(self) -> None:
        self._threads = CapacityLimiter(max(2, thread_count() - 1))
        self._unlimited = CapacityLimiter(inf)  # the default one is shared with other routes
        self._admitted = 0

    async def run(self, work: Callable[[], Result], client: Request | None = None) -> Result:
        """Skips the work if the client has left by its turn, as a page does for a stale hint."""
        if self._admitted >= self._threads.total_tokens + LONGEST_QUEUE:
            raise HTTPException(429, "The server is busy. Try again.", {"Retry-After": "1"})
        self._admitted += 1
        try:
            async with self._threads:
                if client is not None and await client.is_disconnected():
                    raise HTTPException(408, "The client left before its search began.")
                return await to_thread.run_sync(work, limiter=self._unlimited)
        finally:
            self._admitted -= 1


class _ClientSearches:
    def __init__(self, request: Request) -> None:
        self._request = request

    async def run(self, work: Callable[[], Result]) -> Result:
        searches: Searches = self._request.app.state.searches
        return await searches.run(work, self._request)


async def _client_searches(request: Request) -> _ClientSearches:  # async, so it needs no thread
    return _ClientSearches(request)


SearchQueue = Annotated[_ClientSearches, Depends(_client_searches)]
"""Declare a route's parameter with this, then `await searches.run(lambda: ...)`."""
