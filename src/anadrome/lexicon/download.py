"""Downloading one file, within a size and a time limit."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from anadrome.runtime import progress
from anadrome.runtime.errors import LimitError, MalformedError, UnavailableError, excerpt

LARGEST_FILE = 200_000_000
"""The limit in bytes on a download or a word list, after decompression."""

LONGEST_SILENCE = 15.0  # seconds
LONGEST_DOWNLOAD = 900.0  # seconds in all, so that a very slow download also ends


class DownloadError(Exception):
    """Why a download failed, like "the server timed out". The caller adds the remedy."""


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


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
def downloaded(url: str) -> Iterator[Path]:
    """Yields the path of a temporary copy of a URL's body."""
    title = public_part(url)
    with tempfile.TemporaryDirectory(prefix="anadrome-") as folder:
        try:
            save(url, path := Path(folder, "download"), title)
        except DownloadError as cause:
            remedy = "Check the address and the network, and try again."
            raise UnavailableError(f"Cannot download {title}: {cause}. {remedy}") from cause
        yield path


def save(url: str, path: Path, title: str) -> None:
    """Writes a URL's body to `path`, and shows progress. Raises `DownloadError` or `LimitError`."""
    import requests  # slow to import, and most commands never download

    deadline = time.monotonic() + LONGEST_DOWNLOAD
    with naming_the_cause(), requests.get(url, stream=True, timeout=LONGEST_SILENCE) as response:
        response.raise_for_status()
        size = response.raw.length_remaining  # None if the server does not say
        with path.open("wb") as file, progress.task(f"Downloading {title}", size) as advance:
            while max(size or 0, file.tell()) <= LARGEST_FILE:
                # `read1` returns whatever has come, where `read` would wait to fill a chunk.
                if not (chunk := response.raw.read1(1 << 16, decode_content=True)):
                    return
                advance(file.write(chunk))
                if time.monotonic() > deadline:
                    raise DownloadError("the server is too slow")
    raise LimitError(f"{title} is over the limit of {LARGEST_FILE // 10**6} MB.")


@contextmanager
def naming_the_cause() -> Iterator[None]:
    """Turns the network's errors in the block, which are long and technical, into a few words."""
    import requests
    from urllib3 import exceptions

    try:
        yield
    except requests.HTTPError as error:
        status = getattr(error.response, "status_code", None)
        meaning = ", so it wants a valid name and password" if status == 401 else ""
        raise DownloadError(f"the server answered {status}{meaning}") from error
    except (requests.Timeout, exceptions.ReadTimeoutError) as error:
        raise DownloadError("the server timed out") from error
    except requests.exceptions.SSLError as error:
        raise DownloadError("the server's certificate is not trusted") from error
    except requests.ConnectionError as error:
        raise DownloadError("the server cannot be reached") from error
    except (requests.exceptions.ChunkedEncodingError, exceptions.ProtocolError) as error:
        raise DownloadError("the download was cut short") from error
    except (requests.RequestException, exceptions.HTTPError, ValueError) as error:
        raise DownloadError("the server's answer makes no sense") from error
