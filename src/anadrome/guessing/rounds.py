"""Playing: a round against a hidden secret, and the computer as a guesser."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from anadrome.guessing.game import Game, Turn
from anadrome.guessing.hints import advised_guesses, commonest_first, position_after
from anadrome.guessing.position import Position
from anadrome.guessing.puzzles import fair_secrets
from anadrome.guessing.typed import TurnSource, parse_turns
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError

_MEMORY = 3  # the replies that a casual player keeps in mind
_PATIENCE = 10  # the turns before a casual player goes back over them all


@dataclass(frozen=True)
class Round:
    """One player's hunt for one secret."""

    game: Game
    secret: Word
    turns: tuple[Turn, ...] = ()

    @property
    def won(self) -> bool:
        return any(turn.guess == self.secret for turn in self.turns)

    @property
    def over(self) -> bool:
        return self.won or len(self.turns) == self.game.limit

    def after(self, *guesses: str) -> "Round":
        """The round after more guesses. Raises `IllegalError` for one that the rules forbid."""
        played = self
        for typed in guesses:
            if played.over:
                raise IllegalError("This game is over. Start another.")
            guess = self.game.parse_guess(typed, played.turns)
            turn = Turn(guess, self.game.reply(guess, self.secret))
            played = replace(played, turns=(*played.turns, turn))
        return played


class Strength(StrEnum):
    """How well the computer guesses."""

    CASUAL = "casual"
    """Tries everyday words that fit its last few replies."""
    KEEN = "keen"
    """Tries everyday words that fit every reply."""
    EXPERT = "expert"
    """Plays the best guess that it can find."""


def computer_guess(
    game: Game, turns: Iterable[TurnSource], strength: Strength, seed: int = 0
) -> tuple[Word, int]:
    """The computer's next guess, and the number of candidates. Equal arguments give equal guesses.

    Raises `ConflictError` if no word fits, even where a casual player would not have noticed.
    """
    position = position_after(game, parse_turns(game, turns))
    if strength is Strength.EXPERT:
        return advised_guesses(position, 1)[0].word, len(position.candidates)
    forgetful = strength is Strength.CASUAL and len(position.turns) < _PATIENCE
    ideas = _everyday_ideas(position, position.turns[-_MEMORY:] if forgetful else position.turns)
    guess = Random(f"{seed} {len(position.turns)}").choice(ideas)
    return guess, len(position.candidates)


def _everyday_ideas(position: Position, remembered: Sequence[Turn]) -> Sequence[Word]:
    """Fresh, legal, everyday words that fit what is remembered; else the commonest candidate."""
    game = position.game
    fitting = Position.of(game, remembered, secrets=fair_secrets(game)).candidates
    allowed = set(position.legal).difference(guess for guess, _ in position.turns)
    return [word for word in fitting if word in allowed] or commonest_first(position.candidates)[:1]
