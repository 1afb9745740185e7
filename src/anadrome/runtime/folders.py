"""Where Anadrome keeps a user's files. `ANADROME_HOME` replaces both folders."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Holds what cannot be made again, such as a user's own lexicons. It may not exist yet."""
    return _under_home("data") or platformdirs.user_data_path("anadrome", appauthor=False)


def cache_folder() -> Path:
    """Holds what can be made again, so it is safe to delete. It may not exist yet."""
    return _under_home("cache") or platformdirs.user_cache_path("anadrome", appauthor=False)


def kernel_folder() -> Path:
    """Holds compiled code. It may not exist yet."""
    return Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "kernels")


def is_our_file(path: object) -> bool:
    """Whether a path is in one of these folders, or on the way to one."""
    if not isinstance(path, str | Path):
        return False
    folders = data_folder(), cache_folder()
    return any(Path(path).is_relative_to(each) or each.is_relative_to(path) for each in folders)


def _under_home(name: str) -> Path | None:
    home = os.environ.get("ANADROME_HOME")
    return Path(home).expanduser() / name if home else None
