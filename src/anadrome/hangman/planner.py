"""Choosing a letter by searching the games that follow."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

import numpy as np

from anadrome.hangman.puzzle import ALPHABET, Letter, Puzzle
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import Stop, stop_flag

EFFORT = 8000
"""The search tries the `EFFORT / candidates` commonest letters first, and at least four."""


def plan(puzzle: Puzzle, candidates: Sequence[Word], stop: Stop) -> Letter:
    """The letter that loses the fewest candidates, then misses least at worst and on average."""
    unguessed = puzzle.unguessed
    for letter in sorted(set(candidates[0]).intersection(unguessed)):
        if all(letter in word for word in candidates):
            return letter  # a letter in every candidate cannot cost a life
    from anadrome.hangman.kernels.search import best_letter
    from anadrome.hangman.kernels.sets import empty_search

    codes = np.frombuffer("".join(candidates).encode(), np.uint8) - np.uint8(ord("A"))
    spellings = codes.reshape(len(candidates), -1)
    guessed = sum(1 << code for code, letter in enumerate(ALPHABET) if letter not in unguessed)
    options = np.empty(min(max(4, EFFORT // len(candidates)), len(unguessed)), np.int64)
    search = empty_search(*spellings.shape, stop)
    return ALPHABET[best_letter(search, spellings, guessed, puzzle.lives, options)]


def run_within(seconds: float, search: Callable[[Stop], Letter]) -> tuple[Letter, bool]:
    """Runs a search on another thread, so that the time limit or Ctrl-C can stop it.

    Returns the best letter found, and whether the search finished.
    """
    _compile()
    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(1) as pool, stop_flag() as stop:
        running = pool.submit(search, stop)
        while not (finished := running.done()) and (left := deadline - time.monotonic()) > 0:
            wait([running], min(left, 0.1))  # on Windows, Ctrl-C does not wake a wait
    return running.result(), finished


@cache
def _compile() -> None:
    """Loads the kernel in advance, so that loading never counts against a time limit."""
    with stop_flag() as stop:
        plan(Puzzle("_"), ["A", "B"], stop)
