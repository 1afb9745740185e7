"""WordNet and Webster, merged and cached so that one headword can be read quickly.

The cache is split into compressed shards, and a word's CRC picks its shard. Each line of a shard
is a word, a tab, and its `Headword` as JSON.
"""

import json
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anadrome.lexicon import sources
from anadrome.lexicon.caching import Arrays, cached_arrays, forget_arrays, stored_arrays
from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.definitions.meanings import Headword, Link, Meaning
from anadrome.lexicon.senses import WEBSTER, WORDNET
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.fingerprints import fingerprint_of, source_fingerprint
from anadrome.runtime.progress import log, task

SOURCES = {WORDNET: sources.WORDNET, WEBSTER: sources.WEBSTER}

_SHARDS = 1024
_UNKNOWN = Headword([], [])


class Headwords(NamedTuple):
    sources: list[str]
    """The names of the sources that the cache was made from."""
    arrays: Arrays

    def reader(self) -> Callable[[Word], Headword]:
        """Returns a function that looks a word up, and keeps the shards that it unpacks."""
        shards: dict[int, dict[Word, str]] = {}
        packed, ends = self.arrays["packed"].data, self.arrays["ends"]

        def headword(word: Word) -> Headword:
            index = _shard_of(word)
            if index not in shards:
                lines = zlib.decompress(packed[ends[index] : ends[index + 1]]).decode().splitlines()
                shards[index] = dict(line.split("\t") for line in lines)
            if word not in shards[index]:
                return _UNKNOWN
            meanings, links = json.loads(shards[index][word])
            return Headword([*map(Meaning._make, meanings)], [*map(Link._make, links)])

        return headword


def load_headwords() -> Headwords:
    """Fetches the sources and fills the cache, if need be. A failed fetch is only a warning."""
    if (arrays := stored_arrays(cache_name(SOURCES))) is not None:
        return Headwords(list(SOURCES), arrays)
    folders = {name: folder for name in SOURCES if (folder := _fetched(name))}
    return Headwords(list(folders), cached_arrays(cache_name(folders), lambda: _make(folders)))


def cache_name(made_from: Iterable[str]) -> str:
    """An edit to any of this package's files changes the name, so the cache is made again."""
    return "definitions-" + fingerprint_of([source_fingerprint("lexicon/definitions"), *made_from])


def _fetched(name: str) -> Path | None:
    try:
        return sources.fetch(SOURCES[name])
    except UnavailableError as error:
        log.warning(f"Definitions from {name} are missing for now. {error}")
        return None


def _make(folders: dict[str, Path]) -> Arrays:
    # Imported here, as a look-up should not wait for their patterns to compile.
    from anadrome.lexicon.definitions.webster import add_webster
    from anadrome.lexicon.definitions.wordnet import read_wordnet

    headwords: dict[Word, Headword] = {}
    licence = ""
    shards: list[list[str]] = [[] for _ in range(_SHARDS)]
    with task("Preparing definitions", len(folders) + 1) as advance:
        if WORDNET in folders:
            headwords = read_wordnet(folders[WORDNET])
            licence = (folders[WORDNET] / "LICENSE").read_text("ascii")
            advance(1)
        if WEBSTER in folders:
            add_webster(folders[WEBSTER], headwords, set(load_lexicon("enable")))
            advance(1)
        while headwords:
            word, headword = headwords.popitem()
            shards[_shard_of(word)].append(f"{word}\t{json.dumps(headword)}\n")
        packed = [zlib.compress("".join(shard).encode(), 1) for shard in shards]
    forget_arrays("definitions-")
    ends = np.cumsum([0, *map(len, packed)])
    return {
        "packed": np.frombuffer(b"".join(packed), np.uint8),
        "ends": ends,
        "licence": np.array(licence),
    }


def _shard_of(word: Word) -> int:
    return zlib.crc32(word.encode()) % _SHARDS
