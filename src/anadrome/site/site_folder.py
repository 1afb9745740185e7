"""The folder that a static site is written to, which may also hold its owner's files."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from anadrome.runtime.errors import InputError
from anadrome.runtime.files import PROBE, check_writable, drafts_of, write_file

RECORD = ".anadrome-site.json"
_VERSION = 1
_HARMLESS = {".git", ".DS_Store"}  # a folder with only these counts as empty


class SiteFolder:
    """A site's folder. `RECORD` lists the files that we wrote, and we change or delete no others.

    Raises `InputError` at once if the folder holds something else.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._ours = self._recorded()
        check_writable(path / RECORD)

    def write(self, files: Mapping[str, bytes]) -> None:
        """Writes the files in order, then deletes the rest of the last site."""
        for name in files:
            if not self._is_inside(name) or (
                name not in self._ours and (self.path / name).exists()
            ):
                raise InputError(f"{self.path / name} is not the site's own file. Move it away.")
        self._record(self._ours | set(files))  # first, so that a killed run can be run again
        for draft in self._drafts(self._ours):
            draft.unlink()
        for name, content in files.items():
            write_file(self.path / name, content)
        for name in filter(self._is_inside, self._ours - set(files)):
            (self.path / name).unlink(missing_ok=True)
        self._record(files)

    def _recorded(self) -> set[str]:
        if self.path.exists() and not self.path.is_dir():
            raise InputError(f"{self.path} is a file. Name a new or empty folder for the site.")
        harmless = _HARMLESS | {draft.name for draft in self._drafts([])}
        if not self.path.exists() or {each.name for each in self.path.iterdir()} <= harmless:
            return set()
        try:
            record = json.loads((self.path / RECORD).read_bytes())
            if record["version"] <= _VERSION:
                return {name for name in record["files"] if str.isprintable(name)}
            cause = "holds a site from a newer Anadrome"
        except (FileNotFoundError, ValueError, KeyError, TypeError, RecursionError):
            cause = "has files that Anadrome did not write"
        raise InputError(f"{self.path} {cause}. Name a new or empty folder.")

    def _drafts(self, names: Iterable[str]) -> list[Path]:
        """What a killed run left of these files and of the record."""
        inside = filter(self._is_inside, {RECORD, PROBE, *names})
        return [draft for name in inside for draft in drafts_of(self.path / name)]

    def _record(self, names: Iterable[str]) -> None:
        write_file(
            self.path / RECORD, json.dumps({"version": _VERSION, "files": sorted(names)}).encode()
        )

    def _is_inside(self, name: str) -> bool:
        """False if the name, or a link on the way to it, leads out of the folder."""
        return (self.path / name).resolve().is_relative_to(self.path.resolve())
