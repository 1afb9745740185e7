"""What goes to standard error: errors, notices and progress bars."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from anadrome.runtime import progress
from anadrome.runtime.errors import as_text

if TYPE_CHECKING:
    from rich.progress import Progress

_BAR_DELAY = 0.7  # seconds of work before a bar appears
_bars_lock = threading.Lock()


def report_error(message: str) -> None:
    print(f"Error: {as_text(message)}", file=sys.stderr, flush=True)


def show_feedback(reword: Callable[[str], str]) -> None:
    """Shows the library's notices and, on a terminal, its progress."""
    progress.log.handlers = [_Notices(reword)]
    progress.log.setLevel(logging.INFO)
    if sys.stderr.isatty():
        progress.show_with(_bar)


class _Notices(logging.Handler):
    def __init__(self, reword: Callable[[str], str]) -> None:
        super().__init__()
        self._reword = reword

    def emit(self, record: logging.LogRecord) -> None:
        # `sys.stderr` is read each time, because a progress bar replaces it while it shows.
        print(as_text(self._reword(record.getMessage())), file=sys.stderr, flush=True)


@cache
def _bars() -> "Progress":
    from rich import progress as columns
    from rich.console import Console

    return columns.Progress(
        columns.TextColumn("{task.description}", markup=False),
        columns.BarColumn(),
        columns.TaskProgressColumn(),
        columns.TimeElapsedColumn(),
        columns.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )


@contextmanager
def _bar(description: str, total: float | None) -> Iterator[progress.Advance]:
    bars = _bars()
    task = bars.add_task(as_text(description), total=total, visible=False)

    def reveal() -> None:
        with _bars_lock:
            if task in bars.task_ids:
                bars.update(task, visible=True)
                bars.start()

    timer = threading.Timer(_BAR_DELAY, reveal)
    timer.daemon = True
    timer.start()
    try:
        yield lambda amount: bars.advance(task, amount)
    finally:
        timer.cancel()
        with _bars_lock:
            bars.remove_task(task)
            if bars.live.is_started and not any(other.visible for other in bars.tasks):
                bars.stop()
