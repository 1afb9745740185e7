"""Jotto. Its strategies and hints are in `anadrome.guessing`."""

from anadrome.jotto.rules import Jotto

__all__ = ["Jotto"]
