"""How the library tells of slow work. It stays silent unless a front end chooses to show it."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

Advance = Callable[[float], None]
Display = Callable[[str, float | None], AbstractContextManager[Advance]]

log = logging.getLogger("anadrome")
"""Notices for the user: `info` for a slow first step, `warning` for something missing."""

_display: Display | None = None


def show_with(display: Display) -> None:
    """Sends the progress of all later work to `display`."""
    global _display
    _display = display


def task(description: str, total: float | None = None) -> AbstractContextManager[Advance]:
    """Brackets slow work, and yields a function to call with each amount of `total` done."""
    return _display(description, total) if _display else nullcontext(lambda amount: None)
