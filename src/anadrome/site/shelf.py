"""The pack's files on disk: each is gzipped, is named by its hash, and never changes."""

import gzip
import json
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from anadrome.runtime.files import locked, replacing, try_writing
from anadrome.runtime.fingerprints import fingerprint
from anadrome.runtime.folders import cache_folder

FORMAT = 1
"""The version of the pack's layout. It is in every address, so no page reads another's files."""

FileName = str

_GRACE = 7 * 24 * 3600  # seconds for which an unused file stays, for pages and servers still open


class Shelf:
    """A folder of pack files, with a note of which ones each recipe made."""

    def __init__(self) -> None:
        self.folder = cache_folder() / "pack" / str(FORMAT)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            try_writing(self.folder)
        except OSError:
            self._stand_in = TemporaryDirectory(prefix="anadrome-", ignore_cleanup_errors=True)
            self.folder = Path(self._stand_in.name)

    def stock(self, recipe: str, make: Callable[[], Iterable[bytes]]) -> list[FileName]:
        """The files that `make` yields. `recipe` must change whenever they would."""
        note = self.folder / f"{fingerprint(recipe.encode())}.json"
        with locked(note):
            names = _names_in(note)
            if not (names and all(map(self._is_sound, names))):
                names = [self._add(content) for content in make()]
                with replacing(note) as file:
                    file.write(json.dumps(names).encode())
        return names

    def holds(self, names: Iterable[FileName]) -> bool:
        return all((self.folder / name).exists() for name in names)

    def sweep(self, in_use: Collection[FileName]) -> None:
        """Deletes the files of past editions, once they have gone unused for a week."""
        for path in [*self.folder.glob("*.bin"), *self.folder.glob(".*.part")]:
            with suppress(OSError):
                if path.name in in_use:
                    path.touch()
                elif time.time() - path.stat().st_mtime > _GRACE:
                    path.unlink()

    def _add(self, content: bytes) -> FileName:
        packed = gzip.compress(content, compresslevel=6, mtime=0)
        with replacing(self.folder / _name_for(packed)) as file:
            file.write(packed)
        return _name_for(packed)

    def _is_sound(self, name: FileName) -> bool:
        with suppress(OSError, ValueError):
            return _name_for((self.folder / name).read_bytes()) == name
        return False


def _names_in(note: Path) -> list[FileName]:
    """Nothing if the note is absent or damaged. It is JSON, so that half of one does not parse."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return [str(name) for name in json.loads(note.read_bytes())]
    return []


def _name_for(packed: bytes) -> FileName:
    # Not `.gz`, which some hosts unzip for the browser and others do not.
    return f"{fingerprint(packed)}.bin"
