"""A real Dask scheduler and two worker processes, on loopback."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.servers import free_port

ROOT = Path(__file__).parent.parent  # workers start here, so that they can import the tests' work


class Cluster(NamedTuple):
    address: str
    workers: list[subprocess.Popen]


@contextmanager
def _dask(*arguments, env=None):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=ROOT, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def worker(address, env=None):
    options = "--nthreads", "1", "--no-nanny", "--death-timeout", "60"
    return _dask("worker", address, *options, env=env)


@contextmanager
def running_cluster():
    from distributed import Client

    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:
        stack.enter_context(_dask("scheduler", "--port", str(port)))
        workers = [stack.enter_context(worker(address)) for _ in range(2)]
        with Client(address, timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield Cluster(address, workers)
