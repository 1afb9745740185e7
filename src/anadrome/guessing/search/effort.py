"""What ends a search early. It counts work and not time, so every machine gets the same result."""

import sys
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from anadrome.runtime.stopping import Stop
from anadrome.runtime.threads import map_threads

Result = TypeVar("Result")

UNLIMITED = sys.maxsize


class HaltedError(Exception):
    """The search ran out of steps, or was told to stop."""


class GaveUpError(HaltedError):
    """Lookahead ran out of retries before it found a way to finish within the limit."""


class Effort:
    """How much more a search may do. The counters are arrays, so that kernels can change them.

    A step is about a nanosecond of work. When none of lookahead's guesses can finish within the
    limit it tries others, and each of those costs one retry for each candidate.
    """

    def __init__(
        self, steps: int = UNLIMITED, retries: int = UNLIMITED, stop: Stop | None = None
    ) -> None:
        self.steps, self.retries = np.array([steps]), np.array([retries])
        self.stop = np.zeros(1, np.uint8) if stop is None else stop

    def spend(self, steps: int) -> None:
        """Counts work that Python did, and raises if the search must end."""
        self.steps[0] -= steps
        if self.steps[0] < 0 or self.stop[0]:
            raise HaltedError
        if self.retries[0] < 0:
            raise GaveUpError


def interruptibly(work: Callable[[], Result]) -> Result:
    """Runs `work` on a thread, since the main one cannot see Ctrl-C from inside a kernel."""
    [result] = map_threads(lambda _: work(), [None], jobs=1)
    return result
