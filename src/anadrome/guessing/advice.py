"""The best guesses at any position, in a fraction of a second.

They come from an opening table if there is one, from a sample if there are very many candidates,
and otherwise from a search. Every position here must have a candidate.
"""

from dataclasses import replace
from typing import NamedTuple

from anadrome.guessing import openings, sampling
from anadrome.guessing.anagrams import one_of_each
from anadrome.guessing.appraisal import Appraisal, best_first, merit, search_after, search_best
from anadrome.guessing.everyday import everyday_contenders, is_everyday
from anadrome.guessing.position import Position
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word

USUAL_COUNT = 5
_FEW = 12  # with no more candidates than this, a player wants to see the likeliest ones judged


class Advice(NamedTuple):
    guesses: tuple[Appraisal, ...]
    """The best guesses. Among equally good ones, candidates and then common words come first."""
    everyday: Appraisal | None
    """The best everyday word, if the game has weights."""


def advice_for(position: Position, count: int, jobs: int | None) -> Advice:
    position.game._check_rule()
    # A search for fewer might find another best, and then a review would contradict a hint.
    found = {each.word: each for each in best_guesses(position, max(count, USUAL_COUNT), jobs=jobs)}
    if len(position.candidates) <= _FEW or len(found) < count:
        likeliest = position._likeliest_first()
        wanted = [word for word in one_of_each(position, likeliest)[:count] if word not in found]
        # Their anagrams are added only if the list would otherwise be short.
        spare = [word for word in likeliest if word not in found and word not in wanted]
        wanted += spare[: max(0, count - len(found) - len(wanted))]
        found |= {word: appraise(position, word, jobs=jobs) for word in wanted}
    if position.game.weights:
        found |= {each.word: each for each in openings.stored(position)}
        if not any(map(is_everyday, found)):
            # If an exact search ran out of steps on the best guesses, it is not begun again.
            exact = any(each.proven or each.chance < 1 for each in found.values())
            judged = _judge(position, everyday_contenders(position), jobs, exact=exact)
            found |= {each.word: each for each in judged}
    ranked = sorted((found[word] for word in commonest_first(list(found))), key=merit)
    everyday = (each for each in ranked if position.game.weights and is_everyday(each.word))
    return Advice(tuple(ranked[:count]), next(everyday, None))


def best_guesses(position: Position, count: int, *, jobs: int | None = None) -> list[Appraisal]:
    """Up to `count` guesses, best first."""
    stored = openings.stored(position)
    if len(stored) >= count:
        return stored[:count]
    if _is_sampled(position):
        return best_first(sampling.judge(position, sampling.contenders(position, count), jobs))
    found = {each.word: each for each in [*search_best(position, count, jobs=jobs), *stored]}
    return best_first(found.values())[:count]


def appraise(position: Position, guess: Word, *, jobs: int | None = None) -> Appraisal:
    """The figures for any word of the game's length, found in the same way as the best guesses'."""
    equal, chances = guess, position.chances
    if guess in chances and chances[best := one_of_each(position, [guess])[0]] == chances[guess]:
        equal = best  # an anagram, which hints would show instead
    known = [each for each in openings.stored(position) if each.word == equal]
    return replace((known or _judge(position, [equal], jobs))[0], word=guess)


def _judge(
    position: Position, words: list[Word], jobs: int | None, *, exact: bool = True
) -> list[Appraisal]:
    if _is_sampled(position):
        return sampling.judge(position, words, jobs)
    return search_after(position, words, jobs=jobs, exact=exact)


def _is_sampled(position: Position) -> bool:
    # A sample's figures overstate the guesses needed, which is unfair beside an opening table.
    return sampling.is_crowded(position) and not openings.stored(position)
