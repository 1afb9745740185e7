"""Replies in bulk. A reply's *code* is its index in `Game.replies`.

Each letter earns its share of the code by itself, from its places in the two words.
So a secret's row of the table is the sum of a few ready rows, one for each of its letters.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anadrome.guessing.rules.game import Game, Reply, Trait
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import LimitError

Codes = NDArray[np.unsignedinteger[Any]]

LARGEST_TABLE = 2 * 1024**3  # bytes
_BATCH = 1 << 18  # cells summed at once, so that they stay in the processor's cache
_CHECKED = 16  # words, whose replies to each other are compared with the rule


def reply_codes(game: Game, secrets: Sequence[Word], guesses: Sequence[Word]) -> Codes:
    """The code of every reply: a row for each secret, and a column for each guess."""
    check_table_size(game, len(secrets), len(guesses))
    return sum_codes(game, places_of(secrets, game.length), places_of(guesses, game.length))


def partition(game: Game, guess: Word, candidates: Sequence[Word]) -> dict[Reply, list[Word]]:
    """The candidates, split by the reply that `guess` would earn, from the worst reply up."""
    parts: dict[int, list[Word]] = {}
    codes = reply_codes(game, candidates, [guess])[:, 0].tolist()
    for code, candidate in zip(codes, candidates, strict=True):
        parts.setdefault(code, []).append(candidate)
    return {game.replies[code]: parts[code] for code in sorted(parts)}


def places_of(words: Sequence[Word], length: int) -> NDArray[np.uint8]:
    """For each letter of the alphabet and each word, a bit mask of the letter's places."""
    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, length) - ord("A")
    places = np.zeros((26, len(words)), np.uint8)
    for place in range(length):
        places[letters[:, place], np.arange(len(words))] |= 1 << place
    return places


def holders(traits: Sequence[Trait], places: NDArray[np.uint8], length: int) -> NDArray[np.bool_]:
    """For each trait and each word, whether the word has it."""
    held = np.zeros((len(traits), places.shape[1]), np.bool_)
    for row, trait in zip(held, traits, strict=True):
        _by_places(trait, length).take(places[ord(trait.letter) - ord("A")], out=row)
    return held


def sum_codes(game: Game, secrets: NDArray[np.uint8], guesses: NDArray[np.uint8]) -> Codes:
    """Like `reply_codes`, for words in the form that `places_of` gives, and with no limit."""
    shares = letter_codes(game)
    height, width = secrets.shape[1], guesses.shape[1]
    codes = np.zeros((height, width), shares.dtype)
    if width == 1:  # ready rows would not repay their making
        for letter in np.flatnonzero(guesses):
            codes[:, 0] += shares[:, guesses[letter, 0]].take(secrets[letter])
        return codes
    secrets = _first_alike(game)[secrets]  # so that fewer rows are made ready
    # A piece is a letter with its places. Sorting brings a word's pieces ahead of its zeros.
    pieces = np.where(secrets, np.arange(26)[:, None] << 8 | secrets, 0)
    pieces = np.sort(pieces, axis=0)[-game.length :]
    distinct, which = np.unique(pieces, return_inverse=True)
    ready = np.zeros((len(distinct), width), shares.dtype)
    for row, piece in zip(ready, distinct.tolist(), strict=True):
        shares[piece & 255].take(guesses[piece >> 8], out=row)
    step = _BATCH // (width + 1) + 1
    for start in range(0, height, step):
        for rows in which[:, start : start + step]:
            codes[start : start + step] += ready[rows]
    return codes


def check_table_size(game: Game, secrets: int, guesses: int) -> None:
    if secrets * guesses * _cell_type(game).itemsize > LARGEST_TABLE:
        raise LimitError(
            f"The replies of {guesses:,} guesses to {secrets:,} answers are over the limit of "
            f"{LARGEST_TABLE >> 30} GB. Use shorter lists."
        )


@lru_cache(maxsize=8)
def letter_codes(game: Game) -> Codes:
    """A letter's share of a code, by its places in the secret and then in the guess."""
    shares = _lone_letter_codes(type(game), game.length, game.replies).astype(_cell_type(game))
    _check_shares(game, shares)
    return shares


@lru_cache(maxsize=8)
def ignores_places(game: Game) -> bool:
    """Whether anagrams always earn the same replies, as in Jotto."""
    shares = letter_codes(game)
    to_the_left = [(1 << mask.bit_count()) - 1 for mask in range(len(shares))]
    return np.array_equal(shares, shares[np.ix_(to_the_left, to_the_left)])


@lru_cache(maxsize=8)
def _first_alike(game: Game) -> NDArray[np.uint8]:
    """For a letter's places in a secret, the first that earn alike. In Jotto, any as many do."""
    firsts: dict[bytes, int] = {}
    rows = enumerate(letter_codes(game))
    return np.array([firsts.setdefault(row.tobytes(), mask) for mask, row in rows], np.uint8)


@cache
def _lone_letter_codes(rules: type[Game], length: int, replies: tuple[Reply, ...]) -> Codes:
    """The codes of every pair of words that have only the letter A in common."""
    masks = [f"{mask:0{length}b}"[::-1] for mask in range(1 << length)]
    secrets = [mask.replace("1", "A").replace("0", "S") for mask in masks]
    guesses = [mask.replace("1", "A").replace("0", "G") for mask in masks]
    code_of = {reply: code for code, reply in enumerate(replies)}
    codes = [[code_of[rules.reply(guess, secret)] for guess in guesses] for secret in secrets]
    return np.array(codes, np.uint16)


@cache
def _by_places(trait: Trait, length: int) -> NDArray[np.bool_]:
    return np.array([trait.holds(places) for places in range(1 << length)])


def _cell_type(game: Game) -> np.dtype[Any]:
    """It has room for a table's further code, for a win, and for a count of parts."""
    return np.min_scalar_type(len(game.replies) + 2)


def _check_shares(game: Game, shares: Codes) -> None:
    """A spot check: a new game whose replies are not such sums would get false proofs."""
    words = game.guesses[:: len(game.guesses) // _CHECKED + 1]
    places = places_of(words, game.length)
    sums = shares[places[:, :, None], places[:, None, :]].sum(axis=0).tolist()
    for secret, codes in zip(words, sums, strict=True):
        for guess, code in zip(words, codes, strict=True):
            if code >= len(game.replies) or game.replies[code] != game.reply(guess, secret):
                raise TypeError(
                    f"{game.name}'s reply to {guess} from {secret} is not the sum of each "
                    "letter's share. See `Game.replies`."
                )
