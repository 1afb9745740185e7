"""Scoring many boards, on all cores."""

import time
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from anadrome.boggle.arrays import Batch, Counts, batches_of, decode
from anadrome.boggle.board import Board, as_board
from anadrome.boggle.kernels.trie import trie_of
from anadrome.boggle.rules import minimum_length
from anadrome.boggle.solver import solve_board
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Lexicon
from anadrome.runtime import progress
from anadrome.runtime.threads import map_threads


def score(
    boards: Iterable[Board | str],
    *,
    lexicon: LexiconSource = "enable",
    min_length: int | None = None,
    jobs: int | None = None,
) -> Iterator[int]:
    """The points of each board, in order. It streams, so there may be any number, of any sizes.

    >>> list(score(["perslatgsineters", "ca/ts"]))
    [3623, 9]
    """
    if isinstance(boards, str):
        raise TypeError("score() takes many boards: put a single one in a list, or use solve().")
    words = load_lexicon(lexicon)
    batches = batches_of(as_board(board, words.language) for board in boards)
    scored = Scorer(words, min_length).score(batches, jobs)
    return chain.from_iterable(scores.tolist() for scores in scored)


class Scorer:
    """Scores batches and keeps their totals. `seconds` leaves out loading and compiling."""

    def __init__(self, lexicon: Lexicon, min_length: int | None) -> None:
        self._lexicon, self._min_length = lexicon, min_length
        self.boards, self.points, self.seconds = 0, 0, 0.0

    def score(self, batches: Iterable[Batch], jobs: int | None) -> Iterator[Counts]:
        batches = iter(batches)
        if (first := next(batches, None)) is None:
            return
        self._score(Batch(first.grid, first.tiles[:0]))  # loads the kernel and builds the trie
        start = time.perf_counter()
        with progress.task("Scoring boards") as advance:
            for scores in map_threads(self._score, chain([first], batches), jobs):
                self.boards += len(scores)
                self.points += int(scores.sum())
                self.seconds = time.perf_counter() - start
                advance(len(scores))
                yield scores

    def _score(self, batch: Batch) -> Counts:
        from anadrome.boggle.kernels.scoring import score_boards
        from anadrome.boggle.kernels.walk import OVERFLOW, new_walk

        min_length = minimum_length(batch.grid.cells, self._min_length)
        totals = np.empty((2, len(batch.tiles)), np.int64)
        score_boards(new_walk(trie_of(self._lexicon, min_length), batch.grid), batch.tiles, totals)
        scores: Counts = totals[0]
        # The plain solver drops each word once it is found, so it copes with runs of one letter.
        for index in np.flatnonzero(scores == OVERFLOW):
            language = self._lexicon.language
            board = Board(decode(batch.tiles[index], language), batch.grid.columns, language)
            scores[index] = solve_board(board, self._lexicon, min_length).points
        return scores
