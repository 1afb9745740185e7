"""The server's side of the protocol: frames in, frames out, and who is playing whom."""

from secrets import token_hex
from typing import Generic

from anadrome.hangman.game import Dealer
from anadrome.hangman.protocol.room import Client, Outbox, Room
from anadrome.hangman.puzzle import LIVES
from anadrome.rooms.frames import Frame, field, read_frame
from anadrome.runtime.errors import IllegalError, InputError, LimitError, MalformedError, excerpt

MOST_GAMES = 10_000
MOST_KEPT = 1000
LONGEST_TICKET = 64


class Lobby(Generic[Client]):
    """Every game on a server. A frame that it refuses gets an `error` and changes nothing."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.games = 0
        self.seats: dict[Client, Room[Client]] = {}
        self.invitations: dict[str, Room[Client]] = {}
        self.tickets: dict[str, Client] = {}
        """Who is playing under each ticket."""
        self.kept: dict[str, Room[Client]] = {}
        """By ticket, and oldest first: the unfinished games whose players have left."""

    def receive(self, client: Client, text: str | bytes) -> Outbox[Client]:
        try:
            return self._act(client, read_frame(text))
        except InputError as error:
            return [(client, {"message": "error", "reason": str(error)})]

    def leave(self, client: Client) -> Outbox[Client]:
        """Closes the client's room. Its partner is told, and may start another game."""
        room = self.seats.get(client)
        if room is None:
            return []
        self.games -= 1
        self.invitations.pop(room.invitation or "", None)
        clients, room.clients = room.clients, []
        for seated in clients:
            del self.seats[seated]
        if room.ticket:
            self._keep(room.ticket, room)
        return [(seated, {"message": "abandoned"}) for seated in clients if seated != client]

    def _act(self, client: Client, frame: Frame) -> Outbox[Client]:
        match field(frame, "action", str):
            case "guess_letter":
                letter = field(frame, "letter", str)
                return self._room_of(client).guess_letter(client, letter)
            case "guess_word":
                word = field(frame, "word", str)
                return self._room_of(client).guess_word(client, word)
            case "new_game":
                return self._room_of(client).rematch()
            case "create_game":
                return self._create(client, frame)
            case "join_game":
                return self._join(client, field(frame, "game_id", str))
            case "ping":
                return []
            case other:
                raise MalformedError(f"{excerpt(other)} is not an action.")

    def _create(self, client: Client, frame: Frame) -> Outbox[Client]:
        self._check_free(client)
        kind = field(frame, "game_type", str)
        if kind not in ("local", "remote"):
            raise MalformedError(f"{excerpt(kind)} is not a game_type. Use local or remote.")
        if self.games >= MOST_GAMES:
            raise LimitError(f"The server is at its limit of {MOST_GAMES:,} games. Try later.")
        lives, evil = field(frame, "lives", int, LIVES), field(frame, "evil", bool, False)
        room: Room[Client] = Room(self.dealer, lives=lives, evil=evil)
        if kind == "remote":
            return self._invite(client, room)
        if ticket := field(frame, "ticket", str, ""):
            return self._resume(client, ticket, room)
        return self._seat(client, room)

    def _invite(self, client: Client, room: Room[Client]) -> Outbox[Client]:
        room.invitation = token_hex(9).upper()
        self.invitations[room.invitation] = room
        waiting = {"message": "wait_for_partner", "game_id": room.invitation}
        return [*self._seat(client, room), (client, waiting)]

    def _join(self, client: Client, invitation: str) -> Outbox[Client]:
        self._check_free(client)
        room = self.invitations.pop(invitation.upper(), None)
        if room is None:
            return [(client, {"message": "cannot_join_game"})]
        return self._seat(client, room)

    def _resume(self, client: Client, ticket: str, fresh: Room[Client]) -> Outbox[Client]:
        """Seats the client at the ticket's unfinished game, or else at the fresh one."""
        if len(ticket) > LONGEST_TICKET:
            raise LimitError(f"The ticket is over the limit of {LONGEST_TICKET} characters.")
        replaced: Outbox[Client] = []
        if ticket in self.tickets:  # the old socket may have died without closing, as on a phone
            replaced.append((self.tickets[ticket], {"message": "abandoned"}))
            self.leave(self.tickets[ticket])
        room = self.kept.pop(ticket, fresh)
        room.ticket, self.tickets[ticket] = ticket, client
        return [*self._seat(client, room), *replaced]

    def _keep(self, ticket: str, room: Room[Client]) -> None:
        del self.tickets[ticket]
        if not room.game.answer:
            self.kept[ticket] = room
        if len(self.kept) > MOST_KEPT:
            del self.kept[next(iter(self.kept))]

    def _seat(self, client: Client, room: Room[Client]) -> Outbox[Client]:
        if not room.clients:
            self.games += 1
        room.clients.append(client)
        self.seats[client] = room
        return room.updates()

    def _room_of(self, client: Client) -> Room[Client]:
        if client not in self.seats:
            raise IllegalError("You are not in a game. Create or join one first.")
        return self.seats[client]

    def _check_free(self, client: Client) -> None:
        if client in self.seats:
            raise IllegalError("You are in a game already.")
