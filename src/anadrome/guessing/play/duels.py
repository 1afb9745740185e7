"""A person and the computer, each guessing the other's word."""

from typing import Literal

from anadrome.guessing.play.hunts import Hunt
from anadrome.guessing.play.rounds import Round

Side = Literal["person", "computer"]


def winner(person: Round, computer: Hunt) -> Side | None:
    """The first to find the other's word."""
    return "person" if person.won else "computer" if computer.won else None


def to_move(person: Round, computer: Hunt) -> Side | None:
    """They take turns, the person first, until one wins or both have run out. Then it is None."""
    if winner(person, computer) or (person.over and computer.over):
        return None
    is_behind = len(person.turns) <= len(computer.turns)
    return "person" if computer.over or (is_behind and not person.over) else "computer"
