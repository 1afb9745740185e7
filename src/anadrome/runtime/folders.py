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


def _under_home(name: str) -> Path | None:
    home = os.environ.get("ANADROME_HOME")
    return Path(home).expanduser() / name if home else None
