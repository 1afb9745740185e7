"""Reply tables laid out for the kernels, with the words that their rows and columns stand for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from anadrome.guessing.kernels.state import FEW_CODES, LANES, Array, Table
from anadrome.guessing.rules.game import Game
from anadrome.guessing.rules.replies import (
    check_table_size,
    holders,
    ignores_places,
    letter_codes,
    places_of,
    sum_codes,
)
from anadrome.lexicon.words import Word

DEEPEST = 128
"""The most guesses that a search looks ahead, which stands in for no limit."""


@dataclass(frozen=True)
class ReplyTable:
    game: Game
    arrays: Table
    words: Array
    """The guess in each column, and so the candidate in each row."""
    places: Array
    """Where each letter stands in each candidate."""
    pieces: Array
    """For each letter of each guess, that letter and all its places, as one number."""

    @classmethod
    def of(cls, game: Game, candidates: Sequence[Word], guesses: Sequence[Word]) -> "ReplyTable":
        """The plain codes of the candidates themselves, and of the other guesses."""
        own = set(candidates)
        words = [*candidates, *(word for word in guesses if word not in own)]
        check_table_size(game, len(candidates), len(words))
        places = _padded(places_of(words, game.length))
        secrets = places[:, : len(candidates)]
        cells = sum_codes(game, secrets, places)
        np.fill_diagonal(cells, len(game.replies))  # a win is unlike any reply
        ceilings = np.full(cells.shape[1] // LANES, len(game.replies) + 1)
        arrays = _arrays(cells, ceilings, trait_bits(game, places), len(game.replies) + 1)
        return cls(game, arrays, np.array(words, object), secrets, _pieces(game, words))

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words[: len(self.arrays.cells)])}

    def narrowed(self, rows: Array, parts: Array) -> "ReplyTable":
        """A table of some rows, and of the guesses that may be best for any subset of them.

        `parts` says how many each guess makes of the rows: 0 if it is not legal. Guesses with
        more come first, so that scans can stop early. One that splits nothing can only make hard
        mode harder, so it is dropped in both modes.
        """
        from anadrome.guessing.kernels.narrow import drop_redundant, gather, renumber

        useful = parts > 1
        useful[rows] = False
        others = np.flatnonzero(useful)
        columns = np.concatenate([rows, others[np.argsort(~parts[others], kind="stable")]])
        columns = columns.astype(np.uint32)
        places, covered = self.places[:, rows], np.zeros(1 << 16, np.int64)
        # In hard mode a finer guess may demand more of later ones, so it is not always better.
        blanking = self.game._letters_apart and not self.game.hard
        letters = _telling_letters(self.game, places)
        kept = drop_redundant(columns, len(rows), self.pieces, letters, blanking, covered)
        columns = columns[:kept]

        source, codes = self.arrays.cells, len(self.game.replies) + 1
        ceilings = _padded(parts[columns]).reshape(-1, LANES).max(axis=1).astype(np.int64)
        most = int(ceilings.max())
        cells = _aligned_zeros(len(rows), len(ceilings) * LANES, source)
        gather(source, rows, columns, cells)
        if codes > FEW_CODES:
            every_row = np.arange(len(rows), dtype=rows.dtype)
            renumber(cells, every_row, np.empty((codes, LANES), cells.dtype))
        else:
            ceilings[:] = codes
        arrays = _arrays(cells, ceilings, _padded(self.arrays.traits[:, columns]), most)
        return ReplyTable(self.game, arrays, self.words[columns], places, self.pieces[columns])


def trait_bits(game: Game, places: Array) -> Array:
    """The traits of each word, packed 32 to a number down its column."""
    held = holders(game._traits(), places, game.length)
    bits = np.zeros((-(-len(held) // 32), places.shape[1]), np.uint32)
    for trait, row in enumerate(held):
        bits[trait // 32] |= row.astype(np.uint32) << trait % 32
    return bits.view(np.int32)


def _arrays(cells: Array, ceilings: Array, traits: Array, most_parts: int) -> Table:
    """No guess makes more than `most_parts`, so a strategy has at most that to the power d nodes
    at depth d, and each node finds at most one candidate. Filling them from the top is the floor.
    """
    capacities = _capacities(max(2, most_parts))
    depths = np.searchsorted(capacities.cumsum(), np.arange(len(cells) + 1))
    return Table(cells, ceilings, traits, depths.cumsum(), capacities)


@cache
def _capacities(most_parts: int) -> Array:
    """Each guess but the last multiplies the candidates that can be told apart by its parts."""
    return np.array([0, *(min(most_parts**turn, 1 << 20) for turn in range(DEEPEST))])


def _pieces(game: Game, words: list[str]) -> Array:
    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, game.length) - ord("A")
    if ignores_places(game):
        letters = np.sort(letters)  # so that anagrams share a key
    pieces = letters.astype(np.uint16) << game.length
    for place in range(game.length):
        pieces |= (letters == letters[:, place, None]).astype(np.uint16) << place
    return pieces


def _telling_letters(game: Game, places: Array) -> Array:
    """For each piece, its letter from 1 to 26; or 0 if it is idle: alike for every candidate.

    In hard mode it must be in no candidate, for then it is never demanded either.
    """
    shares = letter_codes(game)
    telling: Array
    if game.hard:
        telling = places.any(axis=1, keepdims=True).repeat(len(shares), axis=1)
    else:
        occurs = np.zeros((26, len(shares)), np.bool_)
        occurs[np.arange(26)[:, None], places] = True
        telling = ((shares != shares[places[:, 0], None]) & occurs[:, :, None]).any(axis=1)
    letters: Array = (telling * np.arange(1, 27)[:, None]).ravel()
    return letters


def _padded(array: Array) -> Array:
    width = array.shape[-1]
    padded = np.zeros((*array.shape[:-1], width + -width % LANES), array.dtype)
    padded[..., :width] = array
    return padded


def _aligned_zeros(height: int, width: int, like: Array) -> Array:
    """Each block starts a cache line, so that loading it touches no second one."""
    cells = np.zeros(height * width + LANES, like.dtype)
    start = -cells.ctypes.data % LANES // like.itemsize
    return cells[start : start + height * width].reshape(height, width)
