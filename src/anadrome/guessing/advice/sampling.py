"""Judging guesses among so many candidates that a whole reply table is too slow.

A sample of the candidates picks out the contenders. The parts that one leaves are then played
greedily, a batch at a time, on a small table of the batch's own words and a few others. So the
figures are still those of real play on every candidate, though of slightly weaker play.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from anadrome.guessing.advice.appraisal import Appraisal, Playout, appraisal_of, bits_of
from anadrome.guessing.advice.playouts import play_out_greedily
from anadrome.guessing.advice.spellings import one_of_each
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import partition, reply_codes
from anadrome.guessing.search.searcher import Searcher
from anadrome.guessing.search.stopping import Meter
from anadrome.guessing.search.styles import Measure, advice_style, has_few_replies, style_of
from anadrome.guessing.search.tables import ReplyTable
from anadrome.lexicon.words import Word
from anadrome.runtime.stopping import stop_flag
from anadrome.runtime.threads import map_threads

_CROWD = 2000  # candidates, where replies are few
_MOST_CELLS = 80_000_000  # in a whole table: about a second's work
_SAMPLE = 1000  # candidates, to pick the contenders
_SPARE = 24  # contenders beyond those asked for, since a sample misjudges a little
_BATCH = 500  # candidates: small parts share a table until it has so many
_PROBES = 1000  # the guesses that a batch may use besides its own words


def is_crowded(position: Position) -> bool:
    """Keeping to a limit may need any guess, so a game that has one holds out for longer."""
    game, size = position.game, len(position.candidates)
    if has_few_replies(game) and game.limit is None and size > _CROWD:
        return True
    return size > _SAMPLE and size * len(position.legal) > _MOST_CELLS


def contenders(position: Position, count: int) -> list[Word]:
    """The guesses of most bits, of those that do well on a sample."""
    game, candidates = position.game, position.candidates
    sample = _spread(candidates, _SAMPLE)
    table = ReplyTable.of(game, sample, candidates if position.left == 1 else position.legal)
    style = style_of(2 * count + _SPARE, Measure.ENTROPY, len(sample))
    hopefuls = one_of_each(position, Searcher(table, style, Meter()).promising())
    bits = [bits_of(np.bincount(codes)) for codes in reply_codes(game, candidates, hopefuls).T]
    return [hopefuls[at] for at in np.argsort(-np.round(bits, 9), kind="stable")[:count]]


def judge(position: Position, words: Sequence[Word], jobs: int | None) -> list[Appraisal]:
    game, probes = position.game, _spread(position.legal, _PROBES)

    def play(task: tuple[Word, list[Word]]) -> list[Playout]:
        word, batch = task
        table, style = ReplyTable.of(game, batch, probes), advice_style(game, 1, len(batch))
        return play_out_greedily(table, style, word, position.left, stop)

    tasks = [(word, batch) for word in words for batch in _batches(position, word)]
    tasks.sort(key=lambda task: -len(task[1]))  # so that the cores end together
    parts: dict[Word, list[Playout]] = {word: [] for word in words}
    with stop_flag() as stop:
        for (word, _), playouts in zip(tasks, map_threads(play, tasks, jobs), strict=True):
            parts[word] += playouts
    return [appraisal_of(position, word, parts[word]) for word in words]


def _batches(position: Position, guess: Word) -> Iterator[list[Word]]:
    """The candidates that a guess leaves, in lists that each hold whole parts."""
    batch: list[Word] = []
    for part in sorted(partition(position.game, guess, position.candidates).values(), key=len):
        if batch and len(batch) + len(part) > _BATCH:
            yield batch
            batch = []
        batch += [word for word in part if word != guess]
    if batch:
        yield batch


def _spread(words: Sequence[Word], count: int) -> Sequence[Word]:
    """At most so many, evenly spaced."""
    return words[:: -(-len(words) // count) or 1]
