"""Running a job's chunks on an existing Dask cluster."""

import logging
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import closing, contextmanager
from importlib import import_module
from threading import Thread
from typing import Any

from anadrome.runtime.errors import MalformedError, UnavailableError, excerpt, needing_extra
from anadrome.runtime.progress import log
from anadrome.runtime.threads import Chunk, Result

with needing_extra("cluster"):
    import distributed


_CONNECT_SECONDS = 4
_AHEAD = 4  # chunks in flight for each worker thread


def map_cluster(
    work: Callable[[Chunk], Result], chunks: Iterable[Chunk], address: str
) -> Iterator[Result]:
    """Like `map`, on the cluster's workers. Dask runs a lost worker's chunks again elsewhere."""
    with connected(address) as client:
        if not client.nthreads():
            log.warning("The cluster has no workers yet. Waiting for one.")
        guarded = _version_guard()  # on every task, as a worker may join at any time
        # `work` is sent once, as a task: Dask reruns a lost worker's tasks, but cannot resend data.
        shared = client.submit(guarded, pickle.loads, pickle.dumps(work), pure=False)
        pending: deque[Any] = deque()
        ahead = 0
        for number, chunk in enumerate(chunks):
            if number % 16 == 0:  # workers come and go
                ahead = _AHEAD * max(1, sum(client.nthreads().values()))
            pending.append(client.submit(guarded, shared, chunk, pure=False))
            while len(pending) > ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _version_guard() -> Callable[..., Any]:
    """Returns a function like `operator.call`, which refuses to run under another Anadrome.

    It is nested so that Dask sends its code, which the worker's Anadrome may not have.
    """

    def version() -> str:
        # The number changes only with a release, so it takes the source to tell checkouts apart.
        digest = getattr(import_module("anadrome.runtime.fingerprints"), "source_fingerprint", None)
        source = digest(".", pattern="*.py")[:8] if digest else "?"
        return f"{import_module('anadrome').__version__} (source {source})"

    def call(function: Callable[..., Any], *arguments: Any) -> Any:
        if version() != ours:
            raise ImportError(f"A worker runs Anadrome {version()}, and this is {ours}")
        return function(*arguments)

    ours = version()
    return call


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """Yields a client, unless no scheduler answers or a worker has another Anadrome."""
    with closing(_connect(address)) as client:
        try:
            client.run(_version_guard(), int)
            yield client
        except ImportError as error:
            cause = f"A worker cannot import {error.name}" if error.name else error
            raise UnavailableError(f"{cause}. Install this Anadrome on every worker.") from error
        except (distributed.KilledWorker, CancelledError, OSError) as error:
            raise UnavailableError(
                f"The cluster at {address} failed ({type(error).__name__}). "
                "Start it again; with `checkpoint`, finished work is kept."
            ) from error


def _connect(address: str) -> Any:
    """Dask waits for ever on a port that accepts and stays silent, so a thread does the waiting."""
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # we report its failures ourselves
    client: Future[Any] = Future()

    def connect(make: Any = distributed.Client) -> None:
        try:
            client.set_result(make(address, timeout=_CONNECT_SECONDS, set_as_default=False))
        except Exception as error:
            client.set_exception(error)

    Thread(target=connect, daemon=True).start()
    try:
        return client.result(_CONNECT_SECONDS)
    except ValueError as error:
        raise MalformedError(
            f"{excerpt(address)} is not a scheduler's address. Give one like tcp://localhost:8786."
        ) from error
    except Exception as error:  # another kind of server can cause any
        raise UnavailableError(
            f"No Dask scheduler answers at {address}. Start one with: dask scheduler"
        ) from error
