"""The app and its data as static files, for any host and any sub-path."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from anadrome.lexicon.catalog import BUILT_IN, OFFERS, list_lexicons, load_installed
from anadrome.runtime.errors import InputError, UnavailableError
from anadrome.runtime.files import PROBE, check_writable, drafts_of, replacing
from anadrome.runtime.progress import log
from anadrome.site.built_app import CONTENT_POLICY, app_folder
from anadrome.site.pack import Pack
from anadrome.site.pack_folder import FORMAT

RECORD = ".anadrome-site.json"
_VERSION = 1
_HARMLESS = {".git", ".DS_Store"}  # a folder with only these counts as empty


def write_site(
    folder: str | os.PathLike[str], *, lexicons: Iterable[str] | None = None
) -> list[str]:
    """Writes the offline app with ENABLE and `lexicons` (default: all that are installed).

    Returns the lexicons' names, and first logs a warning for each that may be copyrighted.
    Raises `InputError` unless the folder is new, is empty, or holds a site written here before.
    Other files that have been added to such a site are left alone.
    """
    site = SiteFolder(Path(folder))
    names = _chosen(lexicons)
    app = _app_files()
    for name in names:
        if name != BUILT_IN:
            log.warning(_caution(name))
    site.write({**_data_files(Pack(names)), **app})
    return names


def _chosen(lexicons: Iterable[str] | None) -> list[str]:
    if lexicons is None:
        return [listing.name for listing in list_lexicons() if listing.installed]
    if isinstance(lexicons, str):
        raise TypeError(f"Expected many names, not the string {lexicons!r}. Put it in a list.")
    return list(dict.fromkeys(load_installed(name).name for name in [BUILT_IN, *lexicons]))


def _caution(name: str) -> str:
    status = "is copyrighted" if name in OFFERS else "may be copyrighted"
    return (
        f"Warning: the site will include {name.upper()}, which {status}. Publish it only with "
        "its owner's permission, or leave it out with `lexicons=['enable']`."
    )


def _app_files() -> dict[str, bytes]:
    """The page and its worker come last, so that they never name a file that is not yet there."""
    app = app_folder()
    paths = sorted(app.rglob("*.*"), key=lambda path: (path.name == "sw.js", path.parent == app))
    files = {path.relative_to(app).as_posix(): path.read_bytes() for path in paths}
    # A static host sends no Content-Security-Policy header, so the page states the policy.
    policy = f'<head><meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}" />'
    return {**files, "index.html": files["index.html"].replace(b"<head>", policy.encode(), 1)}


def _data_files(pack: Pack) -> dict[str, bytes]:
    pack.make_all()
    catalogue = pack.catalogue()
    if any(None in parts.values() for parts in [*catalogue["lexicons"], catalogue["games"]]):
        raise UnavailableError("The site was not written, as its data could not be prepared.")
    data = f"data/{FORMAT}"
    return {
        **{f"{data}/{name}": (pack.folder.path / name).read_bytes() for name in pack.files()},
        f"{data}/catalogue.json": json.dumps(catalogue).encode(),
        "credits.txt": _credits(catalogue).encode(),
    }


def _credits(catalogue: dict[str, Any]) -> str:
    heading = "This site is Anadrome, which is under the MIT licence. Its data has these credits."
    return "\n\n".join([heading, *catalogue["credits"]]) + "\n"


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
            with replacing(self.path / name) as file:
                file.write(content)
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
        with replacing(self.path / RECORD) as file:
            file.write(json.dumps({"version": _VERSION, "files": sorted(names)}).encode())

    def _is_inside(self, name: str) -> bool:
        """False if the name, or a link on the way to it, leads out of the folder."""
        return (self.path / name).resolve().is_relative_to(self.path.resolve())
