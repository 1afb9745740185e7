"""Boggle in a live room: the server rolls each board, keeps the clock, and judges the words.

A round counts down, is played, and then waits for each player to hand in their list. That wait lets
a phone that was offline when time ran out send the words that it holds. Nobody sees another
player's words until it is over.
"""

import time
from collections import deque
from dataclasses import dataclass
from typing import Literal

from anadrome.boggle.dice import Dice
from anadrome.boggle.game_id import GameId, roll
from anadrome.boggle.games import new_game
from anadrome.boggle.solver import is_on_board
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.words import Word
from anadrome.rooms.frames import Frame, field
from anadrome.rooms.room import Room, Seat
from anadrome.runtime.errors import IllegalError, LimitError, MalformedError, excerpt

MOST_ROUNDS = 10
LONGEST_SECONDS = 600
MOST_WORDS = 2000
"""The most words in one frame."""
COUNTDOWN_SECONDS = 3
HAND_IN_SECONDS = 20

Phase = Literal["countdown", "playing", "handing_in"]


@dataclass
class Round:
    number: int
    """From 1 in each match."""
    game: GameId
    starts: float
    ends: float
    date: int
    """When it starts, in ms since 1970. With the game's ID, it names the round in a history."""
    phase: Phase
    words: dict[Seat, set[Word]]
    """The valid words of each player who has been here during the round."""
    handed_in: set[Seat]


class BoggleRoom(Room):
    game = "boggle"
    most_seats = 16

    def __init__(self, options: Frame) -> None:
        super().__init__()
        self.dice = Dice(field(options, "dice", str, "new"))
        self.seconds = _between_one_and(LONGEST_SECONDS, options, "seconds", 180)
        self.rounds = _between_one_and(MOST_ROUNDS, options, "rounds", 3)
        self.lexicon = load_installed(field(options, "lexicon", str, "enable"))
        self.dice.faces_in(self.lexicon.language)  # refuses a set that the language lacks
        self.round: Round | None = None
        self._has_news = False
        """Lists come in all at once, so the next tick announces them together."""
        self.results: deque[Frame] = deque(maxlen=MOST_ROUNDS)
        """The latest rounds. They outlast their match, for a player who was away at its end."""

    def play(self, seat: Seat, action: str, frame: Frame, now: float) -> None:
        self._advance(now)
        match action:
            case "start":
                self.check_host(seat)
                self._start(now)
            case "words":
                self._take_words(seat, frame, ["playing"])
            case "hand_in":
                self._take_words(seat, frame, ["playing", "handing_in"]).handed_in.add(seat)
                self._has_news = True
            case "stop_waiting":
                self.check_host(seat)
                self._finish(self._round_in(["handing_in"]))
                self.announce(now)
            case _:
                raise MalformedError(f"{excerpt(action)} is not an action.")

    def tick(self, now: float) -> None:
        super().tick(now)
        self._advance(now)
        if self._has_news:
            self.announce(now)

    def announce(self, now: float) -> None:
        self._has_news = False
        if self.round and self.round.phase == "playing":  # whoever is sent the board is playing
            for seat in self.seats:
                if seat.client:
                    self.round.words.setdefault(seat, set())
        super().announce(now)

    def view(self, seat: Seat, now: float) -> Frame:
        return {
            "dice": self.dice,
            "seconds": self.seconds,
            "rounds": self.rounds,
            "lexicon": self.lexicon.name.lower(),
            "round": self.round and self._round_view(self.round, seat, now),
            "results": list(self.results),
        }

    def _round_view(self, current: Round, seat: Seat, now: float) -> Frame:
        view = {"number": current.number, "phase": current.phase, "date": current.date}
        if current.phase == "countdown":  # the ID would give the board away
            return {**view, "left": current.starts - now}
        return {
            **view,
            "left": max(0.0, current.ends - now),
            "id": str(current.game),
            "words": sorted(current.words.get(seat, ())),
            "awaited": [awaited.id for awaited in self._awaited(current)],
        }

    def _advance(self, now: float) -> None:
        """Moves the round to its next phase, if that is due."""
        if not (current := self.round):
            return
        if current.phase == "countdown" and now >= current.starts:
            current.phase = "playing"
        elif current.phase == "playing" and now >= current.ends:
            current.phase = "handing_in"
        elif current.phase == "handing_in" and (
            now >= current.ends + HAND_IN_SECONDS or not self._awaited(current)
        ):
            self._finish(current)
        else:
            return
        self.announce(now)

    def _start(self, now: float) -> None:
        if self.round:
            raise IllegalError("A round is under way.")
        game = new_game(self.dice, lexicon=self.lexicon)
        number = self.results[-1]["number"] % self.rounds + 1 if self.results else 1
        starts = now + COUNTDOWN_SECONDS
        date = round(1000 * (time.time() + COUNTDOWN_SECONDS))
        self.round = Round(
            number, game, starts, starts + self.seconds, date, "countdown", {}, set()
        )
        self.announce(now)

    def _take_words(self, seat: Seat, frame: Frame, phases: list[Phase]) -> Round:
        """Keeps the valid words, and tells the player alone. It is safe to send a word twice."""
        current = self._round_in(phases)
        if field(frame, "date", int) != current.date or seat not in self._awaited(current):
            raise IllegalError("That round is over for you.")
        board, min_length = roll(current.game), current.game.min_length
        words = {board.language.fold(word) for word in _words_in(frame) if word in self.lexicon}
        valid = {word for word in words if len(word) >= min_length and is_on_board(word, board)}
        current.words[seat] |= valid
        if seat.client:
            seat.client({"message": "judged", "valid": sorted(valid)})
        return current

    def _finish(self, current: Round) -> None:
        players = [
            {"id": s.id, "name": s.name, "words": sorted(words), "late": s not in current.handed_in}
            for s, words in current.words.items()
        ]
        named = {"number": current.number, "id": str(current.game), "date": current.date}
        self.results.append({**named, "players": players})
        self.round = None

    def _awaited(self, current: Round) -> list[Seat]:
        """The players who have yet to hand in their words."""
        return [s for s in self.seats if s in current.words and s not in current.handed_in]

    def _round_in(self, phases: list[Phase]) -> Round:
        if self.round is None or self.round.phase not in phases:
            raise IllegalError("This is not the time for that. The round has ended or not begun.")
        return self.round


def _between_one_and(most: int, options: Frame, name: str, usual: int) -> int:
    number = field(options, name, int, usual)
    if not 1 <= number <= most:
        raise LimitError(f"A room's {name} must be from 1 to {most}.")
    return number


def _words_in(frame: Frame) -> list[str]:
    words = field(frame, "words", str).split()
    if len(words) > MOST_WORDS:
        raise LimitError(f"A frame holds at most {MOST_WORDS:,} words.")
    return words
