"""WordNet and Webster, merged and cached so that one entry can be read in a moment.

The cache holds shards of compressed lines, each a word and its entry in JSON. A word's CRC
picks its shard.
"""

import gc
import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anadrome.lexicon import sources
from anadrome.lexicon.caching import Arrays, cached_arrays, stored_arrays
from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.definitions.senses import WEBSTER, WORDNET, Entry, Link, Meaning
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.folders import cache_folder
from anadrome.runtime.progress import log, task

SOURCES = {WORDNET: sources.WORDNET, WEBSTER: sources.WEBSTER}

_SHARDS = 1024
_MAKERS = ["senses.py", "shelf.py", "spelling.py", "tact.py", "webster.py", "wordnet.py"]
_NO_ENTRY = Entry([], [])


class Shelf(NamedTuple):
    sources: list[str]
    """The names of those that it was made from."""
    arrays: Arrays

    @property
    def wordnet_licence(self) -> str:
        return str(self.arrays["licence"])

    def reader(self) -> Callable[[Word], Entry]:
        """A function from a word to its entry, which keeps the shards that it has opened."""
        shards: dict[int, dict[Word, str]] = {}
        packed, ends = self.arrays["packed"].data, self.arrays["ends"]

        def entry(word: Word) -> Entry:
            index = _shard_of(word)
            if index not in shards:
                lines = zlib.decompress(packed[ends[index] : ends[index + 1]]).decode().splitlines()
                shards[index] = dict(line.split("\t") for line in lines)
            if word not in shards[index]:
                return _NO_ENTRY
            meanings, links = json.loads(shards[index][word])
            return Entry([*map(Meaning._make, meanings)], [*map(Link._make, links)])

        return entry


def load_shelf() -> Shelf:
    """Fetches the sources and fills the cache, if need be. It does without what it cannot get."""
    if (arrays := stored_arrays(_cache_name(SOURCES))) is not None:
        return Shelf(list(SOURCES), arrays)
    folders = {name: folder for name in SOURCES if (folder := _fetched(name))}
    return Shelf(list(folders), cached_arrays(_cache_name(folders), lambda: _make(folders)))


def digest_of(files: list[str], *facts: str) -> str:
    """A version that no one can forget to raise: a hash of some of this package's own files."""
    contents = [Path(__file__).with_name(file).read_bytes() for file in files]
    return fingerprint(b"\0".join([*contents, *map(str.encode, facts)]))


def _cache_name(made_from: Iterable[str]) -> str:
    return f"definitions-{digest_of(_MAKERS, *made_from)}"


def _fetched(name: str) -> Path | None:
    try:
        return sources.fetch(SOURCES[name])
    except UnavailableError as error:
        log.warning(f"Definitions from {name} are missing for now. {error}")
        return None


def _make(folders: dict[str, Path]) -> Arrays:
    entries: dict[Word, Entry] = {}
    licence = ""
    shards: list[list[str]] = [[] for _ in range(_SHARDS)]
    with task("Preparing definitions", len(folders) + 1) as advance, _uncollected():
        for name, folder in folders.items():
            licence += _add(name, folder, entries)
            advance(1)
        while entries:
            word, entry = entries.popitem()
            shards[_shard_of(word)].append(f"{word}\t{json.dumps(entry)}\n")
        packed = [zlib.compress("".join(shard).encode(), 1) for shard in shards]
    for stale in cache_folder().glob("definitions-*.npz"):
        with suppress(OSError):
            stale.unlink()
    ends = np.cumsum([0, *map(len, packed)])
    return {
        "packed": np.frombuffer(b"".join(packed), np.uint8),
        "ends": ends,
        "licence": np.array(licence),
    }


def _add(name: str, folder: Path, entries: dict[Word, Entry]) -> str:
    """Adds a source's entries, and returns its licence if it needs one."""
    # Imported here, as a look-up should not wait for their patterns to compile.
    from anadrome.lexicon.definitions.webster import add_webster
    from anadrome.lexicon.definitions.wordnet import read_wordnet

    if name == WORDNET:
        entries |= read_wordnet(folder)
        return (folder / "LICENSE").read_text("ascii")
    add_webster(folder, entries, set(load_lexicon("enable")))
    return ""


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pauses the cycle collector, which would spend a third of the time on our small lists."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _shard_of(word: Word) -> int:
    return zlib.crc32(word.encode()) % _SHARDS
