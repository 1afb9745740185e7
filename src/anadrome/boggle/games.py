"""From a game ID to its words, and from a choice of rules to a new game."""

import random
from dataclasses import replace

from anadrome.boggle.board import Board, as_board
from anadrome.boggle.dice import Dice
from anadrome.boggle.game_id import SEEDS, GameId, roll
from anadrome.boggle.rules import minimum_length
from anadrome.boggle.solver import Solution, count_words, solve_board
from anadrome.lexicon.catalog import BUILT_IN, LexiconSource, is_installed, load_lexicon
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.words import Lexicon
from anadrome.runtime.errors import IllegalError, InputError

ENOUGH_WORDS = 50
"""A board is poor if it has fewer, at the usual minimum length for its dice."""

_MOST_ROLLS = 200
_CHOOSY_ROLLS = 30  # after these a poor board will do, since a small lexicon may have no others


def solve(
    board: Board | GameId | str,
    *,
    lexicon: LexiconSource | None = None,
    min_length: int | None = None,
) -> Solution:
    """All the words on a board, or on the board of a game ID.

    `lexicon` and `min_length` default to the ID's. For a board they default to ENABLE (or the
    lexicon of a `Board`'s language), and to 4 from 25 tiles up and otherwise 3.

    >>> solution = solve("pers latg sine ters")
    >>> solution.points, solution.words[0].word, solve("N3E0").points
    (3623, 'REPLASTERING', 199)
    """
    if not isinstance(board, Board | GameId | str):
        raise TypeError('Give a Board, a GameId or text. Join rows with slashes, like "ABC/DEF".')
    if isinstance(board, str) and board.strip()[1:2].isdigit():  # a board has no digit
        board = GameId.parse(board)
    if isinstance(board, GameId):
        words = load_lexicon(
            _named_by(board) if lexicon is None else lexicon, language=board.language
        )
        min_length = board.min_length if min_length is None else min_length
        return solve_board(roll(board), words, min_length)
    if lexicon is None:
        lexicon = (
            BUILT_IN if isinstance(board, str) or board.language is ENGLISH else board.language.code
        )
    words = load_lexicon(lexicon)
    return solve_board(as_board(board, words.language), words, min_length)


def _named_by(game: GameId) -> str:
    if game.lexicon is None:
        raise InputError(f"{game} is played on a user's own lexicon. Name it with `lexicon`.")
    if not is_installed(game.lexicon):
        instead = 'Use `lexicon="enable"`, or call' if game.language is ENGLISH else "Call"
        raise InputError(
            f"{game} is played on {game.lexicon.upper()}, which is not installed.\n"
            f'{instead} `study.get_lexicon("{game.lexicon}")`.'
        )
    return game.lexicon


def new_game(
    dice: Dice | str = Dice.NEW,
    *,
    lexicon: LexiconSource = "enable",
    min_length: int | None = None,
    allow_poor: bool = False,
) -> GameId:
    """A random game whose board has words: 50 or more if it can, unless `allow_poor` is true."""
    dice, words = Dice(dice), load_lexicon(lexicon)
    usual, min_length = minimum_length(len(dice.faces)), minimum_length(len(dice.faces), min_length)
    name = _installed_name(words)
    for rolls in range(_MOST_ROLLS):
        game = GameId(dice, min_length, name, random.randrange(SEEDS), words.language)
        board, is_choosy = roll(game), not allow_poor and rolls < _CHOOSY_ROLLS
        if is_choosy and count_words(board, words, usual, ENOUGH_WORDS) < ENOUGH_WORDS:
            continue
        if count_words(board, words, min_length, 1):
            return game
    raise IllegalError(f"None of {_MOST_ROLLS} boards had a word in {words.name}. Use more words.")


def named_game(
    text: str, dice: Dice | str | None, lexicon: LexiconSource | None, min_length: int | None
) -> GameId:
    """A typed ID, changed to any other lexicon or minimum that is given. Its board stays."""
    game = GameId.parse(text)
    if dice is not None and Dice(dice) != game.dice:
        raise IllegalError(f"{game} is rolled with {game.dice.title()} dice. Leave out `dice`.")
    if lexicon is not None:
        game = replace(game, lexicon=_installed_name(load_lexicon(lexicon, language=game.language)))
    return game if min_length is None else replace(game, min_length=min_length)


def _installed_name(lexicon: Lexicon) -> str | None:
    """None if the words only share an installed lexicon's name, like a file called enable.txt."""
    name = lexicon.name.lower()
    return name if is_installed(name) and load_lexicon(name) == lexicon else None
