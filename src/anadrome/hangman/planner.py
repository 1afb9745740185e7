"""Choosing a letter by searching the games that follow."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.puzzle import ALPHABET, Letter, Puzzle
from anadrome.lexicon.words import Word

if TYPE_CHECKING:
    from anadrome.hangman.kernels.search import Search

Stop = NDArray[np.uint8]
"""A flag that a running search watches."""

EFFORT = 8000
"""The letter is chosen among the `EFFORT / candidates` commonest, and at least four."""
LARGEST_MEMO = 1 << 18


def plan(candidates: Sequence[Word], puzzle: Puzzle, stop: Stop) -> Letter:
    """The letter that loses the fewest candidates, then misses least at worst and on average."""
    unguessed = puzzle.unguessed
    for letter in sorted(set(candidates[0]).intersection(unguessed)):
        if all(letter in word for word in candidates):
            return letter  # it costs nothing
    from anadrome.hangman.kernels.search import best_letter

    codes = np.frombuffer("".join(candidates).encode(), np.uint8) - np.uint8(ord("A"))
    spellings = codes.reshape(len(candidates), -1)
    guessed = sum(1 << code for code, letter in enumerate(ALPHABET) if letter not in unguessed)
    options = np.empty(min(max(4, EFFORT // len(candidates)), len(unguessed)), np.int64)
    search = _empty_search(*spellings.shape, stop)
    return ALPHABET[best_letter(search, spellings, guessed, puzzle.lives, options)]


def plan_within(
    candidates: Sequence[Word], puzzle: Puzzle, seconds: float | None
) -> tuple[Letter, bool]:
    """The best letter found in the time, and whether the search ended. Ctrl-C stops it too."""
    _compile()
    with ThreadPoolExecutor(1) as pool, stopping() as stop:
        planning = pool.submit(plan, candidates, puzzle, stop)
        ended = bool(wait([planning], seconds).done)
    return planning.result(), ended


@contextmanager
def stopping() -> Iterator[Stop]:
    """Yields a flag that is raised as the block ends, so that no search outlives it."""
    stop = np.zeros(1, np.uint8)
    try:
        yield stop
    finally:
        stop[0] = 1


@cache
def _compile() -> None:
    """Loads the kernel, so that doing so never counts against a time budget."""
    with stopping() as stop:
        plan(["A", "B"], Puzzle("_"), stop)


def _empty_search(words: int, length: int, stop: Stop) -> "Search":
    from anadrome.hangman.kernels.search import LANES, Search

    depths = len(ALPHABET) + 1
    stack = np.empty((depths + 1) * (words + 1), np.uint32)
    stack[:words] = np.arange(words)
    return Search(
        holds=np.zeros((words, LANES), np.uint8),
        shapes=np.zeros((len(ALPHABET), words), np.uint32),
        keys=_keys(words.bit_length()),
        stack=stack,
        ends=np.empty_like(stack),
        tally=np.zeros(len(ALPHABET) + words * length, np.uint32),
        ranks=np.empty((depths, LANES), np.int32),
        memo=np.zeros((min(128 << words.bit_length(), LARGEST_MEMO), 2), np.uint64),
        stop=stop,
    )


@cache
def _keys(bits: int) -> NDArray[np.uint64]:
    return np.random.default_rng(0).integers(1 << 64, size=1 << bits, dtype=np.uint64)
