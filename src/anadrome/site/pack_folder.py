"""The pack's files on disk: each is gzipped, is named by its hash, and never changes."""

import json
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from anadrome.runtime.files import locked, try_writing, write_file
from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.folders import cache_folder

FORMAT = 1
"""The version of the pack's layout. Every address has it, so an old page never reads new files."""

FileName = str


class PackFolder:
    """The cache of pack files. If it cannot be written, a temporary folder takes its place."""

    def __init__(self) -> None:
        self.path = cache_folder() / "pack" / str(FORMAT)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            try_writing(self.path)
        except OSError:
            self._temporary = TemporaryDirectory(prefix="anadrome-", ignore_cleanup_errors=True)
            self.path = Path(self._temporary.name)

    def files_for(self, key: str, make: Callable[[], Iterable[bytes]]) -> list[FileName]:
        """Stores the contents that `make` yields, unless they are here, and returns their names.

        `key` must change whenever the contents would. A small JSON file lists each key's files.
        """
        listing = self.path / f"{fingerprint(key.encode())}.json"
        with locked(listing):
            if not (names := self._sound_files(listing)):
                names = [self._add(content) for content in make()]
                write_file(listing, json.dumps(names).encode())
        return names

    def files_of(self, content: bytes) -> list[FileName]:
        """Like `files_for`, for one file that is quick to make."""
        return self.files_for(fingerprint(content), lambda: [content])

    def holds(self, names: Iterable[FileName]) -> bool:
        return all((self.path / name).exists() for name in names)

    def _add(self, content: bytes) -> FileName:
        # This strategy suits arrays of numbers. It takes 7% off the graph, which a board waits for.
        gzipper = zlib.compressobj(wbits=31, strategy=zlib.Z_FILTERED)
        packed = gzipper.compress(content) + gzipper.flush()
        write_file(self.path / _name_for(packed), packed)
        return _name_for(packed)

    def _sound_files(self, listing: Path) -> list[FileName]:
        """Returns no names if the listing, or any file in it, is absent, cut short or damaged."""
        with suppress(OSError, ValueError, TypeError, RecursionError):
            names = list(json.loads(listing.read_bytes()))
            if all(_name_for((self.path / name).read_bytes()) == name for name in names):
                return names
        return []


def _name_for(packed: bytes) -> FileName:
    # Not `.gz`, which some hosts unzip for the browser and others do not.
    return f"{fingerprint(packed)}.bin"
