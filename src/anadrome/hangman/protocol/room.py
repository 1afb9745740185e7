"""A room: one or two clients, who take turns at a game and may then play another."""

from anadrome.hangman.game import Dealer
from anadrome.rooms.frames import Client
from anadrome.runtime.errors import IllegalError


class Room:
    """Each move sends its frames. A refused one raises `InputError` instead."""

    def __init__(self, dealer: Dealer, *, lives: int, evil: bool) -> None:
        self.clients: list[Client] = []
        self.invitation: str | None = None
        """The ID that a partner joins by. A local game has none."""
        self.ticket: str | None = None
        """The ID that a local game's client gives to resume it after a disconnection."""
        self.game = dealer.deal(lives=lives, evil=evil)
        self._dealer, self._lives, self._evil = dealer, lives, evil
        self._turn = 0

    def guess_letter(self, client: Client, letter: str) -> None:
        self._check_turn(client)
        self.game.guess_letter(letter)
        self._turn ^= 1
        self.announce()

    def guess_word(self, client: Client, word: str) -> None:
        self._check_turn(client)
        if self.game.answer or not self.game.locked_for:  # the protocol ignores a locked guess
            self.game.guess_word(word)
            self._turn ^= 1
        self.announce()

    def rematch(self) -> None:
        if not self.game.answer:
            raise IllegalError("The game is not over yet.")
        self.game = self._dealer.deal(lives=self._lives, evil=self._evil, unlike=self.game.answer)
        self._turn = 0
        self.announce()

    def announce(self) -> None:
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
        for seated in self.clients:
            seated(update)

    def _is_full(self) -> bool:
        return self.invitation is None or len(self.clients) == 2

    def _check_turn(self, client: Client) -> None:
        if not self._is_full():
            raise IllegalError("Wait for a partner to join.")
        if self.invitation and not self.game.answer and self.clients[self._turn] != client:
            raise IllegalError("It is your partner's turn.")
