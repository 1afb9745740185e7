"""Wordle. Its strategies and hints are in `anadrome.guessing`."""

from anadrome.wordle.rules import Wordle

__all__ = ["Wordle"]
