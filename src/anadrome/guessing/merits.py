"""What a guess is worth at a position."""

from dataclasses import dataclass

from anadrome.lexicon.words import Word


@dataclass(frozen=True)
class Appraisal:
    """A guess, and how the game goes after it under the best play found."""

    word: Word
    bits: float
    """The information that its reply carries, on average."""
    expected: float
    """The mean number of guesses still to make, this one included."""
    worst: int
    """The most guesses still to make under that play, this one included."""
    chance: float
    """The share of the candidates that are found within the limit."""
    candidate: bool
    """Whether it may be the secret."""
    proven: bool
    """Whether it always wins in time, and an exhaustive search found no better play after it."""

    def order(self) -> tuple[float, float, int, bool, float, Word]:
        """A key that sorts the best first."""
        bits = round(self.bits, 9)
        return -self.chance, self.expected, self.worst, not self.candidate, -bits, self.word
