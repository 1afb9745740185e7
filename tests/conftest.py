import json
import os
import signal
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from anadrome.cli.main import main
from tests.clusters import running_cluster

# Downloads and compiled kernels are kept between runs, away from the user's own folders.
CACHE = Path(__file__).parent.parent / ".cache"
os.environ["ANADROME_HOME"] = str(CACHE / "home")
os.environ.setdefault("NUMBA_CACHE_DIR", str(CACHE / "kernels"))

# A shell's background job starts with Ctrl-C ignored, and would pass that on to what we run.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process: `cli("boggle", "roll", "--json").json`."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty ANADROME_HOME, for a test that installs, removes or damages something."""
    monkeypatch.setenv("ANADROME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as started:
        yield started
