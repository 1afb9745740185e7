"""Arrays that are slow to make, kept in the cache folder."""

import io
import zipfile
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

    A damaged entry is made again. If the cache cannot be written, they are made on every call.
    """
    if (arrays := stored_arrays(name)) is not None:
        return arrays
    path = path_of(name)
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(locked(path))
        if (arrays := stored_arrays(name)) is None:  # else another process has just made them
            arrays = make()
            with suppress(OSError), replacing(path) as file:
                np.savez(file, contents=list(arrays), **arrays)  # type: ignore[arg-type]
    return arrays


def stored_arrays(name: str) -> Arrays | None:
    """The arrays stored under `name`, or None if they are absent or damaged."""
    try:
        with zipfile.ZipFile(path_of(name)) as archive:
            # The list of contents is there because a damaged zip can lose a member silently.
            return {key: _array(archive, key) for key in _array(archive, "contents").tolist()}
    except Exception:  # a damaged zip can raise nearly anything
        return None


def forget_arrays(prefix: str) -> None:
    """Deletes every entry whose name starts with `prefix`."""
    for path in cache_folder().glob(f"{prefix}*.npz"):
        with suppress(OSError):
            path.unlink()


def path_of(name: str) -> Path:
    return cache_folder() / f"{name}.npz"


def _array(archive: zipfile.ZipFile, key: str) -> NDArray[Any]:
    # Read whole, or its CRC is not checked: NumPy stops where the array's header says to.
    array: NDArray[Any] = np.load(io.BytesIO(archive.read(f"{key}.npy")))
    return array
