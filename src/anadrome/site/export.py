"""The app and its data as static files, for any host and any sub-path."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from anadrome.lexicon import store
from anadrome.lexicon.catalog import BUILT_IN, OFFERS, TODAYS_ENGLISH, load_installed
from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.files import locked
from anadrome.runtime.fingerprints import fingerprint_of
from anadrome.runtime.progress import log
from anadrome.site.built_app import CONTENT_POLICY, app_folder
from anadrome.site.pack import Pack
from anadrome.site.pack_folder import FORMAT
from anadrome.site.site_folder import SiteFolder

_CREDITS_HEADING = (
    "This site is Anadrome, which is under the MIT licence. Its data has these credits. "
    "The licences of any dictionaries in other languages are in the folder licences/."
)


def write_site(
    folder: str | os.PathLike[str], *, lexicons: Iterable[str] | None = None
) -> list[str]:
    """Writes the offline app with ENABLE, today's English and `lexicons`, and no other.

    Returns the lexicons' names, and first logs a warning for each that may be copyrighted.
    Raises `InputError` unless the folder is new, is empty, or holds a site written here before.
    Other files that have been added to such a site are left alone. Raises `UnavailableError`, and
    writes nothing, if any of the site's data cannot be had.
    """
    if isinstance(lexicons, str):
        raise TypeError(f"Expected many names, not the string {lexicons!r}. Put it in a list.")
    # A user's own list may be named `en`. Like any other, it is published only if they say so.
    usual = [BUILT_IN] if store.exists(TODAYS_ENGLISH) else [BUILT_IN, TODAYS_ENGLISH]
    names = list(dict.fromkeys(load_installed(name).name for name in [*usual, *(lexicons or ())]))
    pack = Pack(names)
    # A second run for the same folder waits. The lock is in the cache, so it is not published.
    with locked(pack.folder.path / fingerprint_of(os.path.realpath(folder))):
        site, app = SiteFolder(Path(folder)), _app_files()
        licences: dict[str, bytes] = {}
        for name in names[len(usual) :]:
            if free := _licence_files(name):
                licences |= free
            else:
                log.warning(_caution(name))
        site.write({**_data_files(pack), **licences, **app})
    return names


def _licence_files(name: str) -> dict[str, bytes]:
    """The licences that let anyone publish a language's dictionary. Other lexicons have none."""
    offer = OFFERS.get(name)
    if not (offer and offer.dictionary and offer.matches(store.manifest_of(name))):
        return {}
    return {f"licences/{name}/{path.name}": path.read_bytes() for path in offer.licence_files()}


def _caution(name: str) -> str:
    is_owned = name in OFFERS and not OFFERS[name].dictionary
    status = "is copyrighted" if is_owned else "may be copyrighted"
    return (
        f"Warning: the site will include {name.upper()}, which {status}. Publish it only with "
        "its owner's permission."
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
    if missing := catalogue["missing"]:
        raise UnavailableError("\n".join(["The site was not written.", *missing]))
    data = f"data/{FORMAT}"
    return {
        **{f"{data}/{name}": (pack.folder.path / name).read_bytes() for name in pack.files()},
        f"{data}/catalogue.json": json.dumps(catalogue).encode(),
        "credits.txt": "\n\n".join([_CREDITS_HEADING, *catalogue["credits"]]).encode() + b"\n",
    }
