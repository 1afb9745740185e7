"""Judging Jotto guesses among thousands of candidates, where a whole reply table is too slow.

A sample of the candidates picks out the contenders. Each part that one leaves is then played
greedily on a small table of its own words and a few others. So the figures are still those of
real play on every candidate, though of slightly weaker play.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from anadrome.guessing.advice.appraisal import Appraisal, appraisal_of, bits_of
from anadrome.guessing.rules.game import Game
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import partition, reply_codes
from anadrome.guessing.search.searcher import Searcher
from anadrome.guessing.search.stopping import Meter
from anadrome.guessing.search.styles import Measure, has_few_replies, style_of
from anadrome.guessing.search.tables import ReplyTable
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.words import Word
from anadrome.runtime.threads import map_threads

_CROWD = 2000  # candidates
_SAMPLE = 1000  # of them, to pick the contenders
_SPARE = 24  # contenders beyond those asked for, since a sample misjudges a little
_PROBES = 1000  # the guesses that a part may use besides its own words

Words = tuple[Word, ...]


def is_crowded(position: Position) -> bool:
    """Keeping to a limit may need any guess, so a game that has one is never judged this way."""
    game = position.game
    return has_few_replies(game) and game.limit is None and len(position.candidates) > _CROWD


def contenders(position: Position, count: int) -> list[Word]:
    """The guesses of most bits, of those that do well on a sample and their anagrams.

    Of equals, the commonest come first.
    """
    game, candidates = position.game, position.candidates
    sampler = _searcher(game, _spread(candidates, _SAMPLE), game.guesses, count + _SPARE)
    hopefuls = [move.word for move in sampler.promising()]
    bits: dict[Word, float] = {}
    for word, codes in zip(hopefuls, reply_codes(game, candidates, hopefuls).T, strict=True):
        anagrams = [candidates[at] for at in np.flatnonzero(codes == len(game.replies) - 1)]
        bits |= dict.fromkeys(anagrams or [word], bits_of(np.bincount(codes)))
    use = dict(zip(bits, zipfs(list(bits)), strict=True))
    return sorted(bits, key=lambda word: (-round(bits[word], 9), -use[word]))[:count]


def judge(position: Position, words: Sequence[Word], jobs: int | None) -> list[Appraisal]:
    """Anagrams make nearly the same parts, and each part is played only once."""
    splits = {word: _parts(position, word) for word in words}
    parts = sorted({part for split in splits.values() for part in split}, key=len, reverse=True)
    played = map_threads(partial(_lengths, position.game), parts, jobs)
    lengths = dict(zip(parts, played, strict=True))
    return [
        appraisal_of(word, word in position.candidates, [lengths[part] for part in split])
        for word, split in splits.items()
    ]


def _parts(position: Position, guess: Word) -> list[Words]:
    parts = partition(position.game, guess, position.candidates).values()
    return [rest for part in parts if (rest := tuple(word for word in part if word != guess))]


def _lengths(game: Game, part: Words) -> list[int]:
    searcher = _searcher(game, part, _spread(game.guesses, _PROBES), 1)
    return searcher.lengths(searcher.whole(None)) or []


def _searcher(game: Game, candidates: Words, guesses: Words, width: int) -> Searcher:
    style = style_of(width, Measure.ENTROPY, len(candidates))
    return Searcher(ReplyTable.of(game, candidates, guesses), style, Meter())


def _spread(words: Words, count: int) -> Words:
    """At most so many, evenly spaced."""
    return words[:: -(-len(words) // count)]
