"""WordNet and Webster, merged and cached so that one entry can be read in a moment.

The cache holds shards of compressed JSON, and a word's CRC picks its shard.
"""

import hashlib
import json
import shutil
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from anadrome.lexicon import sources
from anadrome.lexicon.caching import Arrays, cached_arrays
from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.definitions.senses import WEBSTER, WORDNET, Entry, Link, Meaning
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.folders import cache_folder
from anadrome.runtime.progress import log, task

SOURCES = {WORDNET: sources.WORDNET, WEBSTER: sources.WEBSTER}

_SHARDS = 1024
_MAKERS = ["senses.py", "shelf.py", "spelling.py", "tact.py", "webster.py", "wordnet.py"]
_NO_ENTRY = Entry([], [])


class Shelf(NamedTuple):
    folders: dict[str, Path]
    """The sources that it was made from, by name."""
    arrays: Arrays

    def reader(self) -> Callable[[Word], Entry]:
        """A function from a word to its entry, which keeps the shards that it has opened."""
        shards: dict[int, dict[Word, Any]] = {}
        packed, ends = self.arrays["packed"].data, self.arrays["ends"]

        def entry(word: Word) -> Entry:
            index = _shard_of(word)
            if index not in shards:
                shards[index] = json.loads(zlib.decompress(packed[ends[index] : ends[index + 1]]))
            if (stored := shards[index].get(word)) is None:
                return _NO_ENTRY
            return Entry([Meaning(*m) for m in stored[0]], [Link(*link) for link in stored[1]])

        return entry


class _DamagedSourceError(Exception):
    """Its argument is the name of the source."""


def load_shelf() -> Shelf:
    """Fetches the sources and fills the cache, if need be. It does without what it cannot get."""
    folders = {name: folder for name in SOURCES if (folder := _fetched(name))}
    fetched_again = set()
    while True:
        name = f"definitions-{digest_of(_MAKERS, *folders)}"
        try:
            return Shelf(folders, cached_arrays(name, lambda: _make(folders)))
        except _DamagedSourceError as error:
            [damaged] = error.args
            shutil.rmtree(folders[damaged], ignore_errors=True)
            if damaged in fetched_again or not _fetched(damaged):
                del folders[damaged]
            fetched_again.add(damaged)


def digest_of(files: list[str], *facts: str) -> str:
    """A version that no one can forget to raise: a hash of some of this package's own files."""
    contents = [Path(__file__).with_name(file).read_bytes() for file in files]
    return hashlib.sha256(b"\0".join([*contents, *map(str.encode, facts)])).hexdigest()[:16]


def _fetched(name: str) -> Path | None:
    try:
        return sources.fetch(SOURCES[name])
    except UnavailableError as error:
        log.warning(f"Definitions from {name} are missing for now. {error}")
        return None


def _make(folders: dict[str, Path]) -> Arrays:
    shards: list[dict[Word, Entry]] = [{} for _ in range(_SHARDS)]
    with task("Preparing definitions", len(folders) + 1) as advance:
        for name, folder in folders.items():
            for word, entry in _read(name, folder).items():
                shard = shards[_shard_of(word)]
                shard[word] = _merged(shard[word], entry) if word in shard else entry
            advance(1)
        packed = [zlib.compress(json.dumps(shard).encode(), 1) for shard in shards]
    for stale in cache_folder().glob("definitions-*.npz"):
        with suppress(OSError):
            stale.unlink()
    ends = np.cumsum([0, *map(len, packed)])
    return {"packed": np.frombuffer(b"".join(packed), np.uint8), "ends": ends}


def _read(name: str, folder: Path) -> dict[Word, Entry]:
    # Imported here, as a look-up should not wait for their patterns to compile.
    from anadrome.lexicon.definitions.webster import read_webster
    from anadrome.lexicon.definitions.wordnet import read_wordnet

    try:
        if name == WORDNET:
            return read_wordnet(folder)
        return read_webster(folder, set(load_lexicon("enable")))
    except (OSError, ValueError, LookupError, sqlite3.Error) as error:
        log.warning(f"The copy of {name} in {folder} is damaged: {error}")
        raise _DamagedSourceError(name) from error


def _merged(first: Entry, second: Entry) -> Entry:
    """The second source speaks only for the parts of speech that the first has nothing on."""
    parts = {meaning.part for meaning in first.meanings}
    meanings = [meaning for meaning in second.meanings if meaning.part not in parts]
    links = [link for link in second.links if link not in first.links]
    return Entry(first.meanings + meanings, first.links + links)


def _shard_of(word: Word) -> int:
    return zlib.crc32(word.encode()) % _SHARDS
