"""Working out many replies at once. A reply's *code* is its index in `Game.replies`.

The plain way is to call `Game.reply` for each pair of words. If the game declares `sums_letters`,
a code is a sum with one term for each letter, and the term depends only on where that letter occurs
in the guess and in the secret. Then NumPy can look the terms up, for whole lists at a time.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anadrome.guessing.game import Game, Trait
from anadrome.lexicon.language import letter_numbers
from anadrome.lexicon.words import Word

Codes = NDArray[np.unsignedinteger[Any]]

_BATCH = 1 << 18  # cells summed at once, so that they stay in the processor's cache


def reply_codes(game: Game, secrets: Sequence[Word], guesses: Sequence[Word]) -> Codes:
    """The code of every reply, with a row for each secret and a column for each guess."""
    if not game.sums_letters:
        return _plain_codes(game, secrets, guesses)
    terms = letter_terms(game)
    return _summed_codes(terms, places_of(game, secrets), places_of(game, guesses))


def code_type(game: Game) -> np.dtype[Any]:
    """The smallest type that holds every code. The kernels also put wins and part counts in it."""
    return np.min_scalar_type(len(game.replies) + 2)


def numbered(game: Game, words: Sequence[Word]) -> NDArray[np.uint8]:
    """A row for each word, with each letter's place among the game's symbols."""
    numbers = letter_numbers("".join(words), game._spelling)
    return np.frombuffer(numbers, np.uint8).reshape(-1, game.length)


def places_of(game: Game, words: Sequence[Word]) -> NDArray[np.uint8]:
    """For each letter of the alphabet and each word, a bit mask of where the letter occurs."""
    letters = numbered(game, words)
    places = np.zeros((len(game._symbols), len(words)), np.uint8)
    for place in range(game.length):
        places[letters[:, place], np.arange(len(words))] |= 1 << place
    return places


def have_traits(game: Game, words: Sequence[Word], traits: Sequence[Trait]) -> NDArray[np.bool_]:
    """For each trait and each word, whether the word has the trait."""
    places, held = places_of(game, words), np.zeros((len(traits), len(words)), np.bool_)
    for row, trait in zip(held, traits, strict=True):
        _by_places(trait, game.length).take(places[game._symbols.index(trait.letter)], out=row)
    return held


@lru_cache(maxsize=8)
def letter_terms(game: Game) -> Codes:
    """One letter's term of a code, by its places in the secret and then its places in the guess.

    They are the codes of made-up words, like BAABB and ACCCC, that share only the letter A.
    """
    shared, others = game._symbols[0], game._symbols[1:3]
    masks = [[mask >> at & 1 for at in range(game.length)] for mask in range(1 << game.length)]
    secrets, guesses = (
        ["".join(shared if bit else other for bit in mask) for mask in masks] for other in others
    )
    try:
        terms = _plain_codes(game, secrets, guesses)
    except TypeError as error:
        raise TypeError(f"{error} `sums_letters` tries made-up words, so drop it.") from error
    # A mistaken declaration would give false proofs, so try it on a few real words.
    words = game.guesses[:: len(game.guesses) // 16 + 1]
    places = places_of(game, words)
    if not np.array_equal(_summed_codes(terms, places, places), _plain_codes(game, words, words)):
        raise TypeError(f"{game.name}'s replies are not sums over letters. Drop `sums_letters`.")
    return terms


@lru_cache(maxsize=8)
def ignores_places(game: Game) -> bool:
    """Whether anagrams are known to earn the same replies, as they do in Jotto."""
    if not game.sums_letters:
        return False
    terms = letter_terms(game)
    moved_left = [(1 << mask.bit_count()) - 1 for mask in range(len(terms))]
    return np.array_equal(terms, terms[np.ix_(moved_left, moved_left)])


def _plain_codes(game: Game, secrets: Sequence[Word], guesses: Sequence[Word]) -> Codes:
    codes = np.empty((len(secrets), len(guesses)), code_type(game))
    code_of, reply = game._codes, game.reply
    for row, secret in zip(codes, secrets, strict=True):
        replies = [reply(guess, secret) for guess in guesses]
        if strays := set(replies) - code_of.keys():
            raise TypeError(f"{game.name} replied {strays.pop()!r}, which is not in its `replies`.")
        row[:] = [code_of[each] for each in replies]
    return codes


def _summed_codes(terms: Codes, secrets: NDArray[np.uint8], guesses: NDArray[np.uint8]) -> Codes:
    """The codes of words that are given as `places_of` gives them."""
    height, width = secrets.shape[1], guesses.shape[1]
    codes = np.zeros((height, width), terms.dtype)
    if width == 1:  # for one guess, precomputing rows costs more than it saves
        for letter in np.flatnonzero(guesses):
            codes[:, 0] += terms[:, guesses[letter, 0]].take(secrets[letter])
        return codes
    # A piece is a letter with its places, like "E, third and fifth". Many secrets share each piece,
    # so its terms for all the guesses are worked out once. A secret's row sums its pieces' rows.
    # Places that give the same terms count as one piece. In Jotto only their number matters.
    lowest: dict[bytes, int] = {}
    lowest_alike = np.array([lowest.setdefault(row.tobytes(), at) for at, row in enumerate(terms)])
    pieces = np.where(secrets, np.arange(len(secrets))[:, None] << 8 | lowest_alike[secrets], 0)
    length = len(terms).bit_length() - 1
    pieces = np.sort(pieces, axis=0)[-length:]  # a word has no more; absent letters sort first
    distinct, which = np.unique(pieces, return_inverse=True)
    piece_rows = np.zeros((len(distinct), width), terms.dtype)
    for row, piece in zip(piece_rows, distinct.tolist(), strict=True):
        terms[piece & 255].take(guesses[piece >> 8], out=row)
    step = _BATCH // (width + 1) + 1
    for start in range(0, height, step):
        for rows in which[:, start : start + step]:
            codes[start : start + step] += piece_rows[rows]
    return codes


@cache
def _by_places(trait: Trait, length: int) -> NDArray[np.bool_]:
    return np.array([trait.holds(places) for places in range(1 << length)])
