"""The computer as a person's opponent: it replies to their guesses, and guesses their secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from anadrome.guessing.conflicts import widened
from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.hints import USUAL_COUNT, suggest
from anadrome.guessing.notation import TurnSource, parse_game_word, parse_guess
from anadrome.guessing.position import Position
from anadrome.guessing.puzzles import fair_secrets
from anadrome.lexicon.common import is_offensive, is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError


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
            secret = played._secret_for(guess)
            turn = Turn(guess, self.game.reply(guess, secret))
            played = replace(played, secret=secret, turns=(*played.turns, turn))
        return played

    def _secret_for(self, guess: Word) -> Word:
        return self.secret


class EvilRound(Round):
    """A round with no limit, whose secret dodges. `secret` is the likeliest word that is left."""

    @classmethod
    def of(cls, game: Game, secret: Word) -> "EvilRound":
        polite = tuple(word for word in game.answers if not is_offensive(word, game.language))
        return cls(game._with(limit=None, answers=polite or game.answers), secret)

    def _secret_for(self, guess: Word) -> Word:
        position = Position(self.game, self.turns)
        left = position.after(guess, evil_reply(position, guess))._likeliest_first()
        return left[0] if left else guess


def evil_reply(position: Position, guess: str) -> Reply:
    """The reply of a secret that dodges, as in Absurdle: the one that leaves the most candidates.

    Weights do not count. Of equal parts, it keeps the one whose reply is first in `Game.replies`.
    The guess wins only if it is the last candidate.

    >>> from anadrome.wordle import Wordle
    >>> evil_reply(Position(Wordle(lexicon=["batch", "crane", "match"])), "crane")
    'YBYBB'
    """
    guess = parse_game_word(position.game, guess)
    parts = position._with(word for word in position.candidates if word != guess).partition(guess)
    win = position.game.reply(guess, guess)
    return max(parts, key=lambda reply: len(parts[reply]), default=win)


class Strength(StrEnum):
    """How well the computer guesses."""

    CASUAL = "casual"
    """Tries everyday words that fit its last two replies."""
    KEEN = "keen"
    """Tries everyday words that fit its last three replies."""
    EXPERT = "expert"
    """Plays the best guess that it can find."""


# How many replies each remembers, and the turn from which it remembers them all.
_MEMORY = {Strength.CASUAL: (2, 13), Strength.KEEN: (3, 10)}


def computer_guess(
    game: Game, turns: Iterable[TurnSource], strength: Strength, seed: int, jobs: int | None = None
) -> tuple[Word, int]:
    """The computer's next guess, and the number of candidates. Equal arguments give equal guesses.

    Raises `ConflictError` if no word fits, even where a forgetful player would not have noticed.
    """
    position = widened(Position(game, turns))
    if strength is Strength.EXPERT:
        return _expert_guess(position, jobs), len(position.candidates)
    memory, full_from = _MEMORY[strength]
    remembered = position.turns[-memory:] if len(position.turns) < full_from else position.turns
    ideas = _everyday_ideas(position, remembered)
    return Random(f"{seed} {len(position.turns)}").choice(ideas), len(position.candidates)


def _expert_guess(position: Position, jobs: int | None) -> Word:
    """People pick everyday words, so it seeks those first, unless there are weights or a limit."""
    game = position.game
    everyday = position._among(fair_secrets(game))
    sought = everyday if everyday.candidates and not (game.limit or game.weights) else position
    guesses, _ = suggest(sought, USUAL_COUNT, jobs)
    return _politest(game, [guess.word for guess in guesses])


def _politest(game: Game, words: Sequence[Word]) -> Word:
    """The first word that gives no offence, unless they all do."""
    return min(words, key=lambda word: is_unfit(word, game.language))


def _everyday_ideas(position: Position, remembered: Sequence[Turn]) -> Sequence[Word]:
    """Untried everyday words that fit the remembered turns, or else the commonest candidate."""
    game = position.game
    fitting = Position(game, remembered)._among(fair_secrets(game)).candidates
    allowed = set(position.legal).difference(guess for guess, _ in position.turns)
    ideas = [word for word in fitting if word in allowed]
    return ideas or [_politest(game, commonest_first(position.candidates, game.language))]
