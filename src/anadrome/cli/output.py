"""What goes to standard output."""

import json
from collections.abc import Mapping
from typing import Any

from rich.console import Console


def console() -> Console:
    """A console that prints strings as they are, so that a user's brackets stay text."""
    return Console(markup=False, highlight=False, emoji=False)


def print_json(report: Mapping[str, Any]) -> None:
    print(json.dumps(report, allow_nan=False))


def count(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: 1 word, 2,315 words."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
