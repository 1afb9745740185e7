"""Writing files so that a crash, or a second process, never leaves half of one."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from anadrome.runtime.errors import InputError

PROBE = "anadrome"
"""`try_writing` makes and deletes a draft of a file with this name."""


def check_writable(path: str | os.PathLike[str], *inputs: str | Path | None) -> None:
    """Refuses, before the work, a path that `replacing` would fail on or that is an input."""
    target = Path(path)
    try:
        with suppress(FileNotFoundError):
            target.stat()  # from Python 3.14, the tests below hide faults such as too long a name
        if target.is_dir() or target == Path("-"):
            raise InputError(f"Cannot write {path}: it is not a file's name. Name a file.")
        if target.is_file() and any(_is_same(target, Path(each)) for each in inputs if each):
            raise InputError(f"Cannot write {path}: it is also an input. Name another file.")
        if target.is_file() or not target.exists():
            parents = target.resolve().parents  # on a missing drive, none of them exists
            try_writing(next((folder for folder in parents if folder.exists()), parents[-1]))
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another path.") from error


def try_writing(folder: Path) -> None:
    """Raises `OSError` unless a file can be made there. On Windows, `os.access` cannot tell."""
    probe = _new_draft(folder / PROBE)
    probe.touch(exist_ok=False)
    probe.unlink()


def _is_same(file: Path, other: Path) -> bool:
    return other.is_file() and other.samefile(file)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yields a file that takes the place of `path` only if the block ends well."""
    if path == Path("/dev/stdout"):  # it may lead to a file that the shell is adding to
        with os.fdopen(1, "wb", closefd=False) as file:
            yield file
        return
    if path.exists() and not path.is_file():
        # A pipe or device must be written to, not replaced; a folder raises the right error.
        with path.open("wb") as file:
            yield file
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _new_draft(path)
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: str | os.PathLike[str], content: bytes) -> None:
    """Writes a file whole or not at all."""
    with replacing(Path(path)) as file:
        file.write(content)


def drafts_of(path: Path) -> list[Path]:
    """The unfinished copies of a file, which `replacing` leaves only if its process is killed."""
    return list(path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.part"))


def _new_draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Lets one process or thread at a time work on `path`. Killing the holder unlocks it."""
    from filelock import FileLock  # slow to import, and only writers need it

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        yield
