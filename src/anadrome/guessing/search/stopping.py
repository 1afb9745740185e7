"""What ends a search early. All but the flag count steps, so they act alike on every machine."""

import sys
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from anadrome.guessing.kernels.state import Array
from anadrome.runtime.threads import map_threads

Result = TypeVar("Result")

UNLIMITED = sys.maxsize
PATIENCE = 30_000_000
"""Some seconds of trying guesses past the width."""


class HaltedError(Exception):
    """The search ran out of fuel, or was told to stop."""


class GaveUpError(HaltedError):
    """Lookahead found no way to keep to the limit before its patience ran out."""


class Meter:
    """The counters of `kernels.state.Search`, which the searchers of one task share."""

    def __init__(
        self, fuel: int = UNLIMITED, patience: int = UNLIMITED, stop: Array | None = None
    ) -> None:
        self.fuel, self.patience = np.array([fuel]), np.array([patience])
        self.stop = np.zeros(1, np.uint8) if stop is None else stop

    def spend(self, work: int) -> None:
        self.fuel[0] -= work
        if self.fuel[0] < 0 or self.stop[0]:
            raise HaltedError
        if self.patience[0] < 0:
            raise GaveUpError


def interruptibly(work: Callable[[], Result]) -> Result:
    """Runs `work` on a thread, since the main one cannot see Ctrl-C from inside a kernel."""
    [result] = map_threads(lambda _: work(), [None], jobs=1)
    return result
