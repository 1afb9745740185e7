"""A table that a lexicon keeps beside its words: its own senses, or its words' forms."""

import hashlib
from collections.abc import Callable, Iterable
from functools import cached_property


class Table:
    """Lines of UTF-8 with tabs between their fields. By default there are none.

    They are loaded on first use, as most commands never look at them.
    """

    def __init__(self, load: Callable[[], bytes] = bytes) -> None:
        self._load = load

    @cached_property
    def content(self) -> bytes:
        return self._load()

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @cached_property
    def lines(self) -> list[str]:
        return self.content.decode().split("\n")[:-1]


def content_of(rows: Iterable[Iterable[str]]) -> bytes:
    return "".join("\t".join(row) + "\n" for row in rows).encode()
