"""The table of every guess's reply from every candidate, laid out for the kernels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from anadrome.guessing.game import Game
from anadrome.guessing.position import Position
from anadrome.guessing.replies import (
    code_type,
    have_traits,
    ignores_places,
    letter_terms,
    numbered,
    places_of,
    reply_codes,
)
from anadrome.guessing.search.kernels.state import BLOCK, FEW_CODES, Array, Table
from anadrome.lexicon.words import Word, alphagram
from anadrome.runtime.errors import LimitError

LARGEST_TABLE = 2 * 1024**3  # bytes
DEEPEST = 128
"""The most guesses that a search looks ahead. A game with no limit is searched with this one."""
_HEAVIEST = 1 << 22  # a whole table's weight; `DEEPEST` times this must be under `IMPOSSIBLE`


@dataclass(frozen=True)
class ReplyTable:
    """The arrays of a `Table`, with the words that they stand for."""

    game: Game
    arrays: Table
    words: Array
    """The guess in each column. The first few are also the candidates in the rows."""
    pieces: Array
    """For each letter of each guess, the letter and all its places, packed into one number."""

    @classmethod
    def of(cls, position: Position, guesses: Sequence[Word]) -> "ReplyTable":
        """The whole table: a column for each candidate, heaviest first, then each other guess."""
        game, weights = position.game, whole_weights(position._weights)
        order = np.argsort(-weights, kind="stable")
        candidates = [position.candidates[at] for at in order] or position.candidates
        own = set(candidates)
        words = [*candidates, *(word for word in guesses if word not in own)]
        # Copying a large table to pad it is slow, so it is made with spare columns.
        cells = reply_codes(game, candidates, words + words[:1] * (-len(words) % BLOCK))
        cells[:, len(words) :] = 0
        win = len(game.replies)
        np.fill_diagonal(cells, win)
        code_limits = np.full(cells.shape[1] // BLOCK, win + 1)
        traits = _padded(trait_bits(game, words))
        arrays = _arrays(game, candidates, cells, weights[order], code_limits, traits, win + 1)
        return cls(game, arrays, np.array(words, object), _pieces(game, words))

    @cached_property
    def candidates(self) -> list[Word]:
        return list(self.words[: len(self.arrays.cells)])

    @cached_property
    def row_of(self) -> dict[Word, int]:
        return {word: row for row, word in enumerate(self.candidates)}

    @cached_property
    def column_of(self) -> dict[Word, int]:
        return {word: column for column, word in enumerate(self.words)}

    def weight(self, rows: Array) -> int:
        return int(self.arrays.weights[rows].sum()) if len(self.arrays.weights) else len(rows)

    def subtable(self, rows: Array, parts: Array) -> "ReplyTable":
        """A table of some rows, with only the guesses that could be best for a subset of them.

        `parts` says how many parts each guess makes of the rows, or 0 if it is not legal. Guesses
        with more come first, so that scans can stop early. A guess that splits nothing is dropped.
        """
        from anadrome.guessing.search.kernels.subtables import gather, renumber

        useful = parts > 1
        useful[rows] = False
        others = np.flatnonzero(useful)
        columns = np.concatenate([rows, others[np.argsort(~parts[others], kind="stable")]])
        columns = self._without_redundant(columns.astype(np.uint32), rows)

        source, codes = self.arrays.cells, len(self.game.replies) + 1
        code_limits = _padded(parts[columns]).reshape(-1, BLOCK).max(axis=1).astype(np.int64)
        most_parts = int(code_limits.max())
        cells = _aligned_zeros(len(rows), len(code_limits) * BLOCK, source)
        gather(source, rows, columns, cells)
        if codes > FEW_CODES:
            shape = codes, BLOCK
            renumber(cells, np.empty(shape, np.uint16), np.empty(shape, cells.dtype))
        else:
            code_limits[:] = codes
        weights = self.arrays.weights[rows] if len(self.arrays.weights) else self.arrays.weights
        traits = _padded(self.arrays.traits[:, columns])
        candidates = self.words[rows].tolist()
        arrays = _arrays(self.game, candidates, cells, weights, code_limits, traits, most_parts)
        return ReplyTable(self.game, arrays, self.words[columns], self.pieces[columns])

    def _without_redundant(self, columns: Array, rows: Array) -> Array:
        """Drops the guesses whose spelling shows that another tells at least as much."""
        from anadrome.guessing.search.kernels.subtables import drop_redundant

        if not (game := self.game).sums_letters:
            return columns
        # In hard mode a guess that tells more also demands more, so it is not always better.
        blanking = game._marks_each_letter and not game.hard
        letters = _telling_letters(game, places_of(game, self.words[rows].tolist()))
        covered, bits = np.zeros(1 << 16, np.int64), len(game._symbols).bit_length()
        return columns[
            : drop_redundant(columns, len(rows), self.pieces, letters, bits, blanking, covered)
        ]


def check_table_size(game: Game, secrets: int, guesses: int) -> None:
    if secrets * guesses * code_type(game).itemsize > LARGEST_TABLE:
        raise LimitError(
            f"The replies of {guesses:,} guesses to {secrets:,} answers are over the limit of "
            f"{LARGEST_TABLE >> 30} GB. Use shorter lists."
        )


def whole_weights(weights: Array) -> Array:
    """The weights as whole numbers of at least 1, or an empty array if all are equal.

    They are scaled by a power of ten, so the ratios are exact unless there are many digits.
    """
    if weights.min() == weights.max():
        return np.empty(0, np.int64)
    scale = 10 ** np.floor(np.log10(_HEAVIEST / weights.sum()))
    whole = np.rint(weights * scale).clip(1).astype(np.int64)
    return np.asarray(whole // np.gcd.reduce(whole))


def trait_bits(game: Game, words: Sequence[Word]) -> Array:
    """Each word's traits as a column of bits, packed 32 to a number."""
    held = have_traits(game, words, game._traits())
    bits = np.zeros((-(-len(held) // 32), len(words)), np.uint32)
    for trait, row in enumerate(held):
        bits[trait // 32] |= row.astype(np.uint32) << trait % 32
    return bits.view(np.int32)


def _arrays(
    game: Game,
    candidates: Sequence[Word],
    cells: Array,
    weights: Array,
    code_limits: Array,
    traits: Array,
    most_parts: int,
) -> Table:
    # A strategy finds at most 1 candidate with its first guess, `most_parts` with its second,
    # `most_parts ** 2` with its third, and so on. Finding that many each time gives the floor.
    capacities = _capacities(max(2, most_parts))
    depths = np.searchsorted(capacities.cumsum(), np.arange(len(cells) + 1))
    families, anagrams = _families(game, candidates), _anagrams(game, candidates)
    return Table(
        cells, weights, code_limits, traits, families, anagrams, depths.cumsum(), capacities
    )


@cache
def _capacities(most_parts: int) -> Array:
    """Each guess but the last multiplies the candidates that can be told apart by its parts."""
    return np.array([0, *(min(most_parts**turn, 1 << 20) for turn in range(DEEPEST))])


def _families(game: Game, words: Sequence[str]) -> Array:
    """Numbers each word's patterns, like _IGHT and N_GHT, so that equal patterns match."""
    numbers: dict[str, int] = {}
    places = range(game.length if game._marks_each_letter else 0)
    patterns = ((f"{word[:at]}_{word[at + 1 :]}" for at in places) for word in words)
    return np.array(
        [[numbers.setdefault(each, len(numbers)) for each in own] for own in patterns], np.uint32
    )


def _anagrams(game: Game, words: Sequence[Word]) -> Array:
    numbers: dict[str, int] = {}
    letters = map(alphagram, words if ignores_places(game) else ())
    return np.array([numbers.setdefault(each, len(numbers)) for each in letters], np.int32)


def _pieces(game: Game, words: list[str]) -> Array:
    letters = numbered(game, words)
    if ignores_places(game):
        letters = np.sort(letters)  # so that anagrams get the same pieces
    pieces = letters.astype(np.uint16) << game.length
    for place in range(game.length):
        pieces |= (letters == letters[:, place, None]).astype(np.uint16) << place
    return pieces


def _telling_letters(game: Game, places: Array) -> Array:
    """Maps each piece to its letter, counted from 1, or to 0 if every candidate answers it alike.

    In hard mode only a letter that is in no candidate gets 0, since any other may be demanded.
    """
    terms, numbers = letter_terms(game), np.arange(len(places))[:, None]
    telling: Array
    if game.hard:
        telling = places.any(axis=1, keepdims=True).repeat(len(terms), axis=1)
    else:
        occurs = np.zeros((len(places), len(terms)), np.bool_)
        occurs[numbers, places] = True
        telling = ((terms != terms[places[:, 0], None]) & occurs[:, :, None]).any(axis=1)
    letters: Array = (telling * (numbers + 1)).ravel()
    return letters


def _padded(array: Array) -> Array:
    """A copy with columns of zeros added, up to a whole number of blocks."""
    width = array.shape[-1]
    padded = np.zeros((*array.shape[:-1], width + -width % BLOCK), array.dtype)
    padded[..., :width] = array
    return padded


def _aligned_zeros(height: int, width: int, like: Array) -> Array:
    """Zeros in which each block starts on a cache line, so that loading it reads only one."""
    cells = np.zeros(height * width + BLOCK, like.dtype)
    start = -cells.ctypes.data % BLOCK // like.itemsize
    return cells[start : start + height * width].reshape(height, width)
