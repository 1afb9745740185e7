"""The best guesses at any position, in a fraction of a second.

They come from an opening table if there is one, from a sample if there are very many candidates,
and otherwise from a search. Every position here must have a candidate.
"""

from dataclasses import replace

from anadrome.guessing import openings, sampling
from anadrome.guessing.anagrams import one_of_each
from anadrome.guessing.appraisal import Appraisal, best_first, merit, search_after, search_best
from anadrome.guessing.position import Position
from anadrome.lexicon.frequency import commonest_first
from anadrome.lexicon.words import Word

USUAL_COUNT = 5
_FEW = 12  # with no more candidates than this, a player wants to see the commonest ones judged


def advised_guesses(position: Position, count: int, jobs: int | None) -> tuple[Appraisal, ...]:
    """The best guesses. Among equally good ones, candidates and then common words come first."""
    # A search for fewer might find another best, and then a review would contradict a hint.
    found = {each.word: each for each in best_guesses(position, max(count, USUAL_COUNT), jobs=jobs)}
    if len(position.candidates) <= _FEW or len(found) < count:
        commonest = commonest_first(position.candidates)
        wanted = [word for word in one_of_each(position, commonest)[:count] if word not in found]
        # Their anagrams are added only if the list would otherwise be short.
        spare = [word for word in commonest if word not in found and word not in wanted]
        wanted += spare[: max(0, count - len(found) - len(wanted))]
        found |= {word: appraise(position, word, jobs=jobs) for word in wanted}
    by_use = (found[word] for word in commonest_first(list(found)))
    return tuple(sorted(by_use, key=merit))[:count]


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
    [equal] = one_of_each(position, [guess]) if guess in position.candidates else [guess]
    known = [each for each in openings.stored(position) if each.word == equal]
    if not known and _is_sampled(position):
        known = sampling.judge(position, [equal], jobs)
    return replace(known[0] if known else search_after(position, equal, jobs=jobs), word=guess)


def _is_sampled(position: Position) -> bool:
    # A sample's figures read high, so they would be unfair beside an opening table's.
    return sampling.is_crowded(position) and not openings.stored(position)
