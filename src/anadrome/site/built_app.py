"""The app as Vite built it."""

import os
from pathlib import Path

from anadrome.runtime.errors import UnavailableError

CONTENT_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
"""What the app's pages may load: nothing from another origin, and no inline code."""


def app_folder() -> Path:
    """The package's own build, or the one that `ANADROME_APP` names."""
    folder = Path(os.environ.get("ANADROME_APP") or Path(__file__).parent / "app")
    if not (folder / "index.html").is_file():
        raise UnavailableError(f"There is no built app in {folder}. Run `npm run build` in web/.")
    return folder
