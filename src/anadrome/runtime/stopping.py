"""A flag that kernels on other threads poll, since they cannot see Ctrl-C."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

Stop = NDArray[np.uint8]


@contextmanager
def stop_flag() -> Iterator[Stop]:
    """Yields a flag that is raised as the block ends, so that no search outlives it."""
    stop = np.zeros(1, np.uint8)
    try:
        yield stop
    finally:
        stop[0] = 1
