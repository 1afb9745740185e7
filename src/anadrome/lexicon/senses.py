"""The definitions that came with a user's word list."""

import hashlib
from bisect import bisect_left
from collections.abc import Callable, ItemsView, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple


class ListedSense(NamedTuple):
    """One meaning from a word list, with its cross-references resolved."""

    text: str
    part: str = ""
    """The part of speech in full, like "noun", or empty if the list gives none."""
    root: str = ""
    """The word that this one inflects, if any. Then `text` is the root's meaning."""


class SenseTable(Mapping[str, tuple[ListedSense, ...]]):
    """Senses by word, as sorted lines of `WORD, part, root, text` with tabs between.

    The lines are loaded on first use, as most commands never look at them.
    """

    def __init__(self, load: Callable[[], bytes] = bytes) -> None:
        self._load = load

    @classmethod
    def of(cls, senses: Callable[[], Mapping[str, Sequence[ListedSense]]]) -> "SenseTable":
        def load() -> bytes:
            return "".join(
                f"{word}\t{sense.part}\t{sense.root}\t{sense.text}\n"
                for word, listed in sorted(senses().items())
                for sense in listed
            ).encode()

        return cls(load)

    @cached_property
    def lines(self) -> bytes:
        return self._load()

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.lines).hexdigest()

    def __getitem__(self, word: str) -> tuple[ListedSense, ...]:
        # A binary search of the bytes finds one word without splitting every line.
        offsets = range(len(self.lines))
        offset = bisect_left(offsets, word, key=lambda offset: self._fields_at(offset)[0])
        senses = []
        while offset < len(offsets) and (fields := self._fields_at(offset))[0] == word:
            senses.append(ListedSense(text=fields[3], part=fields[1], root=fields[2]))
            offset = self.lines.index(b"\n", offset) + 1
        if not senses:
            raise KeyError(word)
        return tuple(senses)

    def items(self) -> ItemsView[str, tuple[ListedSense, ...]]:
        """Every word with its senses, in one pass."""
        rows = (line.decode().split("\t") for line in self.lines.splitlines())
        return {
            word: tuple(ListedSense(text, part, root) for _, part, root, text in senses)
            for word, senses in groupby(rows, key=lambda row: row[0])
        }.items()

    def __iter__(self) -> Iterator[str]:
        words = (line.partition(b"\t")[0].decode() for line in self.lines.splitlines())
        return iter(dict.fromkeys(words))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _fields_at(self, offset: int) -> list[str]:
        start, end = self.lines.rfind(b"\n", 0, offset) + 1, self.lines.index(b"\n", offset)
        return self.lines[start:end].decode().split("\t")
