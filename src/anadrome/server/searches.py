"""Runs slow work off the event loop, so that a heavy hint never stalls a Hangman game."""

from collections.abc import Callable
from typing import Annotated, TypeVar, cast

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request

from anadrome.runtime.threads import thread_count

Result = TypeVar("Result")

LONGEST_QUEUE = 16


class Searches:
    """A bounded queue before a few threads. The work itself must keep to a time budget."""

    def __init__(self) -> None:
        self._threads = CapacityLimiter(max(2, thread_count() - 1))
        self._admitted = 0

    async def run(self, work: Callable[[], Result]) -> Result:
        if self._admitted >= self._threads.total_tokens + LONGEST_QUEUE:
            raise HTTPException(429, "The server is busy. Try again.", {"Retry-After": "1"})
        self._admitted += 1
        try:
            return await to_thread.run_sync(work, limiter=self._threads)
        finally:
            self._admitted -= 1


async def _searches(request: Request) -> Searches:
    return cast(Searches, request.app.state.searches)


SearchQueue = Annotated[Searches, Depends(_searches)]
"""Declare a route's parameter with this, then `await searches.run(lambda: ...)`."""
