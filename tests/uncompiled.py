"""Running kernels as plain Python, even if this process has compiled them."""

import time
from contextlib import contextmanager, suppress
from functools import partial

import psutil
import pytest

from anadrome.runtime.uncompiled import _plain_module, run_uncompiled


@contextmanager
def uncompiled(*modules, but=""):
    with pytest.MonkeyPatch.context() as patch:
        for module in modules:
            _plain_module(module)  # it must be copied before it is patched
        for module in modules:
            for name, value in list(vars(module).items()):
                if hasattr(value, "py_func") and name != but:
                    patch.setattr(module, name, partial(run_uncompiled, value))
        yield


def wait_for_exit(pid):
    """Waits for a background compiler. In a container, nothing may reap it."""
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
