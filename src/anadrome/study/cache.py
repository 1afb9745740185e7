"""The cached values of lexicons: finding them, and deleting those of a removed lexicon."""

from collections.abc import Callable
from contextlib import suppress

from anadrome.lexicon.caching import Arrays, cached_arrays
from anadrome.lexicon.catalog import list_lexicons
from anadrome.runtime.folders import cache_folder


def cached_values(digest: str, variant: str, measure: Callable[[], Arrays]) -> Arrays:
    """The values of the lexicon with that digest, from the cache or else from `measure`."""
    return cached_arrays(f"values/{digest[:32]}-{variant}", measure)


def forget_values(digest: str) -> None:
    """Deletes the values of a lexicon that has gone, unless another has the same words."""
    if all(listing.digest != digest for listing in list_lexicons()):
        for path in cache_folder().glob(f"values/{digest[:32]}-*.npz"):
            with suppress(OSError):
                path.unlink()
