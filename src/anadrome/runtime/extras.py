"""Optional dependencies."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from anadrome.runtime.errors import UnavailableError


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Turns a failed import in the block into an error that names the install command."""
    try:
        yield
    except ImportError as error:
        raise UnavailableError(
            f"This needs {error.name}, which is not installed.\n"
            f'In Anadrome\'s source folder, run: {sys.executable} -m pip install ".[{extra}]"'
        ) from error
