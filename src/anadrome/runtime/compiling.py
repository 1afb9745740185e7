"""Compiling in the background, so that small work need not wait for it.

Inside `compile_later`, a kernel that is not in the cache runs uncompiled. As the block ends, a
child process runs this module, which compiles those kernels into the cache and exits. A thread
would not do: compiling holds the GIL, and a command exits long before it ends.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib import import_module
from tempfile import TemporaryFile
from threading import Lock, Thread
from typing import Any

from anadrome.runtime.folders import kernel_folder

SMALL = 50
"""With no more candidates than this, a hint is quicker to find uncompiled than to compile for."""

Postponed = dict[tuple[str, str], Any]
"""The types of each kernel's arguments, by the kernel's module and name."""

postponed: ContextVar[Postponed | None] = ContextVar("postponed", default=None)
"""The kernels that have run uncompiled in this block. It is None if kernels must compile now."""

_child_running = Lock()

if sys.platform == "win32":
    _WINDOWS_FLAGS = subprocess.DETACHED_PROCESS | subprocess.IDLE_PRIORITY_CLASS
else:
    _WINDOWS_FLAGS = 0


@contextmanager
def compile_later(is_small: bool) -> Iterator[None]:
    """If the work `is_small`, its kernels run uncompiled until the cache has them."""
    if not is_small or os.environ.get("ANADROME_COMPILE_FIRST"):
        yield
        return
    kernels: Postponed = {}
    token = postponed.set(kernels)
    try:
        yield
    finally:
        postponed.reset(token)
    if kernels and os.access(kernel_folder(), os.W_OK) and _child_running.acquire(blocking=False):
        try:
            child = _start_child(kernels)
        except OSError:  # the next small job will try again
            _child_running.release()
        else:
            Thread(target=_wait_for, args=[child], daemon=True).start()


def _start_child(kernels: Postponed) -> subprocess.Popen[bytes]:
    """The child has none of our streams, so a pipe from this process closes when we exit."""
    with TemporaryFile() as request:
        pickle.dump(kernels, request)
        request.seek(0)
        return subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=request,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # so that Ctrl-C, or closing the terminal, does not end it
            creationflags=_WINDOWS_FLAGS,
        )


def _wait_for(child: subprocess.Popen[bytes]) -> None:
    child.wait()
    _child_running.release()


def _compile_request() -> None:
    """Compiles the kernels on standard input, unless another process is compiling already."""
    from filelock import FileLock, Timeout

    if sys.platform != "win32":
        os.nice(19)
    with suppress(Timeout), FileLock(kernel_folder() / "compiling.lock", timeout=0):
        for (module, name), signature in pickle.load(sys.stdin.buffer).items():
            getattr(import_module(module), name).compile(signature)


if __name__ == "__main__":
    _compile_request()
