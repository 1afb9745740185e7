"""The server's side of the protocol: frames in, frames out, and who is playing whom."""

from collections.abc import Hashable
from dataclasses import dataclass
from secrets import token_hex
from typing import Generic, TypeVar

from anadrome.hangman.game import Dealer, Game
from anadrome.hangman.protocol.frames import Frame, field, read_frame
from anadrome.hangman.puzzle import LIVES
from anadrome.runtime.errors import IllegalError, InputError, LimitError, MalformedError, excerpt

Client = TypeVar("Client", bound=Hashable)
"""Whatever stands for a connection."""
Post = list[tuple[Client, Frame]]
"""Frames to send, in order, each with its receiver."""

MOST_GAMES = 10_000


@dataclass
class Table(Generic[Client]):
    """One or two clients, and the game that they share."""

    players: list[Client]
    game: Game
    lives: int
    evil: bool
    invitation: str | None
    """The ID that a partner joins by. A local game has none."""
    turn: int = 0

    @property
    def full(self) -> bool:
        return self.invitation is None or len(self.players) == 2

    def check_turn(self, client: Client) -> None:
        if not self.full:
            raise IllegalError("Wait for a partner to join.")
        if self.invitation and not self.game.answer and self.players[self.turn] != client:
            raise IllegalError("It is your partner's turn.")

    def updates(self) -> Post[Client]:
        game = self.game
        spelled_out = game.answer and not {*game.answer} <= {*game.guesses}
        update = {
            "message": "update",
            "word": game.pattern,
            "letters": list(game.pattern if spelled_out else game.guesses),
            "lives": game.lives,
            "full": self.full,
            "player": "ab"[self.turn],
            "guess_word_locked": game.locked_for > 0,
        }
        if self.evil:
            update["evil"] = True
        return [(player, update) for player in self.players]


class Lobby(Generic[Client]):
    """Every game on a server. A frame that it refuses gets an `error` and changes nothing."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.games = 0
        self.seats: dict[Client, Table[Client]] = {}
        self.invitations: dict[str, Table[Client]] = {}

    def receive(self, client: Client, text: str | bytes) -> Post[Client]:
        try:
            return self._act(client, read_frame(text))
        except InputError as error:
            return [(client, {"message": "error", "reason": str(error)})]

    def leave(self, client: Client) -> Post[Client]:
        """Forgets the client's game, which frees its partner to start another."""
        table = self.seats.get(client)
        if table is None:
            return []
        self.games -= 1
        self.invitations.pop(table.invitation or "", None)
        for player in table.players:
            del self.seats[player]
        return [(player, {"message": "abandoned"}) for player in table.players if player != client]

    def _act(self, client: Client, frame: Frame) -> Post[Client]:
        match field(frame, "action", str):
            case "guess_letter":
                return self._guess_letter(client, field(frame, "letter", str))
            case "guess_word":
                return self._guess_word(client, field(frame, "word", str))
            case "new_game":
                return self._rematch(self._table_of(client))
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
        invitation = token_hex(9).upper() if kind == "remote" else None
        table = Table([client], self.dealer.deal(lives=lives, evil=evil), lives, evil, invitation)
        self.games += 1
        self.seats[client] = table
        if invitation is None:
            return table.updates()
        self.invitations[invitation] = table
        return [*table.updates(), (client, {"message": "wait_for_partner", "game_id": invitation})]

    def _join(self, client: Client, invitation: str) -> Post[Client]:
        self._check_free(client)
        table = self.invitations.pop(invitation.upper(), None)
        if table is None:
            return [(client, {"message": "cannot_join_game"})]
        table.players.append(client)
        self.seats[client] = table
        return table.updates()

    def _guess_letter(self, client: Client, letter: str) -> Post[Client]:
        table = self._table_of(client)
        table.check_turn(client)
        table.game.guess_letter(letter)
        table.turn ^= 1
        return table.updates()

    def _guess_word(self, client: Client, word: str) -> Post[Client]:
        table = self._table_of(client)
        table.check_turn(client)
        if table.game.answer or not table.game.locked_for:
            table.game.guess_word(word)
            table.turn ^= 1
        return table.updates()

    def _rematch(self, table: Table[Client]) -> Post[Client]:
        if not table.game.answer:
            raise IllegalError("The game is not over yet.")
        table.game = self.dealer.deal(lives=table.lives, evil=table.evil, unlike=table.game.answer)
        table.turn = 0
        return table.updates()

    def _table_of(self, client: Client) -> Table[Client]:
        if client not in self.seats:
            raise IllegalError("You are not in a game. Create or join one first.")
        return self.seats[client]

    def _check_free(self, client: Client) -> None:
        if client in self.seats:
            raise IllegalError("You are in a game already.")
