"""Secrets for a person to guess, the codes that name them in a link, and a round of guessing."""

import hashlib
import random
import re
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache, reduce
from pathlib import Path

from anadrome.guessing.everyday import is_everyday
from anadrome.guessing.game import Game, Turn
from anadrome.guessing.notation import parse_guess
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, MalformedError, excerpt

_ENOUGH = 100  # if fewer answers than this are everyday words, any answer may be dealt

# A code is a version, then the word as a number, scrambled so that a glance does not give it away.
_VERSION = "1"
_MODULUS = 16**10
_SCRAMBLER = 0x9E3779B97F  # odd, so it has an inverse


@lru_cache(maxsize=4)
def fair_secrets(game: Game) -> tuple[Word, ...]:
    """The everyday, inoffensive answers."""
    fair = tuple(filter(is_everyday, game.answers))
    return fair if len(fair) >= _ENOUGH else game.answers


def random_secret(game: Game, seed: int | None = None) -> Word:
    return random.Random(seed).choice(fair_secrets(game))


def daily_secret(game: Game, day: date) -> Word:
    """The same for everyone on that day. No secret repeats until all have been dealt."""
    order = daily_secrets(game)
    return order[day.toordinal() % len(order)]


def daily_secrets(game: Game) -> list[Word]:
    """The daily secrets, in order.

    Wordle's are a fixed list, so that they do not depend on what has been downloaded. A game with
    no such list, or whose answers lack some of its words, deals its own everyday answers.
    """
    path = Path(__file__).with_name("data") / f"{game.name.lower()}-daily.txt"
    fixed = re.sub("#.*", "", path.read_text("utf-8")).split() if path.exists() else []
    words = fixed if fixed and set(fixed) <= set(game.answers) else fair_secrets(game)
    return sorted(words, key=lambda word: _hash(game.name + word))


def puzzle_code(secret: Word) -> str:
    """Names a secret by its letters, not its place in a list, so a link outlives the list."""
    number = reduce(lambda total, letter: total << 5 | ord(letter) - 64, secret, 0)
    return f"{_VERSION}{number * _SCRAMBLER % _MODULUS:010x}"


def puzzle_secret(game: Game, code: str) -> Word:
    """The secret that a code names. Raises `MalformedError` unless it is a word of this game."""
    if re.fullmatch(f"{_VERSION}[0-9a-fA-F]{{10}}", code):
        number = int(code[1:], 16) * pow(_SCRAMBLER, -1, _MODULUS) % _MODULUS
        secret = "".join(chr(64 + (number >> shift & 31)) for shift in range(35, -1, -5))
        if (secret := secret.lstrip("@")) in game.guesses:
            return secret
    elif re.match("[2-9]", code):
        raise MalformedError(f"Puzzle {excerpt(code)} is from a newer Anadrome. Update this one.")
    raise MalformedError(f"{excerpt(code)} is not a puzzle. Check that the link is whole.")


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


@dataclass(frozen=True)
class Round:
    """A person's guesses at a secret that the computer holds."""

    game: Game
    secret: Word
    turns: tuple[Turn, ...] = ()

    @property
    def won(self) -> bool:
        return any(turn.guess == self.secret for turn in self.turns)

    @property
    def over(self) -> bool:
        return self.won or len(self.turns) == self.game.limit

    @property
    def marks(self) -> dict[str, str]:
        """The best colour that each letter has earned. In Jotto, a reply of 0 makes them all B."""
        earned: set[tuple[str, str]] = set()
        for guess, reply in self.turns:
            if isinstance(reply, str) or reply == 0:
                earned.update(zip(guess, str(reply or "B" * len(guess)), strict=True))
        return {letter: best for best in "BYG" for letter, colour in earned if colour == best}

    def after(self, *guesses: str) -> "Round":
        """The round after more guesses. Raises `IllegalError` for one that the rules forbid."""
        played = self
        for typed in guesses:
            if played.over:
                raise IllegalError("This game is over. Start another.")
            guess = parse_guess(self.game, typed, played.turns)
            turn = Turn(guess, self.game.reply(guess, self.secret))
            played = replace(played, turns=(*played.turns, turn))
        return played
