"""Downloading one file, within a size and a time limit."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from anadrome.runtime import progress
from anadrome.runtime.errors import LimitError, MalformedError, excerpt
from anadrome.runtime.text import LARGEST_FILE

if TYPE_CHECKING:
    from requests import Response

LONGEST_SILENCE = 15.0  # seconds
LONGEST_DOWNLOAD = 900.0  # seconds in all, so that a very slow download also ends
_BUSY = (429, 500, 502, 503, 504)
_PAUSE = 0.5  # three retries wait for 0, 2 and 4 times this many seconds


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


def save(url: str, path: Path, title: str, certificates: str | bool = True) -> None:
    """Writes a URL's body to `path`, and shows progress. Raises `DownloadError` or `LimitError`."""
    deadline = time.monotonic() + LONGEST_DOWNLOAD
    with answer_of(url, certificates) as response:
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
def answer_of(url: str, certificates: str | bool) -> Iterator["Response"]:
    """Yields a server's answer. `certificates` is a file of those to trust, or True for the usual.

    The network's errors in the block, which are long and technical, become a few words.
    """
    import requests  # slow to import, and most commands never download
    from urllib3 import Retry, exceptions

    # Only a busy server is asked again. With no network, the user should hear of it at once.
    retry = Retry(3, connect=0, read=False, other=0, status_forcelist=_BUSY, backoff_factor=_PAUSE)
    retry = retry.new(raise_on_status=False, respect_retry_after_header=False)
    try:
        with requests.Session() as session:
            for scheme in ("http://", "https://"):
                session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=retry))
            with session.get(url, stream=True, timeout=LONGEST_SILENCE, verify=certificates) as got:
                got.raise_for_status()
                yield got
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
