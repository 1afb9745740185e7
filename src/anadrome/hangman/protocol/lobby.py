"""The server's side of the protocol: frames in, frames out, and who is playing whom."""

from collections.abc import Callable
from secrets import token_hex

from anadrome.hangman.game import Dealer
from anadrome.hangman.protocol.room import Room
from anadrome.hangman.puzzle import LIVES
from anadrome.rooms.frames import Client, Frame, field, read_frame
from anadrome.runtime.errors import IllegalError, InputError, LimitError, MalformedError, excerpt

MOST_GAMES = 10_000
MOST_KEPT = 1000
LONGEST_TICKET = 64


class Lobby:
    """Every game on a server. A frame that it refuses gets an `error` and changes nothing."""

    def __init__(self, dealer: Callable[[], Dealer]) -> None:
        self._dealer = dealer
        self.games = 0
        self.seats: dict[Client, Room] = {}
        self.invitations: dict[str, Room] = {}
        self.tickets: dict[str, Client] = {}
        """Who is playing under each ticket."""
        self.kept: dict[str, Room] = {}
        """By ticket, and oldest first: the unfinished games whose players have left."""

    def receive(self, client: Client, text: str | bytes) -> None:
        try:
            self._act(client, read_frame(text))
        except InputError as error:
            client({"message": "error", "reason": str(error)})

    def leave(self, client: Client) -> None:
        """Closes the client's room. Its partner is told, and may start another game."""
        if (room := self.seats.get(client)) is None:
            return
        self.games -= 1
        self.invitations.pop(room.invitation or "", None)
        clients, room.clients = room.clients, []
        for seated in clients:
            del self.seats[seated]
            if seated != client:
                seated({"message": "abandoned"})
        if room.ticket:
            self._keep(room.ticket, room)

    def _act(self, client: Client, frame: Frame) -> None:
        match field(frame, "action", str):
            case "guess_letter":
                letter = field(frame, "letter", str)
                self._room_of(client).guess_letter(client, letter)
            case "guess_word":
                word = field(frame, "word", str)
                self._room_of(client).guess_word(client, word)
            case "new_game":
                self._room_of(client).rematch()
            case "create_game":
                self._create(client, frame)
            case "join_game":
                self._join(client, field(frame, "game_id", str))
            case "ping":
                pass
            case other:
                raise MalformedError(f"{excerpt(other)} is not an action.")

    def _create(self, client: Client, frame: Frame) -> None:
        self._check_free(client)
        kind = field(frame, "game_type", str)
        if kind not in ("local", "remote"):
            raise MalformedError(f"{excerpt(kind)} is not a game_type. Use local or remote.")
        if self.games >= MOST_GAMES:
            raise LimitError(f"The server is at its limit of {MOST_GAMES:,} games. Try later.")
        lives, evil = field(frame, "lives", int, LIVES), field(frame, "evil", bool, False)
        room = Room(self._dealer(), lives=lives, evil=evil)
        if kind == "remote":
            room.invitation = token_hex(9).upper()
            self.invitations[room.invitation] = room
            self._seat(client, room)
            client({"message": "wait_for_partner", "game_id": room.invitation})
        elif ticket := field(frame, "ticket", str, ""):
            self._resume(client, ticket, room)
        else:
            self._seat(client, room)

    def _join(self, client: Client, invitation: str) -> None:
        self._check_free(client)
        if room := self.invitations.pop(invitation.upper(), None):
            self._seat(client, room)
        else:
            client({"message": "cannot_join_game"})

    def _resume(self, client: Client, ticket: str, fresh: Room) -> None:
        """Seats the client at the ticket's unfinished game, or else at the fresh one."""
        if len(ticket) > LONGEST_TICKET:
            raise LimitError(f"The ticket is over the limit of {LONGEST_TICKET} characters.")
        if ticket in self.tickets:  # the old socket may have died without closing, as on a phone
            self.tickets[ticket]({"message": "abandoned"})
            self.leave(self.tickets[ticket])
        room = self.kept.pop(ticket, fresh)
        room.ticket, self.tickets[ticket] = ticket, client
        self._seat(client, room)

    def _keep(self, ticket: str, room: Room) -> None:
        del self.tickets[ticket]
        if not room.game.answer:
            self.kept[ticket] = room
        if len(self.kept) > MOST_KEPT:
            del self.kept[next(iter(self.kept))]

    def _seat(self, client: Client, room: Room) -> None:
        if not room.clients:
            self.games += 1
        room.clients.append(client)
        self.seats[client] = room
        room.announce()

    def _room_of(self, client: Client) -> Room:
        if client not in self.seats:
            raise IllegalError("You are not in a game. Create or join one first.")
        return self.seats[client]

    def _check_free(self, client: Client) -> None:
        if client in self.seats:
            raise IllegalError("You are in a game already.")
