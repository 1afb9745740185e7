"""The state of a game between a person and the computer. Either may guess, or both in turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from anadrome.guessing.conflicts import ConflictError, Correction
from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.hints import widened
from anadrome.guessing.notation import parse_guess
from anadrome.guessing.position import Position
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError

Side = Literal["person", "computer"]


@dataclass(frozen=True)
class Round:
    """A person's guesses at a secret that the computer holds."""

    game: Game
    secret: Word
    turns: tuple[Turn, ...] = ()

    @property
    def won(self) -> bool:
        return any(turn.guess == self.secret for turn in self.turns)

    @property
    def over(self) -> bool:
        return self.won or len(self.turns) == self.game.limit

    @property
    def marks(self) -> dict[str, str]:
        """The best colour that each letter has earned. In Jotto, a reply of 0 makes them all B."""
        earned: set[tuple[str, str]] = set()
        for guess, reply in self.turns:
            if isinstance(reply, str) or reply == 0:
                earned.update(zip(guess, str(reply or "B" * len(guess)), strict=True))
        return {letter: best for best in "BYG" for letter, colour in earned if colour == best}

    def after(self, *guesses: str) -> "Round":
        """The round after more guesses. Raises `IllegalError` for one that the rules forbid."""
        played = self
        for typed in guesses:
            if played.over:
                raise IllegalError("This game is over. Start another.")
            guess = parse_guess(self.game, typed, played.turns)
            turn = Turn(guess, self.game.reply(guess, self.secret))
            played = replace(played, turns=(*played.turns, turn))
        return played


@dataclass(frozen=True)
class ComputerRound:
    """The computer's guesses at a person's secret. The person may undo or correct their replies."""

    game: Game
    turns: tuple[Turn, ...] = ()
    won: bool = False
    """Whether the last guess was the secret. Its reply may show that, or the person may say so."""
    abandoned: bool = False
    """Whether the person insists on replies that no word fits."""

    @property
    def conflict(self) -> ConflictError | None:
        """The conflict between replies that must be settled before play can go on, if any."""
        try:
            if not (self.won or self.abandoned):
                widened(Position(self.game, self.turns))
        except ConflictError as error:
            return error
        return None

    @property
    def over(self) -> bool:
        return self.won or self.abandoned or len(self.turns) == self.game.limit

    def after(self, guess: Word, reply: Reply) -> "ComputerRound":
        return replace(self, turns=(*self.turns, Turn(guess, reply)), won=self.game.wins(reply))

    def corrected(self, corrections: Iterable[Correction]) -> "ComputerRound":
        changes = {at: Turn(guess, reply) for at, guess, reply in corrections}
        turns = tuple(changes.get(at, turn) for at, turn in enumerate(self.turns))
        wins = [at for at, (_, reply) in enumerate(turns) if self.game.wins(reply)]
        corrected = replace(self, turns=turns)
        return corrected.won_at(wins[0]) if wins else corrected

    def won_at(self, turn: int) -> "ComputerRound":
        """The round, if the guess of this turn, counted from 0, was the secret."""
        return replace(self, turns=self.turns[: turn + 1], won=True)


def winner(person: Round, computer: ComputerRound) -> Side | None:
    """In a duel, the first to find the other's word."""
    return "person" if person.won else "computer" if computer.won else None


def to_move(person: Round, computer: ComputerRound) -> Side | None:
    """Whose turn it is in a duel, or None once it is over. The person goes first."""
    if winner(person, computer) or (person.over and computer.over):
        return None
    is_behind = len(person.turns) <= len(computer.turns)
    return "person" if computer.over or (is_behind and not person.over) else "computer"
