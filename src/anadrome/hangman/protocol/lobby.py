"""The server's side of the protocol: frames in, frames out, and who is playing whom."""

from secrets import token_hex
from typing import Generic

from anadrome.hangman.game import Dealer
from anadrome.hangman.protocol.frames import Frame, field, read_frame
from anadrome.hangman.protocol.table import Client, Post, Table
from anadrome.hangman.puzzle import LIVES
from anadrome.runtime.errors import IllegalError, InputError, LimitError, MalformedError, excerpt

MOST_GAMES = 10_000
MOST_KEPT = 1000
LONGEST_TICKET = 64


class Lobby(Generic[Client]):
    """Every game on a server. A frame that it refuses gets an `error` and changes nothing."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.games = 0
        self.seats: dict[Client, Table[Client]] = {}
        self.invitations: dict[str, Table[Client]] = {}
        self.tickets: dict[str, Client] = {}
        """Who is playing under each ticket."""
        self.kept: dict[str, Table[Client]] = {}
        """By ticket, and oldest first: the unfinished games whose players have left."""

    def receive(self, client: Client, text: str | bytes) -> Post[Client]:
        try:
            return self._act(client, read_frame(text))
        except InputError as error:
            return [(client, {"message": "error", "reason": str(error)})]

    def leave(self, client: Client) -> Post[Client]:
        """Clears the client's table, which frees its partner to start another game."""
        table = self.seats.get(client)
        if table is None:
            return []
        self.games -= 1
        self.invitations.pop(table.invitation or "", None)
        players, table.players = table.players, []
        for player in players:
            del self.seats[player]
        if table.ticket:
            self._keep(table.ticket, table)
        return [(player, {"message": "abandoned"}) for player in players if player != client]

    def _act(self, client: Client, frame: Frame) -> Post[Client]:
        match field(frame, "action", str):
            case "guess_letter":
                letter = field(frame, "letter", str)
                return self._table_of(client).guess_letter(client, letter)
            case "guess_word":
                word = field(frame, "word", str)
                return self._table_of(client).guess_word(client, word)
            case "new_game":
                return self._table_of(client).rematch()
            case "create_game":
                return self._create(client, frame)
            case "join_game":
                return self._join(client, field(frame, "game_id", str))
            case "ping":
                return []
            case other:
                raise MalformedError(f"{excerpt(other)} is not an action.")

    def _create(self, client: Client, frame: Frame) -> Post[Client]:
        self._check_free(client)
        kind = field(frame, "game_type", str)
        if kind not in ("local", "remote"):
            raise MalformedError(f"{excerpt(kind)} is not a game_type. Use local or remote.")
        if self.games >= MOST_GAMES:
            raise LimitError(f"The server is at its limit of {MOST_GAMES:,} games. Try later.")
        lives, evil = field(frame, "lives", int, LIVES), field(frame, "evil", bool, False)
        table: Table[Client] = Table(self.dealer, lives=lives, evil=evil)
        if kind == "remote":
            return self._invite(client, table)
        if ticket := field(frame, "ticket", str, ""):
            return self._resume(client, ticket, table)
        return self._seat(client, table)

    def _invite(self, client: Client, table: Table[Client]) -> Post[Client]:
        table.invitation = token_hex(9).upper()
        self.invitations[table.invitation] = table
        waiting = {"message": "wait_for_partner", "game_id": table.invitation}
        return [*self._seat(client, table), (client, waiting)]

    def _join(self, client: Client, invitation: str) -> Post[Client]:
        self._check_free(client)
        table = self.invitations.pop(invitation.upper(), None)
        if table is None:
            return [(client, {"message": "cannot_join_game"})]
        return self._seat(client, table)

    def _resume(self, client: Client, ticket: str, fresh: Table[Client]) -> Post[Client]:
        """Seats the client at the ticket's unfinished game, or else at the fresh one."""
        if len(ticket) > LONGEST_TICKET:
            raise LimitError(f"The ticket is over the limit of {LONGEST_TICKET} characters.")
        ousted: Post[Client] = []
        if ticket in self.tickets:  # a phone's socket may be dead long before we learn of it
            ousted.append((self.tickets[ticket], {"message": "abandoned"}))
            self.leave(self.tickets[ticket])
        table = self.kept.pop(ticket, fresh)
        table.ticket, self.tickets[ticket] = ticket, client
        return [*self._seat(client, table), *ousted]

    def _keep(self, ticket: str, table: Table[Client]) -> None:
        del self.tickets[ticket]
        if not table.game.answer:
            self.kept[ticket] = table
        if len(self.kept) > MOST_KEPT:
            del self.kept[next(iter(self.kept))]

    def _seat(self, client: Client, table: Table[Client]) -> Post[Client]:
        if not table.players:
            self.games += 1
        table.players.append(client)
        self.seats[client] = table
        return table.updates()

    def _table_of(self, client: Client) -> Table[Client]:
        if client not in self.seats:
            raise IllegalError("You are not in a game. Create or join one first.")
        return self.seats[client]

    def _check_free(self, client: Client) -> None:
        if client in self.seats:
            raise IllegalError("You are in a game already.")
