"""A person's guesses at a secret that the computer holds."""

from dataclasses import dataclass, replace

from anadrome.guessing.rules.game import Game, Turn
from anadrome.guessing.rules.notation import parse_guess
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError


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
