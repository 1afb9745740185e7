"""What hard mode can demand of a guess. Yellows need not move, and greys may be used again."""

from dataclasses import dataclass
from itertools import product

from anadrome.guessing.game import Trait


@dataclass(frozen=True)
class Placed:
    """A green letter stays in its place, counted from 0."""

    letter: str
    place: int

    def holds(self, places: int) -> bool:
        return bool(places >> self.place & 1)

    def __str__(self) -> str:
        ordinal = ("1st", "2nd", "3rd")[self.place] if self.place < 3 else f"{self.place + 1}th"
        return f"the {ordinal} letter must be {self.letter}"


@dataclass(frozen=True)
class Used:
    """A letter is used at least as often as one reply showed it green or yellow."""

    letter: str
    times: int

    def holds(self, places: int) -> bool:
        return places.bit_count() >= self.times

    def __str__(self) -> str:
        often = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
        return f"it must contain {self.letter}{often}"


def all_traits(letters: str, length: int) -> list[Trait]:
    pairs = list(product(letters, range(length)))
    return [*(Placed(*pair) for pair in pairs), *(Used(letter, at + 1) for letter, at in pairs)]
