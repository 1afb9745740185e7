"""Anadrome: play, train for and solve Boggle, Wordle, Jotto and Hangman.

The public API is what this package and each of its sub-packages list in `__all__`. Everything
else, module paths included, is private and may change.
"""

from anadrome.runtime.errors import (
    AnadromeError,
    IllegalError,
    InputError,
    LimitError,
    MalformedError,
    UnavailableError,
)
from anadrome.runtime.runner import Runner

__version__ = "0.3.0"

__all__ = [
    "AnadromeError",
    "IllegalError",
    "InputError",
    "LimitError",
    "MalformedError",
    "Runner",
    "UnavailableError",
]
