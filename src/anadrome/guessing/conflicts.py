"""When no word fits the replies: which of them conflict, and what was probably meant."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.position import Position
from anadrome.guessing.replies import reply_codes
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError

_SLIP = 0.1  # each error that the player must have made makes a secret this much less likely
_WRONG_TURN = 2  # a wrong reply counts as this many errors, plus one for each wrong tile or jot
_LISTED = 30  # how much likelier a secret is for being a listed answer


class Correction(NamedTuple):
    """What a turn probably was. `turn` is its place among the turns, counted from 0."""

    turn: int
    guess: Word
    reply: Reply


class ConflictError(IllegalError):
    """No allowed word fits the replies.

    Attributes:
        turns: The places, from 0, of turns that no word fits together. Each one is needed.
        corrections: The likeliest changes after which a word fits every turn. It is empty only
            when a Jotto guess that earned every jot must itself have been the secret.
    """

    def __init__(
        self, message: str, turns: Sequence[int] = (), corrections: Sequence[Correction] = ()
    ) -> None:
        super().__init__(message)
        self.turns = tuple(turns)
        self.corrections = tuple(corrections)


def widened(position: Position) -> Position:
    """The position itself or, if no answer fits it, the same turns among all allowed words.

    Raises `ConflictError` if none of those fits either.
    """
    if not position.candidates:
        position = position._among(position.game.guesses)
    if not position.candidates:
        raise _conflict_in(position.game, position.turns)
    return position


def _conflict_in(game: Game, turns: Sequence[Turn]) -> ConflictError:
    """The error that explains why these turns leave no candidate among the allowed words."""
    codes = reply_codes(game, game.guesses, [guess for guess, _ in turns]).T
    errors = np.array([_errors(game, turn.reply)[codes[at]] for at, turn in enumerate(turns)])
    if (fitting := ~errors.any(axis=0)).any():
        return _already_guessed({game.guesses[at] for at in np.flatnonzero(fitting)}, turns)
    at_odds = _conflicting(errors == 0)
    corrections = _mistyped(game, turns) or _misread(game, turns, codes, errors.sum(axis=0))
    message = f"{_describe_conflict(turns, at_odds)}\n{_describe_slip(turns, corrections)}"
    return ConflictError(message, at_odds, corrections)


def _errors(game: Game, typed: Reply) -> NDArray[np.int64]:
    """For each possible reply, the errors that a player made if they typed this one for it."""

    def distance(reply: Reply) -> int:
        if isinstance(reply, int) and isinstance(typed, int):
            return abs(reply - typed)
        return sum(ours != theirs for ours, theirs in zip_longest(str(reply), str(typed)))

    return np.array([0 if each == typed else distance(each) + _WRONG_TURN for each in game.replies])


def _conflicting(fits: NDArray[np.bool_]) -> list[int]:
    """A few turns that no word fits together. `fits` says which words fit each turn."""
    packed = np.packbits(fits, axis=1)

    def conflict(places: Sequence[int]) -> bool:
        return not np.bitwise_and.reduce(packed[list(places)]).any()

    every = range(len(fits))
    few = chain(combinations(every, 1), combinations(every, 2))
    needed = list(next(filter(conflict, few), every))
    for place in needed.copy():
        if conflict(rest := [other for other in needed if other != place]):
            needed = rest
    return needed


def _mistyped(game: Game, turns: Sequence[Turn]) -> list[Correction]:
    """The correction of a guess that is not a word, if that alone ends the conflict."""
    allowed = game._guess_set
    for at, (guess, reply) in enumerate(turns):
        if guess not in allowed and (near := sorted(allowed.intersection(_typos(game, guess)))):
            others = Position(game, [*turns[:at], *turns[at + 1 :]])._among(game.guesses)
            if meant := [word for word in near if others.after(word, reply).candidates]:
                return [Correction(at, meant[zipfs(meant, game.language).argmax()], reply)]
    return []


def _typos(game: Game, word: Word) -> Iterator[Word]:
    """The strings that have one letter changed, or two neighbours swapped."""
    for at in range(len(word)):
        yield from (word[:at] + letter + word[at + 1 :] for letter in game._symbols)
        yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]


def _misread(
    game: Game, turns: Sequence[Turn], codes: NDArray[np.integer], errors: NDArray[np.int64]
) -> list[Correction]:
    """The likeliest true replies, by Bayes' rule.

    Each word votes for the replies that it would have given. Its vote counts for more if it is
    a likely secret, and for less with each error that the player would have had to make.
    """
    listed = np.isin(game.guesses, game.answers)
    prior = np.where(listed, _LISTED, 1) * 10 ** (zipfs(game.guesses, game.language) / 2)
    near = errors <= errors.min() + 4  # the rest are too unlikely to sway the vote
    readings, voters = np.unique(codes[:, near], axis=1, return_inverse=True)
    votes = np.bincount(voters.ravel(), prior[near] * _SLIP ** (errors[near] - errors.min()))
    replies = [game.replies[code] for code in readings[:, votes.argmax()]]
    return [
        Correction(at, turn.guess, reply)
        for at, (turn, reply) in enumerate(zip(turns, replies, strict=True))
        if reply != turn.reply
    ]


def _already_guessed(fitting: set[Word], turns: Sequence[Turn]) -> ConflictError:
    at, word = max((at, guess) for at, (guess, _) in enumerate(turns) if guess in fitting)
    return ConflictError(f"No other word is left with the letters of {word}.", [at])


def _describe_conflict(turns: Sequence[Turn], at_odds: Sequence[int]) -> str:
    *others, last = (f"{turns[at].guess}:{turns[at].reply}" for at in at_odds)
    if not others:
        return f"No allowed word fits {last}."
    return f"These replies conflict: no allowed word fits {', '.join(others)} and {last}."


def _describe_slip(turns: Sequence[Turn], corrections: Sequence[Correction]) -> str:
    changes = (
        f"turn {at + 1} was {guess}:{reply}, not {turns[at].guess}:{turns[at].reply}"
        for at, guess, reply in corrections
    )
    return f"The likeliest slip: {'; '.join(changes)}."
