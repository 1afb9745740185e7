"""Short names for long contents."""

import hashlib
import json
from functools import cache
from pathlib import Path


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def fingerprint_of(value: object) -> str:
    """The fingerprint of plain values, such as a list of words."""
    return fingerprint(json.dumps(value).encode())


@cache
def source_fingerprint(*folders: str, pattern: str = "*.*") -> str:
    """Changes with any edit to the files under these folders of the package, like "lexicon/reader".

    Windows' line endings make no difference, so two machines agree on one checkout.
    """
    package = Path(__file__).parents[1]
    paths = (path for folder in folders for path in (package / folder).rglob(pattern))
    files = (path for path in paths if path.is_file() and path.parent.name != "__pycache__")
    contents = sorted(file.read_bytes().replace(b"\r\n", b"\n") for file in files)
    return fingerprint(b"\0".join(contents))
