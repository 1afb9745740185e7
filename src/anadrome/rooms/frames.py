"""Reading a socket's frames, which may come from programs that we do not control."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from anadrome.runtime.errors import MalformedError

LARGEST_FRAME = 64 * 1024
"""The limit in bytes, in either direction."""

Frame = dict[str, Any]
Client = Callable[[Frame], None]
"""A connection. Calling it queues a frame for the player, and never blocks."""
Value = TypeVar("Value", str, int, bool)

_KINDS = {str: "a string", int: "a whole number", bool: "true or false"}


def read_frame(text: str | bytes) -> Frame:
    try:
        frame = json.loads(text)
    except (ValueError, RecursionError):
        frame = None
    if not isinstance(frame, dict):
        raise MalformedError("A frame must be a JSON object.")
    return frame


def field(frame: Frame, name: str, kind: type[Value], default: Value | None = None) -> Value:
    """A field of the frame, which must be of exactly that kind: `true` is no number."""
    value = default if frame.get(name) is None else frame[name]
    if type(value) is not kind:
        raise MalformedError(f"The field '{name}' must be {_KINDS[kind]}.")
    return value
