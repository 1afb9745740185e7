"""A person's replies to the computer's guesses."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from anadrome.guessing.advice.conflicts import ConflictError, Correction
from anadrome.guessing.advice.hints import position_after
from anadrome.guessing.rules.game import Game, Reply, Turn
from anadrome.lexicon.words import Word


@dataclass(frozen=True)
class Hunt:
    """The replies that a person has given so far, which they may take back or put right."""

    game: Game
    turns: tuple[Turn, ...] = ()
    won: bool = False
    """Whether the last guess was their word, by its reply or by their own account."""
    abandoned: bool = False
    """Whether they stand by replies that no word fits."""

    @property
    def conflict(self) -> ConflictError | None:
        """What must be settled before play can go on."""
        try:
            if not (self.won or self.abandoned):
                position_after(self.game, self.turns)
        except ConflictError as error:
            return error
        return None

    @property
    def over(self) -> bool:
        return self.won or self.abandoned or len(self.turns) == self.game.limit

    def after(self, guess: Word, reply: Reply) -> "Hunt":
        return replace(self, turns=(*self.turns, Turn(guess, reply)), won=self.game.wins(reply))

    def undone(self) -> "Hunt":
        return replace(self, turns=self.turns[:-1])

    def corrected(self, corrections: Iterable[Correction]) -> "Hunt":
        changes = {at: Turn(guess, reply) for at, guess, reply in corrections}
        turns = tuple(changes.get(at, turn) for at, turn in enumerate(self.turns))
        wins = [at for at, (_, reply) in enumerate(turns) if self.game.wins(reply)]
        hunt = replace(self, turns=turns)
        return hunt.won_at(wins[0]) if wins else hunt

    def won_at(self, turn: int) -> "Hunt":
        """The hunt, if the guess of this turn, counted from 0, was the word."""
        return replace(self, turns=self.turns[: turn + 1], won=True)

    def given_up(self) -> "Hunt":
        return replace(self, abandoned=True)
