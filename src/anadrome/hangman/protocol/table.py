"""One or two clients, and the games that they play in turn."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from anadrome.hangman.game import Dealer
from anadrome.hangman.protocol.frames import Frame
from anadrome.runtime.errors import IllegalError

Client = TypeVar("Client", bound=Hashable)
"""Whatever stands for a connection."""
Post = list[tuple[Client, Frame]]
"""Frames to send, in order, each with its receiver."""


class Table(Generic[Client]):
    """A move that it refuses raises an `InputError`, and changes nothing."""

    def __init__(self, dealer: Dealer, *, lives: int, evil: bool) -> None:
        self.players: list[Client] = []
        self.invitation: str | None = None
        """The ID that a partner joins by. A local game has none."""
        self.ticket: str | None = None
        """What the player of a local game may come back by."""
        self.game = dealer.deal(lives=lives, evil=evil)
        self._dealer, self._lives, self._evil = dealer, lives, evil
        self._turn = 0

    def guess_letter(self, client: Client, letter: str) -> Post[Client]:
        self._check_turn(client)
        self.game.guess_letter(letter)
        self._turn ^= 1
        return self.updates()

    def guess_word(self, client: Client, word: str) -> Post[Client]:
        self._check_turn(client)
        if self.game.answer or not self.game.locked_for:  # the protocol ignores a locked guess
            self.game.guess_word(word)
            self._turn ^= 1
        return self.updates()

    def rematch(self) -> Post[Client]:
        if not self.game.answer:
            raise IllegalError("The game is not over yet.")
        self.game = self._dealer.deal(lives=self._lives, evil=self._evil, unlike=self.game.answer)
        self._turn = 0
        return self.updates()

    def updates(self) -> Post[Client]:
        game = self.game
        spelled_out = game.answer and not {*game.answer} <= {*game.guesses}
        update = {
            "message": "update",
            "word": game.pattern,
            "letters": list(game.pattern if spelled_out else game.guesses),
            "lives": game.lives,
            "full": self._is_full(),
            "player": "ab"[self._turn],
            "guess_word_locked": game.locked_for > 0,
        }
        if self._evil:
            update["evil"] = True
        return [(player, update) for player in self.players]

    def _is_full(self) -> bool:
        return self.invitation is None or len(self.players) == 2

    def _check_turn(self, client: Client) -> None:
        if not self._is_full():
            raise IllegalError("Wait for a partner to join.")
        if self.invitation and not self.game.answer and self.players[self._turn] != client:
            raise IllegalError("It is your partner's turn.")
