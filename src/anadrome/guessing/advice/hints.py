"""What is left after some turns, and what to guess next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log2

from anadrome.guessing.advice.appraisal import Appraisal, merit
from anadrome.guessing.advice.best_guesses import appraise, best_guesses
from anadrome.guessing.advice.conflicts import conflict_in
from anadrome.guessing.advice.spellings import one_of_each
from anadrome.guessing.rules.game import Game, Turn
from anadrome.guessing.rules.notation import TurnSource, parse_turns
from anadrome.guessing.rules.position import Position
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError
from anadrome.runtime.progress import task
from anadrome.runtime.threads import thread_count

USUAL_COUNT = 5
_FEW = 12  # with no more candidates than this, a player will want the commonest one weighed too


@dataclass(frozen=True)
class Hint:
    """Advice on a game in progress.

    Attributes:
        remaining: The number of candidates, which is at least 1.
        candidates: The words that may be the secret, commonest first.
        guesses: The best next guesses, best first. There are none once the game is solved. In Jotto
            one word stands for its anagrams, unless that leaves too few guesses.
        most_bits: The most that a guess could tell, if it split the candidates evenly.
        widened: Whether no listed answer fits, so that the candidates are other allowed words.
        solved: Whether the secret, the one candidate, has been guessed already.
    """

    remaining: int
    candidates: tuple[Word, ...]
    guesses: tuple[Appraisal, ...]
    most_bits: float
    widened: bool
    solved: bool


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
    played = parse_turns(game, turns)
    if secret := _found_secret(game, played):
        return Hint(1, (secret,), (), 0.0, widened=secret not in game.answers, solved=True)
    position = position_after(game, played)
    candidates = commonest_first(position.candidates)
    widened = candidates[0] not in game.answers
    with task("Weighing guesses"):
        guesses = advised_guesses(position, count, jobs)
    return Hint(len(candidates), candidates, guesses, most_bits(position), widened, solved=False)


def position_after(game: Game, turns: Sequence[Turn]) -> Position:
    """The position among the listed answers or, if none of those fits, among all allowed words."""
    for secrets in (None, game.guesses):
        if (position := Position.of(game, turns, secrets=secrets)).candidates:
            return position
    raise conflict_in(game, turns)


def advised_guesses(position: Position, count: int, jobs: int | None) -> tuple[Appraisal, ...]:
    """The best guesses. Of equally good ones, candidates and then common words come first."""
    # A search for fewer might find another best, and then a review would contradict a hint.
    found = {each.word: each for each in best_guesses(position, max(count, USUAL_COUNT), jobs=jobs)}
    if len(position.candidates) <= _FEW or len(found) < count:
        commonest = commonest_first(position.candidates)
        wanted = [word for word in one_of_each(position, commonest)[:count] if word not in found]
        # Anagrams of those only fill places that would be empty.
        spare = [word for word in commonest if word not in found and word not in wanted]
        wanted += spare[: max(0, count - len(found) - len(wanted))]
        found |= {word: appraise(position, word, jobs=jobs) for word in wanted}
    by_use = (found[word] for word in commonest_first(list(found)))
    return tuple(sorted(by_use, key=merit))[:count]


def most_bits(position: Position) -> float:
    return log2(min(len(position.candidates), len(position.game.replies)))


def _found_secret(game: Game, turns: Sequence[Turn]) -> Word | None:
    """The guess that was the secret: its reply says so, or it is the last word with its letters."""
    for guess, reply in reversed(turns):
        if all(game.reply(turn.guess, guess) == turn.reply for turn in turns) and (
            game.wins(reply) or not Position.of(game, turns, secrets=game.guesses).candidates
        ):
            return guess
    return None
