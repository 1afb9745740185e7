"""Secrets for a person to guess, and the codes that name them in a link."""

import hashlib
import random
import re
from base64 import urlsafe_b64encode
from datetime import date
from functools import lru_cache, reduce
from pathlib import Path

from numpy import base_repr

from anadrome.guessing.everyday import is_everyday
from anadrome.guessing.game import Game
from anadrome.lexicon.language import ENGLISH, Language
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import MalformedError, excerpt

_ENOUGH = 100  # if fewer answers than this are everyday words, any answer may be dealt

# A code is a version, then the word, hidden from a glance. `docs/formats.md` has the layouts.
_SCRAMBLER = 0x9E3779B97F  # odd, so no two words get the same number
_ONE_BYTE = {0x410 + at: 0x40 + at for at in range(32)}  # Russian's capitals, moved into ASCII


@lru_cache(maxsize=4)
def fair_secrets(game: Game) -> tuple[Word, ...]:
    """The everyday, inoffensive answers."""
    fair = tuple(word for word in game.answers if is_everyday(game, word))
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
    return sorted(words, key=lambda word: hashlib.sha256((game.name + word).encode()).digest())


def puzzle_code(secret: Word, language: Language = ENGLISH) -> str:
    """Names a secret by its letters, not its place in a list, so a link outlives the list."""
    if language is ENGLISH:
        number = reduce(lambda total, letter: total << 5 | ord(letter) - 64, secret, 0)
        return f"1{number * _SCRAMBLER % 2**40:010x}"
    text = f"{language.code}\n{secret.translate(_ONE_BYTE)}"
    body = urlsafe_b64encode(text.encode()).rstrip(b"=")
    check = reduce(lambda fnv, byte: (fnv ^ byte) * 0x01000193 % 2**32, body, 0x811C9DC5)
    return f"2{body.decode()}{base_repr(check, 36).lower().zfill(4)[-4:]}"


def puzzle_secret(game: Game, code: str) -> Word:
    """The secret that a code names. Raises `MalformedError` unless it is a word of this game."""
    if secret := _secrets_by_code(game).get(code.lower() if code.startswith("1") else code):
        return secret
    if re.match("[3-9]", code):
        raise MalformedError(f"Puzzle {excerpt(code)} is from a newer Anadrome. Update this one.")
    remedy = "Check that the link is whole, and that `lexicon` is the puzzle's."
    raise MalformedError(f"{excerpt(code)} is not a puzzle of this game. {remedy}")


@lru_cache(maxsize=4)
def _secrets_by_code(game: Game) -> dict[str, Word]:
    return {puzzle_code(word, game.language): word for word in game.guesses}
