"""What goes to standard output, and the questions that a game asks there."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.segment import Segment

from anadrome.runtime.errors import InputError, as_text


class _Console(Console):
    """Rich's colours are control codes, so it skips `main`'s filter and escapes the text itself."""

    def render(self, *arguments: Any, **options: Any) -> Iterable[Segment]:
        segments = super().render(*arguments, **options)
        return (each._replace(text=as_text(each.text)) for each in segments)


def console() -> Console:
    """A console that prints strings as they are, so that a user's brackets stay text."""
    stream = getattr(sys.stdout, "stream", sys.stdout)
    return _Console(file=stream, markup=False, highlight=False, emoji=False)


def print_json(report: Mapping[str, Any]) -> None:
    print(json.dumps(report, allow_nan=False))


def say(text: str, style: str | None = None) -> None:
    console().print(text, style=style)


class ResignedError(Exception):
    """The player gave up."""


def ask(prompt: str) -> str:
    """The player's answer. Raises `ResignedError` if it is "!", or if the input has ended."""
    try:
        typed = input(prompt).strip()
    except EOFError:
        print()
        raise ResignedError from None
    if typed == "!":
        raise ResignedError
    return typed


@contextmanager
def showing_errors() -> Iterator[None]:
    """Says what was wrong with an entry, and lets the game go on."""
    try:
        yield
    except InputError as error:
        say(str(error), "yellow")


def drawn(mark: str, plain: str) -> str:
    """The mark, or its plain form where output is not Unicode, as in a file on Windows."""
    return plain if console().options.ascii_only else mark


def one_in(probability: float) -> str:
    """The N of "1 in N", to no more digits than an estimate has."""
    boards = float(f"{1 / probability:.3g}")
    return f"{boards:,.0f}" if 100 <= boards < 1e12 else f"{boards:.3g}"
