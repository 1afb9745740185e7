"""A user's choice of where long jobs run."""

import os
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Runner:
    """Where a long job runs. Its result is the same whichever is chosen.

    `jobs` is the number of threads (default: one a core). `cluster` is the address of a Dask
    scheduler to use instead. `checkpoint` is a file that saves finished work, and resumes it.
    """

    jobs: int | None = None
    cluster: str | None = None
    checkpoint: str | os.PathLike[str] | None = None
