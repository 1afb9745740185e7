"""The computer's guesses at a secret that only a person knows."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random

from anadrome.guessing.game import Game, Turn
from anadrome.guessing.hints import USUAL_COUNT, advice_for, widened
from anadrome.guessing.notation import TurnSource
from anadrome.guessing.position import Position
from anadrome.guessing.puzzles import fair_secrets
from anadrome.lexicon.common import is_unfit
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word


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
    return _politest(game, [guess.word for guess in advice_for(sought, USUAL_COUNT, jobs).guesses])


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
