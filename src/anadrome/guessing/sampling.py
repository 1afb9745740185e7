"""Appraising guesses when there are so many candidates that a whole reply table is too slow.

A sample of the candidates picks the guesses to appraise. Each guess's parts are then played
greedily, using only their own words and a thousand others. So every candidate is still played to
its end, but by a slightly weaker player.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from anadrome.guessing.appraisal import Appraisal, appraisal_of, bits_of
from anadrome.guessing.everyday import one_of_each
from anadrome.guessing.position import Measure, Position
from anadrome.guessing.replies import reply_codes
from anadrome.guessing.search.effort import Effort, interruptibly
from anadrome.guessing.search.search import Search
from anadrome.guessing.search.solver import Lengths
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import stop_flag
from anadrome.runtime.threads import map_threads

_CROWD = 2000  # candidates, in a game with few replies
_MOST_CELLS = 80_000_000  # in a whole table: about a second's work
_SAMPLE = 1000  # candidates
_SPARE = 24  # more guesses are taken from the sample than are wanted, since it misjudges a little
_BATCH = 500  # small parts share a table until it has this many candidates
_PROBES = 1000  # the guesses that a batch may use besides its own words


def is_crowded(position: Position) -> bool:
    """Whether to sample. A game with a limit samples later, as it may need some rare guess."""
    game, size = position.game, len(position.candidates)
    if game._has_few_replies and game.limit is None and size > _CROWD:
        return True
    return size > _SAMPLE and size * len(position.legal) > _MOST_CELLS


def contenders(position: Position, count: int) -> list[Word]:
    """The guesses with the most bits, among those that do best on a sample."""
    game, candidates = position.game, position.candidates
    sample = position._with(_spread(candidates, _SAMPLE))
    guesses = candidates if position.left == 1 else position.legal
    search = Search(sample, measure=Measure.ENTROPY, guesses=guesses)
    words = one_of_each(position, interruptibly(lambda: search.promising(2 * count + _SPARE)))
    codes = reply_codes(game, candidates, words)
    bits = [bits_of(np.bincount(each, position._weights)) for each in codes.T]
    return [words[at] for at in np.argsort(-np.round(bits, 9), kind="stable")[:count]]


def appraise(position: Position, words: Sequence[Word], jobs: int | None) -> list[Appraisal]:
    probes = _spread(position.legal, _PROBES)

    def play(task: tuple[Word, list[Word]]) -> list[Lengths]:
        word, batch = task
        search = Search(position._with(batch), effort=Effort(stop=stop), guesses=probes)
        return search.play_out(word)

    tasks = [(word, batch) for word in words for batch in _batches(position, word)]
    tasks.sort(key=lambda task: -len(task[1]))  # so that the cores end together
    parts: dict[Word, list[Lengths]] = {word: [] for word in words}
    with stop_flag() as stop:
        for (word, _), played in zip(tasks, map_threads(play, tasks, jobs), strict=True):
            parts[word] += played
    return [appraisal_of(position, word, parts[word]) for word in words]


def _batches(position: Position, guess: Word) -> Iterator[list[Word]]:
    """The candidates that a guess leaves, in lists that each hold whole parts."""
    batch: list[Word] = []
    for part in sorted(position.partition(guess).values(), key=len):
        if batch and len(batch) + len(part) > _BATCH:
            yield batch
            batch = []
        batch += [word for word in part if word != guess]
    if batch:
        yield batch


def _spread(words: Sequence[Word], count: int) -> Sequence[Word]:
    """At most `count` of the words, evenly spaced."""
    return words[:: -(-len(words) // count) or 1]
