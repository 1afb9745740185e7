"""A room's seats and its host. A seat outlives its connection, so a player can come back to it."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import ClassVar

from anadrome.rooms.frames import Client, Frame
from anadrome.runtime.errors import IllegalError, LimitError, MalformedError

LONGEST_NAME = 16
MOST_FORMER_SEATS = 100
HOST_AWAY_SECONDS = 120
"""After this long without the host, the next player leads until the host is back."""

# These hide, or turn the text around. Unicode's category Cf has the others that do.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)


@dataclass(eq=False)
class Seat:
    id: str
    """How the other players know this seat."""
    name: str
    token: str
    """The secret that claims this seat. It is never sent to anyone."""
    room: "Room"
    client: Client | None = None
    away_since: float = 0.0


class Room(ABC):
    """Times are in seconds, on any clock that never goes back."""

    game: ClassVar[str]
    most_seats: ClassVar[int]

    def __init__(self) -> None:
        self.code = ""
        self.seats: list[Seat] = []
        self.host: Seat | None = None
        self.last_active = 0.0
        self._seat_numbers = count(1)
        self._former_seats: deque[Seat] = deque(maxlen=MOST_FORMER_SEATS)

    @abstractmethod
    def play(self, seat: Seat, action: str, frame: Frame, now: float) -> None:
        """Makes a move, and sends its result. Raises `InputError` to refuse it."""

    @abstractmethod
    def view(self, seat: Seat, now: float) -> Frame:
        """All that this player may know of the game."""

    def tick(self, now: float) -> None:
        """Called many times a second. A game with a clock extends it."""
        if self._leader(now) is not self.host:
            self.announce(now)

    def add_seat(self, name: str, token: str) -> Seat:
        """A player who left and joins under the same name has the same seat, and so its points."""
        name = _read_name(name)
        if len(self.seats) >= self.most_seats:
            raise LimitError(f"That room is full: it holds {self.most_seats} players.")
        if _named(name, self.seats):
            raise IllegalError(f"Someone in that room is already called {name}. Use another name.")
        if seat := _named(name, self._former_seats):
            self._former_seats.remove(seat)
            seat.name, seat.token = name, token
        self.seats.append(seat or Seat(str(next(self._seat_numbers)), name, token, self))
        return self.seats[-1]

    def remove_seat(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self._former_seats.append(seat)

    def announce(self, now: float) -> None:
        """Sends each player the whole state, so one who has missed frames needs only the last."""
        self.host = self._leader(now)
        shared = {
            "message": "state",
            "code": self.code,
            "host": self.host and self.host.id,
            "players": [
                {"id": seat.id, "name": seat.name, "here": seat.client is not None}
                for seat in self.seats
            ],
        }
        for seat in self.seats:
            if seat.client:
                seat.client({**shared, "you": seat.id, "game": self.view(seat, now)})

    def check_host(self, seat: Seat) -> None:
        if seat is not self.host:
            raise IllegalError("Only the host can do that.")

    def _leader(self, now: float) -> Seat | None:
        """The first player to have joined, of those who have not been away for long."""
        here = (s for s in self.seats if s.client or now - s.away_since < HOST_AWAY_SECONDS)
        return next(here, None)


def _named(name: str, seats: Iterable[Seat]) -> Seat | None:
    return next((seat for seat in seats if seat.name.casefold() == name.casefold()), None)


def _read_name(text: str) -> str:
    shown = (each for each in _INVISIBLE.sub("", text) if unicodedata.category(each) != "Cf")
    name = " ".join("".join(shown).split())
    # Cc is a control character, and Cs is half of a character, which no client can show.
    if not name or any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise MalformedError("Give a name that the other players can read.")
    if len(name) > LONGEST_NAME:
        raise LimitError(f"A name has at most {LONGEST_NAME} characters.")
    return name
