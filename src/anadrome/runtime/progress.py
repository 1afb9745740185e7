"""How the library tells of slow work. It stays silent unless a front end chooses to show it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Advance = Callable[[float], None]
Display = Callable[[str, float | None], AbstractContextManager[Advance]]

log = logging.getLogger("anadrome")
"""Notices for the user: `info` for a slow first step, `warning` for something missing."""

_display: Display | None = None

listener: ContextVar[Advance | None] = ContextVar("listener", default=None)
"""Hears each step of the tasks in its own context, as a share of that task."""


def show_with(display: Display) -> None:
    """Sends the progress of all later work to `display`."""
    global _display
    _display = display


@contextmanager
def task(description: str, total: float | None = None) -> Iterator[Advance]:
    """Brackets slow work, and yields a function to call with each amount of `total` done."""
    hear = listener.get()
    with _display(description, total) if _display else nullcontext(lambda amount: None) as show:

        def advance(amount: float) -> None:
            show(amount)
            if hear and total:
                hear(amount / total)

        yield advance
