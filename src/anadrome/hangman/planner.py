"""Choosing a letter by searching the games that follow.

After the first step the search tries only three or four letters, so its choice is not proven best.
"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.candidates import spellings
from anadrome.hangman.puzzle import Letter, Puzzle
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import Stop, stop_flag

EFFORT = 8000
"""The search tries the `EFFORT / candidates` commonest letters first, and at least four."""
SEARCHED_SHARE, LEAST_SEARCHED = 0.95, 200
"""A weighted search leaves out the lightest words, and keeps this share or this many of them."""
TOTAL_WEIGHT = 1 << 24


def plan(
    puzzle: Puzzle, candidates: Sequence[Word], stop: Stop, weights: Sequence[float] = ()
) -> Letter:
    """The letter that loses the least weight, and then misses least."""
    whole_weights = np.ones(len(candidates), np.int32)
    if len(set(weights)) > 1:
        candidates, whole_weights = _heaviest(candidates, np.array(weights))
    unguessed, letters = puzzle.unguessed, puzzle.language.letters
    for letter in sorted(set(candidates[0]).intersection(unguessed)):
        if all(letter in word for word in candidates):
            return letter  # a letter in every candidate cannot cost a life
    from anadrome.hangman.kernels.search import best_letter
    from anadrome.hangman.kernels.sets import empty_search

    guessed = sum(1 << code for code, letter in enumerate(letters) if letter not in unguessed)
    options = np.empty(min(max(4, EFFORT // len(candidates)), len(unguessed)), np.int64)
    search = empty_search(whole_weights, len(puzzle.pattern), len(letters), stop)
    spelt = spellings(candidates, puzzle.language)
    return letters[best_letter(search, spelt, guessed, puzzle.lives, options)]


def _heaviest(
    candidates: Sequence[Word], weights: NDArray[np.float64]
) -> tuple[list[Word], NDArray[np.int32]]:
    """The candidates worth searching, with their weights as whole numbers of at least 1."""
    shares = weights / weights.sum()
    ordered = np.sort(shares)[::-1]
    count = max(LEAST_SEARCHED, int(np.searchsorted(ordered.cumsum(), SEARCHED_SHARE)))
    kept = np.flatnonzero(shares >= ordered[:count][-1])
    whole = np.rint(shares[kept] * TOTAL_WEIGHT).clip(1).astype(np.int32)
    return [candidates[index] for index in kept.tolist()], whole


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
