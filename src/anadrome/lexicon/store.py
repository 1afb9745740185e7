"""Installed lexicons on disk. Each is one zip file, so that it is replaced whole or not at all."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import IO, NamedTuple

from anadrome.lexicon.forms import FormTable
from anadrome.lexicon.language import LANGUAGES
from anadrome.lexicon.senses import SenseTable
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import IllegalError, MalformedError, UnavailableError, excerpt
from anadrome.runtime.files import drafts_of, locked, replacing
from anadrome.runtime.folders import data_folder

FORMAT = 2
_SUFFIX = ".lexicon"
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows allows no file these names


class Manifest(NamedTuple):
    title: str
    words: int
    digest: str
    senses_digest: str
    language: str = "en"
    forms_digest: str = ""
    """Empty in format 1, which has no forms."""


def is_name(text: str) -> bool:
    return (
        text.isascii()
        and bool(_NAME.fullmatch(text.lower()))
        and not _DEVICES.fullmatch(text.lower())
    )


def parse_name(text: str) -> str:
    """A lexicon's name in lower case. It is safe in a path, a link and a command."""
    if not is_name(text):
        raise MalformedError(
            f"{excerpt(text)} cannot name a lexicon. Use up to 32 letters, digits, - and _."
        )
    return text.lower()


def names() -> list[str]:
    stems = (path.stem for path in _folder().glob(f"*{_SUFFIX}"))
    return sorted(stem for stem in stems if is_name(stem) and stem == stem.lower())


def exists(name: str) -> bool:
    return is_name(name) and _path(name).is_file()


def check_free(name: str) -> None:
    if exists(name):
        raise IllegalError(f"{name} is already installed. Use another name, or set `replace=True`.")


def save(lexicon: Lexicon, title: str, replace: bool = False) -> None:
    senses, forms, code = lexicon._senses, lexicon._forms, lexicon.language.code
    manifest = Manifest(title, len(lexicon), lexicon.digest, senses.digest, code, forms.digest)
    with _changing(lexicon.name) as path:
        if not replace:
            check_free(lexicon.name)  # under the lock, as another install may have just ended
        with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("manifest.json", json.dumps({"format": FORMAT, **manifest._asdict()}))
            archive.writestr("words.txt", "\n".join(lexicon.words))
            archive.writestr("senses.tsv", senses.content)
            archive.writestr("forms.tsv", forms.content)


def delete(name: str) -> None:
    with _changing(name) as path:
        path.unlink(missing_ok=True)


def manifest_of(name: str) -> Manifest:
    with _opened(_path(name), name) as archive:
        return _manifest(archive, name)


def readable_manifest(name: str) -> Manifest | None:
    """The manifest, or None if the lexicon is absent or cannot be opened."""
    try:
        return manifest_of(name)
    except UnavailableError:
        return None


def load(name: str) -> Lexicon:
    status = _path(name).stat()
    return _load(_path(name), (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4)
def _load(path: Path, stamp: object) -> Lexicon:
    """`stamp` changes when the file does, so that the cache never gives a replaced lexicon."""
    # Senses and forms are unpacked later from these bytes, as the file may be replaced meanwhile.
    data, name = path.read_bytes(), path.stem

    def member(member_name: str, digest: str) -> bytes:
        # The kernels trust a lexicon's words, so one that was edited by hand must not load.
        with _opened(io.BytesIO(data), name) as archive:
            content = archive.read(member_name)
        if hashlib.sha256(content).hexdigest() != digest:
            raise _damaged(name)
        return content

    with _opened(io.BytesIO(data), name) as archive:
        manifest = _manifest(archive, name)
    words = member("words.txt", manifest.digest).decode().split()
    senses = SenseTable(lambda: member("senses.tsv", manifest.senses_digest))
    forms_digest = manifest.forms_digest
    forms = FormTable(lambda: member("forms.tsv", forms_digest) if forms_digest else b"")
    return Lexicon._of_sorted(words, name, senses, LANGUAGES[manifest.language], forms)


def _manifest(archive: zipfile.ZipFile, name: str) -> Manifest:
    match json.loads(archive.read("manifest.json")):
        case {"format": int(newer)} if newer > FORMAT:
            raise UnavailableError(
                f"The lexicon {name} is in format {newer}, from a newer Anadrome. Upgrade."
            )
        case {"title": str(), "words": int(), "digest": str(), "senses_digest": str()} as fields:
            manifest = Manifest(**{key: fields[key] for key in Manifest._fields if key in fields})
            if manifest.language in LANGUAGES:
                return manifest
    raise _damaged(name)


@contextmanager
def _opened(file: Path | IO[bytes], name: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            yield archive
    except (UnavailableError, MemoryError):
        raise
    except Exception as error:  # a damaged zip can raise nearly anything
        raise _damaged(name) from error


def _damaged(name: str) -> UnavailableError:
    return UnavailableError(
        f'The lexicon {name} is damaged. To start again, call `study.remove_lexicon("{name}")`.'
    )


@contextmanager
def _changing(name: str) -> Iterator[Path]:
    path = _path(name)
    with locked(path):
        for draft in drafts_of(path):
            draft.unlink()  # left by a process that was killed
        yield path


def _path(name: str) -> Path:
    return _folder() / f"{parse_name(name)}{_SUFFIX}"


def _folder() -> Path:
    return data_folder() / "lexicons"
