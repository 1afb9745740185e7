"""Hangman in a live room, as the app plays it: two friends take turns, and share their lives."""

import time

from anadrome.hangman.game import Dealer, Game
from anadrome.hangman.puzzle import LIVES, check_lives, parse_letters
from anadrome.rooms.frames import Frame, field
from anadrome.rooms.room import Room, Seat
from anadrome.runtime.errors import IllegalError, MalformedError, excerpt


class Round:
    """One word. The players are "a", who starts, and "b". It starts later than `after`."""

    def __init__(self, game: Game, *, evil: bool, after: int) -> None:
        self.game, self.evil = game, evil
        self.start = max(round(1000 * time.time()), after + 1)
        """In ms since 1970. It names the round in a player's record."""
        self.turn = "a"
        self.last: Frame | None = None

    def guess(self, player: str, guess: str) -> None:
        if player != self.turn:
            raise IllegalError("It is your friend's turn.")
        language = self.game.language
        guess = (
            parse_letters(guess, language, "letters") if len(guess) == 1 else language.fold(guess)
        )
        is_letter = len(guess) == 1
        right = self.game.guess_letter(guess) if is_letter else self.game.guess_word(guess)
        kind = "letter" if is_letter else "word"
        self.last = {"by": player, "guess": guess, "kind": kind, "right": right}
        self.turn = "b" if player == "a" else "a"

    def view(self) -> Frame:
        return {
            "start": self.start,
            "pattern": self.game.pattern,
            "guesses": self.game.guesses,
            "lives": self.game.lives,
            "misses": len(self.game.missed),
            "evil": self.evil,
            "turn": self.turn,
            "last": self.last,
            "locked": self.game.locked_for,
        }


class FriendRoom(Room):
    game = "hangman"
    most_seats = 2

    def __init__(self, options: Frame, dealer: Dealer) -> None:
        super().__init__()
        self._dealer = dealer
        self._set_options(options)
        self.round: Round | None = None
        """None while a seat is empty."""
        self.previous: Round | None = None
        """The round before, for a player who was away when it ended."""

    def add_seat(self, name: str, token: str) -> Seat:
        """Nobody is asked for a name here. A seat is named "a" or "b", whichever is free."""
        seat = super().add_seat("b" if self.seats and self.seats[0].name == "a" else "a", token)
        if len(self.seats) == self.most_seats:
            self._deal()
        return seat

    def remove_seat(self, seat: Seat) -> None:
        super().remove_seat(seat)
        self.round, self.previous = None, self.round

    def play(self, seat: Seat, action: str, frame: Frame, now: float) -> None:
        if action == "options":  # they apply from the next word
            self.check_host(seat)
            self._set_options(frame)
        elif action not in ("guess", "rematch"):
            raise MalformedError(f"{excerpt(action)} is not an action.")
        elif self.round is None:
            raise IllegalError("Wait for a friend to join.")
        elif action == "guess":
            self.round.guess(seat.name, field(frame, "guess", str))
        elif self.round.game.answer:
            self._deal()
        else:
            raise IllegalError("The game is not over yet.")
        self.announce(now)

    def view(self, seat: Seat, now: float) -> Frame:
        return {
            "seat": seat.name,
            "language": self._dealer.secrets.language.code,
            "options": {"lives": self.lives, "evil": self.evil},
            "round": self.round and self.round.view(),
            "previous": self.previous and self.previous.view(),
        }

    def _set_options(self, frame: Frame) -> None:
        lives, evil = field(frame, "lives", int, LIVES), field(frame, "evil", bool, False)
        self.lives, self.evil = check_lives(lives), evil

    def _deal(self) -> None:
        last = self.previous = self.round or self.previous
        unlike = last.game.answer if last else None
        game = self._dealer.deal(lives=self.lives, evil=self.evil, unlike=unlike)
        self.round = Round(game, evil=self.evil, after=last.start if last else 0)
