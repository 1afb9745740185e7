"""Every room on a server: making one, joining it by its code, coming back, and closing it."""

import asyncio
import secrets
from collections.abc import Callable, Mapping

from anadrome.rooms.frames import Client, Frame, field, read_frame
from anadrome.rooms.room import Room, Seat
from anadrome.runtime.errors import AnadromeError, IllegalError, LimitError, MalformedError, excerpt

MOST_ROOMS = 1000
IDLE_SECONDS = 30 * 60
TOKEN_LENGTHS = range(16, 65)
CODE_LENGTH = 5
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowels, a code spells no word

RoomMaker = Callable[[Frame], Room]
"""Makes a game's room from the host's options. It runs on a thread, so it may load words."""


class Lobby:
    """Takes each player's frames. A frame that it refuses gets an `error` and changes nothing."""

    def __init__(self, makers: Mapping[str, RoomMaker]) -> None:
        self.rooms: dict[str, Room] = {}
        self.seats: dict[str, Seat] = {}
        """By token."""
        self._seated: dict[Client, Seat] = {}
        self._makers = makers

    async def receive(self, client: Client, text: str | bytes, now: float) -> None:
        try:
            frame = read_frame(text)
            match action := field(frame, "action", str):
                case "ping":
                    client({"message": "pong"})
                case "create" | "join" | "rejoin":
                    await self._enter(client, action, frame, now)
                case "leave":
                    self._remove(seat := self._seat_of(client))
                    seat.room.announce(now)
                case _:
                    seat = self._seat_of(client)
                    seat.room.play(seat, action, frame, now)
                    seat.room.last_active = now
        except AnadromeError as error:
            client({"message": "error", "reason": str(error)})

    def disconnect(self, client: Client, now: float) -> None:
        """The player keeps their seat, and the others see that they are away."""
        if seat := self._seated.pop(client, None):
            seat.client, seat.away_since = None, now
            seat.room.announce(now)

    def tick(self, now: float) -> None:
        """Runs the games' clocks, and closes the rooms where nobody has joined or moved lately."""
        for room in list(self.rooms.values()):
            if now - room.last_active < IDLE_SECONDS:
                room.tick(now)
            else:
                self._close(room)

    async def _enter(self, client: Client, action: str, frame: Frame, now: float) -> None:
        """A known token always gets its seat back, so it is safe to repeat a `create` or `join`."""
        if client in self._seated:
            raise IllegalError("You are in a room already.")
        token = field(frame, "token", str)
        if len(token) not in TOKEN_LENGTHS:
            raise MalformedError(
                f"A token has {TOKEN_LENGTHS[0]} to {TOKEN_LENGTHS[-1]} characters."
            )
        if token not in self.seats:
            if action == "rejoin":
                return client({"message": "gone"})
            room = await self._make(frame) if action == "create" else self._find(frame)
            if token not in self.seats:  # another connection may have used it while we waited
                self._add_seat(room, field(frame, "name", str, ""), token)
        return self._sit(client, self.seats[token], now)

    async def _make(self, frame: Frame) -> Room:
        game = field(frame, "game", str)
        if game not in self._makers:
            raise MalformedError(f"{excerpt(game)} is not a game that has rooms.")
        return await asyncio.to_thread(self._makers[game], frame)

    def _find(self, frame: Frame) -> Room:
        code, game = field(frame, "code", str).strip().upper(), field(frame, "game", str)
        room = self.rooms.get(code)
        if room is None:
            raise IllegalError(f"No room has the code {excerpt(code)}. It may have closed.")
        if room.game != game:
            raise IllegalError(f"That code is for a game of {room.game.title()}. Use its link.")
        return room

    def _add_seat(self, room: Room, name: str, token: str) -> None:
        """A new room gets its code with its first seat."""
        is_crowded = not room.code and len(self.rooms) >= MOST_ROOMS
        giving_way = self._abandoned_room() if is_crowded else None
        self.seats[token] = room.add_seat(name, token)
        if giving_way:  # only now, as a refused name must close no room
            self._close(giving_way)
        # Draws codes until one is free. A room that has its code already passes at once.
        while not room.code or self.rooms.setdefault(room.code, room) is not room:
            room.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))

    def _abandoned_room(self) -> Room:
        """The longest idle of the rooms with nobody connected. Those of one player go first."""
        rooms = [room for room in self.rooms.values() if not any(s.client for s in room.seats)]
        if not rooms:
            raise LimitError(f"The server is at its limit of {MOST_ROOMS:,} rooms. Try later.")
        return min(rooms, key=lambda room: (len(room.seats) > 1, room.last_active))

    def _close(self, room: Room) -> None:
        for seat in list(room.seats):
            self._remove(seat)

    def _sit(self, client: Client, seat: Seat, now: float) -> None:
        # The seat may still have a connection: another tab's, or a phone's that died silently.
        self._dismiss(seat, "replaced")
        seat.client, self._seated[client] = client, seat
        seat.room.last_active = now
        seat.room.announce(now)

    def _remove(self, seat: Seat) -> None:
        """Gives up a seat. A room closes with its last one."""
        self._dismiss(seat, "gone")
        del self.seats[seat.token]
        seat.room.remove_seat(seat)
        if not seat.room.seats:
            del self.rooms[seat.room.code]

    def _dismiss(self, seat: Seat, message: str) -> None:
        if seat.client:
            seat.client({"message": message})
            del self._seated[seat.client]
            seat.client = None

    def _seat_of(self, client: Client) -> Seat:
        if client not in self._seated:
            raise IllegalError("You are not in a room. Create or join one first.")
        return self._seated[client]
