"""The Numba decorators. Importing this is slow, so only `kernels/` folders do."""

import hashlib
import inspect
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

from anadrome.runtime.folders import cache_folder
from anadrome.runtime.progress import log

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never divide by zero on purpose, and Python's check for it blocks vectorising.
_OPTIONS = {"nogil": True, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compiles a function that Python calls, or that recurses, and caches it on disk."""
    return cast(Function, _cached(numba.njit(**_OPTIONS)(function)))


def borrowing_kernel(function: Function) -> Function:
    """A `kernel` that neither allocates nor returns arrays, so it needs no reference counts.

    Those counts are atomic: they slow every call that passes arrays, and threads fight over them.
    """
    return cast(Function, _cached(numba.njit(**_OPTIONS, _nrt=False)(function)))


def inline(function: Function) -> Function:
    """Compiles a step that only kernels call, merged into its callers. It must not allocate."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**_OPTIONS, **options, _nrt=False)(function))


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Compiles again when an entry is damaged, and carries on when it cannot save one."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            # Numba would first import all of its typing rules, which only compiling needs.
            rtsys.initialize(target_context)
            compiled = self._load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            compiled = None
            with suppress(OSError):
                self.flush()
        if compiled is None:
            _announce_compiling()
        return compiled

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)


def _cached(dispatcher: Any) -> Any:
    folder = _folder_for(Path(inspect.getfile(dispatcher.py_func)).parent)
    if folder is not None:
        # Numba reads this setting once, as a cache is made, so other users of it see no change.
        setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        with suppress(RuntimeError):  # raised when Numba finds nowhere to write
            dispatcher._cache = _ForgivingCache(dispatcher.py_func)
        numba.config.CACHE_DIR = setting
    return dispatcher


@cache
def _folder_for(kernels: Path) -> Path | None:
    """The cache for one folder of kernels, or None if it cannot be written.

    Numba misses edits to a callee in another file, so the name holds a hash of all the sources.
    """
    here = Path(__file__)
    sources = [here, here.with_name("intrinsics.py"), *sorted(kernels.glob("*.py"))]
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "kernels")
    folder = root / f"{kernels.parent.name}-{digest[:16]}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


@cache
def _announce_compiling() -> None:
    log.info("Compiling for this machine. Later runs skip this step.")
