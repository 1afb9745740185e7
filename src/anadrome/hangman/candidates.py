"""The words that a puzzle leaves possible."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from anadrome.hangman.puzzle import ALPHABET, BLANK, Letter, Puzzle
from anadrome.lexicon.words import Word


class Candidates:
    """Words of one length. Row `i` of `spellings` is word `i`, with A as 0 and Z as 25."""

    def __init__(self, spellings: NDArray[np.uint8]) -> None:
        self.spellings = spellings

    @classmethod
    def of(cls, words: Iterable[Word], length: int) -> Self:
        """Those of the words that have that length."""
        return cls(codes("".join([w for w in words if len(w) == length])).reshape(-1, length))

    def fitting(self, puzzle: Puzzle) -> "Candidates":
        """Those that show the puzzle's letters, and have only unguessed ones under its blanks."""
        unguessed = np.zeros(len(ALPHABET), bool)
        unguessed[codes(puzzle.unguessed)] = True
        rows = self.spellings
        # A shown letter rules out the most, and blanks sort after letters.
        for letter, place in sorted((letter, i) for i, letter in enumerate(puzzle.pattern)):
            column = rows[:, place]
            rows = rows[unguessed[column] if letter == BLANK else column == ALPHABET.index(letter)]
        return Candidates(rows)

    def words(self) -> list[Word]:
        text = (self.spellings + ord("A")).tobytes().decode()
        length = self.spellings.shape[1]
        return [text[start : start + length] for start in range(0, len(text), length)]

    def holding(self) -> NDArray[np.bool_]:
        """For each word and each letter, whether the word holds the letter."""
        held = np.zeros((len(self), len(ALPHABET)), bool)
        np.put_along_axis(held, self.spellings, True, axis=1)
        return held

    def commonest(self, letters: str) -> Letter:
        """The one of `letters` that occurs most, counting repeats; the first of any that tie."""
        counts = np.bincount(self.spellings.ravel(), minlength=len(ALPHABET))
        return letters[counts[codes(letters)].argmax()]

    def __len__(self) -> int:
        return len(self.spellings)


def codes(letters: str) -> NDArray[np.uint8]:
    return np.frombuffer(letters.encode(), np.uint8) - np.uint8(ord("A"))
