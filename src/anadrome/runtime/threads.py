"""Spreading kernels over the cores. They release the GIL, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from anadrome.runtime.errors import InputError

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

_MOST_THREADS_A_CORE = 4  # more threads only use up memory


def thread_count(jobs: int | None = None) -> int:
    """The number of threads that `jobs` asks for; None means one for each core."""
    if jobs is not None and jobs < 1:
        raise InputError(f"Jobs must be 1 or more, not {jobs}.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(jobs or cores or 1, _MOST_THREADS_A_CORE * (cores or 1))


def map_threads(
    work: Callable[[Chunk], Result], chunks: Iterable[Chunk], jobs: int | None = None
) -> Iterator[Result]:
    """Like `map`, on `jobs` threads. It reads only a few chunks ahead, so it streams.

    Ctrl-C waits for the running chunks: keep each well under a second, or give it a stop flag.
    """
    threads = thread_count(jobs)
    pending: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for chunk in chunks:
            pending.append(pool.submit(work, chunk))
            if len(pending) > 4 * threads:
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _result(future: Future[Result]) -> Result:
    """Waits in short spells, because Ctrl-C does not always wake an endless wait."""
    while not wait([future], timeout=0.1).done:
        pass
    return future.result()
