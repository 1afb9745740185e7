"""From a game ID to its words, and from a choice of rules to a new game."""

import random

from anadrome.boggle.board import Board
from anadrome.boggle.dice import Dice
from anadrome.boggle.game_id import SEEDS, GameId, roll
from anadrome.boggle.rules import minimum_length
from anadrome.boggle.solver import Solution, solve
from anadrome.lexicon.catalog import LexiconSource, is_installed, load_lexicon
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import IllegalError, InputError

_MOST_ROLLS = 200


def read_game(text: str) -> GameId | Board:
    """A game ID or a typed board. An ID's second character is a digit, and a board has none."""
    return GameId.parse(text) if text.strip()[1:2].isdigit() else Board.parse(text)


def solve_game(
    game: GameId | Board, *, lexicon: LexiconSource | None = None, min_length: int | None = None
) -> Solution:
    """Solves a game ID under its own lexicon and minimum, unless others are given."""
    if isinstance(game, Board):
        return solve(game, lexicon="enable" if lexicon is None else lexicon, min_length=min_length)
    lexicon = _lexicon_of(game) if lexicon is None else lexicon
    min_length = game.min_length if min_length is None else min_length
    return solve(roll(game), lexicon=lexicon, min_length=min_length)


def has_lexicon(game: GameId) -> bool:
    """Whether the lexicon that an ID names is installed."""
    return game.lexicon is not None and is_installed(game.lexicon)


def _lexicon_of(game: GameId) -> Lexicon:
    if game.lexicon is None:
        raise InputError(f"{game} is played on a user's own lexicon. Name it with --lexicon.")
    if not has_lexicon(game):
        raise InputError(
            f"{game} is played on {game.lexicon.upper()}, which is not installed.\n"
            f"Run: anadrome lexicon get {game.lexicon}, or add: --lexicon enable"
        )
    return load_lexicon(game.lexicon)


def new_game(
    dice: Dice | str = Dice.NEW, *, lexicon: LexiconSource = "enable", min_length: int | None = None
) -> GameId:
    """A random game whose board has words."""
    dice, words = Dice(dice), load_lexicon(lexicon)
    min_length = minimum_length(len(dice.faces), min_length)
    for _ in range(_MOST_ROLLS):
        game = GameId(dice, min_length, words.name, random.randrange(SEEDS))
        if solve_game(game, lexicon=words).words:
            return game
    raise IllegalError(f"None of {_MOST_ROLLS} boards had a word in {words.name}. Use more words.")
