"""Choosing a letter by searching the games that follow."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

import numpy as np

from anadrome.hangman.puzzle import ALPHABET, Letter, Puzzle
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import Stop, stop_flag

EFFORT = 8000
"""The letter is chosen among the `EFFORT / candidates` commonest, and at least four."""


def plan(candidates: Sequence[Word], puzzle: Puzzle, stop: Stop) -> Letter:
    """The letter that loses the fewest candidates, then misses least at worst and on average."""
    unguessed = puzzle.unguessed
    for letter in sorted(set(candidates[0]).intersection(unguessed)):
        if all(letter in word for word in candidates):
            return letter  # it costs nothing
    from anadrome.hangman.kernels.choice import best_letter
    from anadrome.hangman.kernels.state import empty_search

    codes = np.frombuffer("".join(candidates).encode(), np.uint8) - np.uint8(ord("A"))
    spellings = codes.reshape(len(candidates), -1)
    guessed = sum(1 << code for code, letter in enumerate(ALPHABET) if letter not in unguessed)
    options = np.empty(min(max(4, EFFORT // len(candidates)), len(unguessed)), np.int64)
    search = empty_search(*spellings.shape, stop)
    return ALPHABET[best_letter(search, spellings, guessed, puzzle.lives, options)]


def plan_within(candidates: Sequence[Word], puzzle: Puzzle, seconds: float) -> tuple[Letter, bool]:
    """The best letter found in the time, and whether the search ended. Ctrl-C stops it too."""
    _compile()
    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(1) as pool, stop_flag() as stop:
        planning = pool.submit(plan, candidates, puzzle, stop)
        while not (ended := planning.done()) and (left := deadline - time.monotonic()) > 0:
            wait([planning], min(left, 0.1))  # on Windows, Ctrl-C does not wake a wait
    return planning.result(), ended


@cache
def _compile() -> None:
    """Loads the kernel, so that doing so never counts against a time budget."""
    with stop_flag() as stop:
        plan(["A", "B"], Puzzle("_"), stop)
