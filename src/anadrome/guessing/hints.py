"""What is left after some turns, and what to guess next."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log2

from anadrome.guessing.advice import USUAL_COUNT, advice_for
from anadrome.guessing.appraisal import Appraisal, bits_of
from anadrome.guessing.conflicts import conflict_in
from anadrome.guessing.game import Game
from anadrome.guessing.notation import TurnSource
from anadrome.guessing.position import Position
from anadrome.lexicon.common import is_offensive
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError
from anadrome.runtime.progress import task
from anadrome.runtime.threads import thread_count


@dataclass(frozen=True)
class Hint:
    """Advice on a game in progress.

    Attributes:
        remaining: The number of candidates, which is at least 1.
        candidates: The words that may be the secret, likeliest and then commonest first.
        guesses: The best next guesses, best first. There are none once the game is solved. In Jotto
            one word stands for its anagrams, unless that leaves too few guesses.
        most_bits: The most that a guess could tell, if it split the candidates evenly.
        widened: Whether no listed answer fits, so that the candidates are other allowed words.
        solved: Whether the secret, the one candidate, has been guessed already.
        unlisted: The allowed words that also fit, but are not answers, commonest first. Offensive
            words are left out.
        chances: Each candidate's chance of being the secret, if the game has weights and is not
            yet solved.
        everyday: The best guess that is an everyday word, if the game has weights.
    """

    remaining: int
    candidates: tuple[Word, ...]
    guesses: tuple[Appraisal, ...]
    most_bits: float
    widened: bool
    solved: bool
    unlisted: tuple[Word, ...] = ()
    chances: dict[Word, float] | None = None
    everyday: Appraisal | None = None


def hint(
    game: Game,
    turns: Iterable[TurnSource] = (),
    *,
    count: int = USUAL_COUNT,
    jobs: int | None = None,
) -> Hint:
    """The candidates that `turns` leave, and up to `count` best guesses.

    A turn is text like `"crane:BBYBG"`, or a pair like `("glass", 2)`. Colours may also be the
    digits 2, 1 and 0, or pasted squares. One string may hold all the turns. The result does not
    depend on `jobs`. Raises `ConflictError` if no allowed word fits.

    >>> from anadrome.jotto import Jotto
    >>> hint(Jotto(answers=["glare", "lager", "large", "smile"]), ["glare:5"]).candidates
    ('LARGE', 'LAGER')
    """
    if count < 1:
        raise InputError(f"Ask for 1 guess or more, not {count}.")
    jobs = thread_count(jobs)
    position = Position(game, turns)
    if secret := _found_secret(position):
        return Hint(1, (secret,), (), 0.0, widened=secret not in game.answers, solved=True)
    position = widened(position)
    candidates, chances = position._likeliest_first(), position.chances
    with task("Weighing guesses"):
        advice = advice_for(position, count, jobs)
    others = [word for word in position._among(game.guesses).candidates if word not in chances]
    others = [word for word in others if not is_offensive(word)]
    return Hint(
        remaining=len(candidates),
        candidates=candidates,
        guesses=advice.guesses,
        most_bits=most_bits(position),
        widened=candidates[0] not in game.answers,
        solved=False,
        unlisted=commonest_first(others),
        chances={word: chances[word] for word in candidates} if game.weights else None,
        everyday=advice.everyday,
    )


def widened(position: Position) -> Position:
    """The position itself or, if no answer fits it, the same turns among all allowed words.

    Raises `ConflictError` if none of those fits either.
    """
    if not position.candidates:
        position = position._among(position.game.guesses)
    if not position.candidates:
        raise conflict_in(position.game, position.turns)
    return position


def most_bits(position: Position) -> float:
    """The bits that are still unknown, or the most that one reply can carry if that is less."""
    return min(bits_of(position._weights), log2(len(position.game.replies)))


def _found_secret(position: Position) -> Word | None:
    """The guess that was the secret. Either its reply says so, or no other word fits."""
    game, turns = position.game, position.turns
    for guess, reply in reversed(turns):
        if all(game.reply(turn.guess, guess) == turn.reply for turn in turns) and (
            game.wins(reply) or not position._among(game.guesses).candidates
        ):
            return guess
    return None
