"""Every error that Anadrome raises on purpose. A message names the cause, then the remedy."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Characters that act on a screen instead of showing: a terminal's control codes but for tab and
# newline, and Unicode's direction controls such as U+202E, which reverses the rest of the line.
CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class AnadromeError(Exception):
    """The base of all our errors. Its message is fit to show to a user."""


class InputError(AnadromeError, ValueError):
    """The caller's input is at fault: exit status 2, or a 4xx response."""


class MalformedError(InputError):
    """The input cannot be read at all, like a board with a digit in it."""


class IllegalError(InputError):
    """The input reads well but breaks the rules, like two replies that conflict."""


class LimitError(InputError):
    """The input is past one of the documented limits."""


class UnavailableError(AnadromeError):
    """Something outside is missing or failing: a download, a port, a server, an extra."""


def excerpt(text: str, limit: int = 40) -> str:
    """A user's text, quoted for a message: one short line, with control characters escaped."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def count(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun, for a message: 1 word, 2,315 words, 3 guesses."""
    plural = plural or noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def as_text(message: str) -> str:
    """A message with its control characters written out, so that a terminal does not obey them."""
    return CONTROLS.sub(lambda control: repr(control[0])[1:-1], message)


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Puts a place, like a file and line, before the message of an `InputError` in the block."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Turns a failed import in the block into an error that names the install command."""
    try:
        yield
    except ImportError as error:
        raise UnavailableError(
            f"This needs {error.name}, which is not installed.\n"
            f'In Anadrome\'s source folder, run: {sys.executable} -m pip install ".[{extra}]"'
        ) from error
