"""What is left after some turns, and what to guess next, in a fraction of a second.

The best guesses come from an opening table if there is one, from a sample if there are very many
candidates, and otherwise from a search. The position given to any of those must have a candidate.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import log2

from anadrome.guessing import openings, sampling
from anadrome.guessing.appraisal import (
    Appraisal,
    best_first,
    bits_of,
    merit,
    search_after,
    search_best,
)
from anadrome.guessing.conflicts import widened
from anadrome.guessing.everyday import everyday_contenders, is_everyday, one_of_each
from anadrome.guessing.game import Game
from anadrome.guessing.notation import TurnSource
from anadrome.guessing.position import Position
from anadrome.lexicon.common import is_offensive
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError
from anadrome.runtime.markup import display, some_of, table, tag
from anadrome.runtime.progress import task
from anadrome.runtime.threads import thread_count

USUAL_COUNT = 5
_FEW = 12  # with no more candidates than this, a player wants to see the likeliest ones judged


@dataclass(frozen=True)
class Hint:
    """What is left of a game in progress, and what to guess next.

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

    def __repr__(self) -> str:
        if self.solved:
            return f"<Hint: solved, {self.candidates[0]}>"
        best = some_of(guess.word for guess in self.guesses)
        return f"<Hint: {self.remaining:,} left ({some_of(self.candidates, 3)}), try {best}>"

    def _repr_html_(self) -> str:
        left = "Solved" if self.solved else f"{self.remaining:,} left"
        rows = [
            (tag("b", one.word), f"{one.bits:.2f}", f"{one.expected:.3f}", one.worst)
            for one in self.guesses
        ]
        guesses = table(("Guess", "Bits", "Expected", "Worst"), rows) if rows else ""
        return display(tag("p", f"{left}: {some_of(self.candidates, 20)}"), guesses)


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
        guesses, everyday = suggest(position, count, jobs)
    others = [word for word in position._among(game.guesses).candidates if word not in chances]
    others = [word for word in others if not is_offensive(word, game.language)]
    return Hint(
        remaining=len(candidates),
        candidates=candidates,
        guesses=tuple(guesses),
        most_bits=most_bits(position),
        widened=candidates[0] not in game.answers,
        solved=False,
        unlisted=commonest_first(others, game.language),
        chances={word: chances[word] for word in candidates} if game.weights else None,
        everyday=everyday,
    )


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


def suggest(
    position: Position, count: int, jobs: int | None
) -> tuple[list[Appraisal], Appraisal | None]:
    """The guesses to show a player and, if the game has weights, the best everyday word.

    Among equally good guesses, candidates and then common words come first.
    """
    game = position.game
    game._check_rule()
    # A search for fewer might find another best, and then a review would contradict a hint.
    found = {each.word: each for each in best_guesses(position, max(count, USUAL_COUNT), jobs=jobs)}
    if len(position.candidates) <= _FEW or len(found) < count:
        likeliest = position._likeliest_first()
        wanted = [word for word in one_of_each(position, likeliest)[:count] if word not in found]
        # Their anagrams are added only if the list would otherwise be short.
        spare = [word for word in likeliest if word not in found and word not in wanted]
        wanted += spare[: max(0, count - len(found) - len(wanted))]
        found |= {word: appraise(position, word, jobs=jobs) for word in wanted}
    if game.weights:
        found |= {each.word: each for each in openings.stored(position)}
        if not any(is_everyday(game, word) for word in found):
            # If an exact search ran out of steps on the best guesses, it is not begun again.
            exact = any(each.proven or each.chance < 1 for each in found.values())
            others = _appraise_all(position, everyday_contenders(position), jobs, exact=exact)
            found |= {each.word: each for each in others}
    ranked = sorted(
        (found[word] for word in commonest_first(list(found), game.language)), key=merit
    )
    everyday = (each for each in ranked if game.weights and is_everyday(game, each.word))
    return ranked[:count], next(everyday, None)


def best_guesses(position: Position, count: int, *, jobs: int | None = None) -> list[Appraisal]:
    """Up to `count` guesses, best first."""
    stored = openings.stored(position)
    if len(stored) >= count:
        return stored[:count]
    if _is_sampled(position):
        return best_first(sampling.appraise(position, sampling.contenders(position, count), jobs))
    found = {each.word: each for each in [*search_best(position, count, jobs=jobs), *stored]}
    return best_first(found.values())[:count]


def appraise(position: Position, guess: Word, *, jobs: int | None = None) -> Appraisal:
    """The figures for any word of the game's length, found in the same way as the best guesses'."""
    equal, chances = guess, position.chances
    if guess in chances and chances[best := one_of_each(position, [guess])[0]] == chances[guess]:
        equal = best  # an anagram, which hints would show instead
    known = [each for each in openings.stored(position) if each.word == equal]
    return replace((known or _appraise_all(position, [equal], jobs))[0], word=guess)


def _appraise_all(
    position: Position, words: list[Word], jobs: int | None, *, exact: bool = True
) -> list[Appraisal]:
    if _is_sampled(position):
        return sampling.appraise(position, words, jobs)
    return search_after(position, words, jobs=jobs, exact=exact)


def _is_sampled(position: Position) -> bool:
    # A sample's figures overstate the guesses needed, which is unfair beside an opening table.
    return sampling.is_crowded(position) and not openings.stored(position)
