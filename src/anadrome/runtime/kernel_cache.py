"""Keeping compiled kernels on disk: Numba's own cache, in a folder that we choose.

We subclass Numba's private cache class, because the public `cache=True` has two costs. It makes
every command that runs a kernel about 0.4 s slower to start, and a damaged file then fails on
every run, or runs as wrong machine code.
"""

import gc
import inspect
import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.folders import kernel_folder
from anadrome.runtime.progress import log, task


def cached(dispatcher: Any) -> Any:
    """Gives a Numba function a cache, if there is anywhere to write one."""
    # Numba calls this only when the cache has no entry.
    dispatcher._compiler.compile = partial(_with_progress, dispatcher._compiler.compile)
    folder = _folder_for(Path(inspect.getfile(dispatcher.py_func)).parent)
    if folder is not None:
        # Numba reads this setting once, as a cache is made, so other users of it see no change.
        setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        with suppress(RuntimeError):  # raised when Numba finds nowhere to write
            dispatcher._cache = _ForgivingCache(dispatcher.py_func)
        numba.config.CACHE_DIR = setting
    return dispatcher


def _with_progress(compile_now: Callable[..., Any], *arguments: Any) -> Any:
    _announce_compiling()
    # The compiler keeps most objects that it makes, so collecting garbage only slows it.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with task("Compiling"):
            return compile_now(*arguments)
    finally:
        if was_collecting:
            gc.enable()


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Compiles again when an entry is damaged, and carries on when it cannot save one."""

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file: Any = _CheckedEntries(self._cache_file)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            # Numba would first import all of its typing rules, which only compiling needs.
            rtsys.initialize(target_context)
            return self._load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)


class _CheckedEntries:
    """Adds a checksum to each entry: one flipped bit of machine code would load, and then run.

    An entry also holds its key, as two processes that save at once may pick the same file name.
    """

    def __init__(self, files: Any) -> None:
        self._files = files
        self.flush = files.flush

    def save(self, key: Any, data: Any) -> None:
        packed = dumps(data)
        self._files.save(key, (key, zlib.crc32(packed), packed))

    def load(self, key: Any) -> Any:
        saved_key, check, packed = self._files.load(key) or (None, None, b"")
        return pickle.loads(packed) if (saved_key, check) == (key, zlib.crc32(packed)) else None


@cache
def _folder_for(kernels: Path) -> Path | None:
    """The cache for one folder of kernels, or None if it cannot be written.

    Numba misses edits to a callee in another file, so the name holds a hash of all the sources.
    """
    shared = [
        Path(__file__).with_name(name) for name in ("jit.py", "intrinsics.py", "by_address.py")
    ]
    sources = [*shared, *sorted(kernels.glob("*.py"))]
    digest = fingerprint(b"".join(source.read_bytes() for source in sources))
    folder = kernel_folder() / f"{kernels.parent.name}-{digest}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


@cache
def _announce_compiling() -> None:
    log.info("Compiling for this machine. Later runs skip this step.")
