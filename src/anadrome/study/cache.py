"""The cached values of lexicons: finding them, and freeing those that are no longer wanted."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from anadrome.lexicon.caching import Arrays, cached_arrays, path_of
from anadrome.lexicon.catalog import list_lexicons
from anadrome.runtime.folders import cache_folder

_FOLDER = "values"
_GRACE = 30 * 24 * 3600  # seconds for which the unused values of a list that is not installed stay


def cached_values(digest: str, variant: str, measure: Callable[[], Arrays]) -> Arrays:
    """The values of the lexicon with that digest. Making new ones clears out the long unused."""

    def sweep_and_measure() -> Arrays:
        _delete_unless_installed(lambda path: time.time() - path.stat().st_mtime > _GRACE)
        return measure()

    name = f"{_FOLDER}/{_key(digest)}-{variant}"
    arrays = cached_arrays(name, sweep_and_measure)
    with suppress(OSError):
        os.utime(path_of(name))
    return arrays


def forget_values(digest: str) -> None:
    """Frees the values of a lexicon that has gone, unless another has the same words."""
    _delete_unless_installed(lambda path: path.name.startswith(_key(digest)))


def _delete_unless_installed(is_unwanted: Callable[[Path], bool]) -> None:
    installed = tuple(_key(listing.digest) for listing in list_lexicons() if listing.digest)
    for path in (cache_folder() / _FOLDER).glob("*.npz"):
        with suppress(OSError):
            if not path.name.startswith(installed) and is_unwanted(path):
                path.unlink()


def _key(digest: str) -> str:
    return digest[:32]
