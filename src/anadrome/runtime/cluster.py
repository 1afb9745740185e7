"""Running a job's chunks on an existing Dask cluster."""

import logging
import operator
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import closing
from threading import Thread
from typing import Any, TypeVar

from anadrome.runtime.errors import MalformedError, UnavailableError, excerpt, needing_extra
from anadrome.runtime.progress import log

with needing_extra("cluster"):
    import distributed

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

_CONNECT_SECONDS = 4
_AHEAD = 4  # chunks in flight for each worker thread


def map_cluster(
    work: Callable[[Chunk], Result], chunks: Iterable[Chunk], address: str
) -> Iterator[Result]:
    """Like `map`, on the cluster's workers. Dask runs a lost worker's chunks again elsewhere."""
    with closing(_connect(address)) as client:
        try:
            yield from _stream(client, work, chunks)
        except ImportError as error:
            raise UnavailableError(
                f"A worker cannot import {error.name}. Install this Anadrome on every worker."
            ) from error
        except (distributed.KilledWorker, CancelledError, OSError) as error:
            raise UnavailableError(
                f"The cluster at {address} failed ({type(error).__name__}). "
                "Start it again; with `checkpoint`, finished work is kept."
            ) from error


def check_cluster(address: str) -> None:
    """Refuses an address at which no scheduler answers."""
    _connect(address).close()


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


def _stream(
    client: Any, work: Callable[[Chunk], Result], chunks: Iterable[Chunk]
) -> Iterator[Result]:
    if not client.nthreads():
        log.warning("The cluster has no workers yet. Waiting for one.")
    # `work` is sent once, as a task. Dask remakes a lost worker's tasks, but not scattered data.
    shared = client.submit(pickle.loads, pickle.dumps(work), pure=False)
    pending: deque[Any] = deque()
    ahead = 0
    for number, chunk in enumerate(chunks):
        if number % 16 == 0:  # workers come and go
            ahead = _AHEAD * max(1, sum(client.nthreads().values()))
        pending.append(client.submit(operator.call, shared, chunk, pure=False))
        while len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
