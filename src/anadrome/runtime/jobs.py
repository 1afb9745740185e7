"""The runner of long jobs: a stream of chunks, on threads or a cluster, with a checkpoint."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from anadrome.runtime import progress
from anadrome.runtime.checkpoint import check_checkpoint, open_checkpoint
from anadrome.runtime.runner import Runner
from anadrome.runtime.threads import Chunk, Result, map_threads

Inputs = dict[str, str | int | float | bool | None]


@dataclass(frozen=True)
class Job:
    title: str
    """Shown beside the progress bar."""
    inputs: Inputs
    """All that the results depend on. A checkpoint from other inputs is refused."""
    chunks: int
    """How many there will be."""


def run_job(
    job: Job, work: Callable[[Chunk], Result], chunks: Iterable[Chunk], runner: Runner | None
) -> Iterator[Result]:
    """Yields the result of `work` on each chunk, in order.

    `work` and the chunks must pickle. Results are JSON values and NumPy arrays, in lists or dicts.
    Chunks are drawn only a few ahead, so a generator can put the best bound so far in each.
    """
    runner, chunks = runner or Runner(), iter(chunks)
    with ExitStack() as stack:
        checkpoint = None
        if runner.checkpoint is not None:
            checkpoint = stack.enter_context(open_checkpoint(Path(runner.checkpoint), job.inputs))
        done = 0
        for result in checkpoint.saved() if checkpoint else ():
            list(islice(chunks, 1))
            done += 1
            yield result
        if done:
            progress.log.info(f"Resumed after {done:,} of {job.chunks:,} chunks.")
        advance = stack.enter_context(progress.task(job.title, job.chunks - done))
        for result in _map(work, chunks, runner) if done < job.chunks else ():
            if checkpoint:
                checkpoint.save(result)
            advance(1)
            yield result


def check_runner(runner: Runner, inputs: Inputs) -> None:
    """Finds a bad checkpoint or cluster now, for a caller with slow work before its job."""
    if runner.checkpoint is not None:
        check_checkpoint(Path(runner.checkpoint), inputs)
    if runner.cluster is not None:
        from anadrome.runtime.cluster import connected

        with connected(runner.cluster):
            pass


def _map(
    work: Callable[[Chunk], Result], chunks: Iterable[Chunk], runner: Runner
) -> Iterator[Result]:
    if runner.cluster is None:
        return map_threads(work, chunks, runner.jobs)
    from anadrome.runtime.cluster import map_cluster

    return map_cluster(work, chunks, runner.cluster)
