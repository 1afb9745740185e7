"""A game in progress, as its guesser sees it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from anadrome.guessing.rules.game import Game, Turn
from anadrome.guessing.rules.replies import holders, partition, places_of
from anadrome.lexicon.words import Word


@dataclass(frozen=True)
class Position:
    """The turns so far, and the secrets that they leave possible."""

    game: Game
    turns: tuple[Turn, ...]
    candidates: tuple[Word, ...]

    @classmethod
    def of(
        cls, game: Game, turns: Iterable[Turn] = (), *, secrets: Iterable[Word] | None = None
    ) -> "Position":
        """The position after these turns, if the secret is one of `secrets` (the answers)."""
        position = cls(game, (), game.answers if secrets is None else tuple(sorted(set(secrets))))
        for turn in turns:
            position = position.after(turn)
        return position

    def after(self, turn: Turn) -> "Position":
        """The next position. Unless the reply shows a win, the guess was not the secret."""
        part = partition(self.game, turn.guess, self.candidates).get(turn.reply, [])
        if turn.guess in part and not self.game.wins(turn.reply):
            part.remove(turn.guess)
        return Position(self.game, (*self.turns, turn), tuple(part))

    @property
    def left(self) -> int | None:
        """The guesses that remain under the limit, or None if there is no limit."""
        return None if self.game.limit is None else max(0, self.game.limit - len(self.turns))

    @cached_property
    def legal(self) -> tuple[Word, ...]:
        """The listed words that may be guessed now."""
        game = self.game
        if not (demands := game._demands(self.turns)):
            return game.guesses
        held = holders(demands, places_of(game.guesses, game.length), game.length)
        return tuple(compress(game.guesses, np.logical_and.reduce(held).tolist()))
