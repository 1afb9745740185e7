"""Downloading one file, within a size and a time limit."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO
from urllib.parse import urlsplit

from anadrome.runtime import progress
from anadrome.runtime.errors import (
    AnadromeError,
    LimitError,
    MalformedError,
    UnavailableError,
    excerpt,
)

if TYPE_CHECKING:
    import requests

LARGEST_FILE = 200_000_000
"""The limit in bytes on a download or a word list, after decompression."""

PATIENCE = 15.0  # seconds of silence before a server is given up
LONGEST_DOWNLOAD = 900.0  # seconds in all, so that a trickle also ends


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


@contextmanager
def downloaded(url: str, title: str | None = None) -> Iterator[Path]:
    """Yields the path of a temporary copy of a URL's body. `title` names it in messages."""
    title = title or public_part(url)
    with tempfile.TemporaryDirectory(prefix="anadrome-") as folder:
        path = Path(folder, "download")
        with path.open("wb") as file, explaining_failure(title):
            _download(url, file, title)
        yield path


def public_part(url: str) -> str:
    """A web address without the password or query that it may hold. Refuses any other text."""
    try:
        parts = urlsplit(url)
        valid = is_url(url) and url.isprintable() and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise MalformedError(f"{excerpt(url)} is not a web address. Give an http or https URL.")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


@contextmanager
def explaining_failure(title: str) -> Iterator[None]:
    """Turns the network's errors in the block into one line for the user."""
    import requests  # slow to import, and most commands never download
    import urllib3

    try:
        yield
    except AnadromeError:
        raise
    except (requests.RequestException, urllib3.exceptions.HTTPError, ValueError) as error:
        raise unavailable(title, _cause_of(error)) from error


def unavailable(title: str, cause: str) -> UnavailableError:
    return UnavailableError(f"Cannot download {title}: {cause}. Check the network and try again.")


def _download(url: str, file: BinaryIO, title: str) -> None:
    import requests

    deadline = time.monotonic() + LONGEST_DOWNLOAD
    with requests.get(url, stream=True, timeout=PATIENCE) as response:
        response.raise_for_status()
        size = _promised_size(response)
        _check_size(size or 0, title)
        with progress.task(f"Downloading {title}", size) as advance:
            # `read1` returns whatever has come, where `read` would wait to fill a chunk.
            while chunk := response.raw.read1(1 << 16, decode_content=True):
                advance(file.write(chunk))
                _check_size(file.tell(), title)
                if time.monotonic() > deadline:
                    raise unavailable(title, "the server is too slow")


def _promised_size(response: "requests.Response") -> int | None:
    length = response.headers.get("Content-Length", "")
    return int(length) if length.isdecimal() and len(length) < 20 else None


def _check_size(size: int, title: str) -> None:
    if size > LARGEST_FILE:
        raise LimitError(f"{title} is over the limit of {LARGEST_FILE // 10**6} MB.")


def _cause_of(error: Exception) -> str:
    import requests
    from urllib3 import exceptions

    match error:
        case requests.HTTPError(response=response) if response is not None:
            return f"the server answered {response.status_code}"
        case requests.Timeout() | exceptions.ReadTimeoutError():
            return "the server timed out"
        case requests.exceptions.SSLError():
            return "the server's certificate is not trusted"
        case requests.ConnectionError():
            return "the server cannot be reached"
        case requests.exceptions.ChunkedEncodingError() | exceptions.ProtocolError():
            return "the download was cut short"
    return "the server's answer makes no sense"
