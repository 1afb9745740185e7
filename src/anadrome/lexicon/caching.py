"""Arrays that are slow to make, kept in the cache folder."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anadrome.runtime.files import locked, replacing
from anadrome.runtime.folders import cache_folder

Arrays = dict[str, NDArray[Any]]


def cached_arrays(name: str, make: Callable[[], Arrays]) -> Arrays:
    """The arrays stored under `name`, which must change whenever `make` would give others.

    A damaged entry is made again, and a cache that cannot be written is done without.
    """
    path = cache_folder() / f"{name}.npz"
    if (arrays := _read(path)) is not None:
        return arrays
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(locked(path))
        if (arrays := _read(path)) is None:  # else another process made them while we waited
            arrays = make()
            with suppress(OSError), replacing(path) as file:
                np.savez(file, **arrays)  # type: ignore[arg-type]
    return arrays


def _read(path: Path) -> Arrays | None:
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return dict(stored)
    except Exception:  # a damaged zip or array header can raise nearly anything
        return None
