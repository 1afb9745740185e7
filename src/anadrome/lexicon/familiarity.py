"""How familiar a word is, by its size in Kevin Atkinson's SCOWL.

SCOWL sorts words by the smallest spelling dictionary that would hold them: size 10 is the
commonest words, 35 is everyday English, and 70 is a large dictionary. Unlike a count of uses in
print, it keeps names and abbreviations apart, so TAE and RES do not pass for common words.

`python -m anadrome.lexicon.familiarity FOLDER` makes the shipped table again from SCOWL's lists.
Debian's `scowl` package puts them in /usr/share/dict/scowl.
"""

import gzip
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.words import Word

TABLE = Path(__file__).parent / "data" / "scowl-sizes.txt.gz"
"""Each line is a size and then its words, with spaces between."""
NOTICE = TABLE.with_name("scowl-copyright.txt")

UNLISTED = 80
"""The size of every other word. SCOWL's own size 80 takes in whole word-game lists."""

_SIZES = [10, 20, 35, 40, 50, 55, 60, 70]
_SPELLINGS = ["english", "american", "british", "variant_1"]


def scowl_sizes(words: Iterable[Word]) -> NDArray[np.uint8]:
    """Each word's size, from 10 to `UNLISTED`."""
    sizes = _table()
    return np.array([sizes.get(word, UNLISTED) for word in words], np.uint8)


def words_up_to(largest: int) -> list[Word]:
    """The words of that size or less."""
    return [word for size, *words in _rows() if int(size) <= largest for word in words]


@cache
def _table() -> dict[Word, int]:
    return {word: int(size) for size, *words in _rows() for word in words}


def _rows() -> Iterable[list[str]]:
    return map(str.split, gzip.decompress(TABLE.read_bytes()).decode().splitlines())


def make_table(folder: Path) -> bytes:
    """The table, from a folder of lists with names like `english-words.35`."""
    lines = []
    smaller: set[Word] = set()
    for size in _SIZES:
        paths = [folder / f"{spelling}-words.{size}" for spelling in _SPELLINGS]
        entries = [entry for path in paths for entry in path.read_text("utf-8").split()]
        words = {word for word in map(ENGLISH.fold, entries) if word.isalpha()} - smaller
        lines.append(f"{size} {' '.join(sorted(words))}\n")
        smaller |= words
    return gzip.compress("".join(lines).encode(), mtime=0)


if __name__ == "__main__":
    TABLE.write_bytes(make_table(Path(sys.argv[1])))
