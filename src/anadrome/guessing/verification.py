"""Reading a strategy file, and checking it by the plain rules."""

import os
import re
from collections.abc import Iterator

from anadrome.guessing.game import Game, Line, Turn
from anadrome.guessing.notation import parse_game_word, parse_guess
from anadrome.guessing.strategy import Strategy
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, MalformedError, naming
from anadrome.runtime.text import read_text

_VERSION = 1  # a file with no version line has the first
_VERSION_LINE = re.compile(r"#\s*anadrome strategy (\d{1,9})", re.IGNORECASE)
_TREE_REPLY = re.compile(r"([BYG]{4,8})([1-9]\d{0,2})", re.IGNORECASE)
_FIELD = re.compile(r"""[^\s,;"']+""")

_Made = dict[tuple[Turn, ...], tuple[Word, int]]
"""For each position that the lines so far reach, their guess, and the first line to reach it."""


def verify(game: Game, path: str | os.PathLike[str]) -> Strategy:
    """Reads a strategy file and replays it by the plain rules, with no help from the search.

    The file is one that `Strategy.save` writes, or a tree in Alex Selby's format.
    Raises `InputError`, naming the line, unless each answer is found once, by legal guesses, within
    the limit, and by a player who knows only the replies.

    If the game has the likely secrets only by default, the file may cover either those or the
    secrets of `likely=False`. The strategy's `game.likely` says which.
    """
    # Lines are checked against the game with more answers, which include all of the other's.
    games = sorted(filter(None, [game, game._equal_twin()]), key=lambda each: len(each.answers))
    lines: dict[Word, Line] = {}
    tree: list[tuple[Word, str]] = []
    made: _Made = {}
    answers = set(games[-1].answers)
    for number, fields in _rows(game, path):
        with naming(f"{path}, line {number}"):
            if any(map(_TREE_REPLY.fullmatch, set(fields) - game._guess_set)):
                line = _tree_line(game, fields, tree)
            else:
                line = tuple(parse_game_word(game, text) for text in fields)
            if line[-1] in lines:
                raise IllegalError(f"{line[-1]} already has a line. Keep only one.")
            _check_ending(game, line, answers)
            _replay(game, made, line, number)
        lines[line[-1]] = line
    if not lines:
        raise MalformedError(f"{path} holds no guesses. Write one with `Strategy.save`.")
    game = next(each for each in games if lines.keys() <= set(each.answers))
    if missing := sorted(game.answers - lines.keys()):
        others = f" or {len(missing) - 1:,} more" if missing[1:] else ""
        raise IllegalError(f"{path} has no line for {missing[0]}{others}. Check `answers`.")
    return Strategy(game, lines.values(), proven=False)


def _rows(game: Game, path: str | os.PathLike[str]) -> Iterator[tuple[int, list[str]]]:
    """The numbered lines with words on them. A spreadsheet's quotes and padding do no harm."""
    for number, text in enumerate(read_text(path, game.language.code_page).split("\n"), 1):
        if (stated := _VERSION_LINE.match(text)) and int(stated[1]) > _VERSION:
            raise MalformedError(f"{path} is a version {stated[1]} strategy. Upgrade Anadrome.")
        if number == 1 and text.startswith("sep="):  # Excel's
            continue
        if fields := _FIELD.findall(text.partition("#")[0]):
            yield number, fields


def _tree_line(game: Game, fields: list[str], turns: list[tuple[Word, str]]) -> Line:
    """Reads a line of Alex Selby's format, changing `turns` from the last line's to its own.

    Each guess is followed by its reply and the turn's number. A line leaves out what it shares with
    the one above, so `BBBBG2 vivid GGGGG3` keeps that line's first two guesses.
    """
    for text in fields:
        if not (marked := _TREE_REPLY.fullmatch(text)):
            turns.append((parse_game_word(game, text), ""))
        elif (turn := int(marked[2])) > len(turns):
            raise MalformedError(f"{text} is a reply to guess {turn}, which has not been made.")
        else:
            turns[turn - 1 :] = [(turns[turn - 1][0], marked[1].upper())]
    secret = turns[-1][0]
    for guess, stated in turns:
        if stated != (earned := game.reply(guess, secret)):
            raise IllegalError(f"{guess} earns {earned} from {secret}, not {stated or 'nothing'}.")
    return tuple(guess for guess, _ in turns)


def _check_ending(game: Game, line: Line, answers: set[Word]) -> None:
    secret = line[-1]
    if secret not in answers:
        raise IllegalError(f"It ends in {secret}, which is not an answer. Check `answers`.")
    if secret in line[:-1]:
        raise IllegalError(f"It goes on after finding {secret}. End it there.")
    if game.limit is not None and len(line) > game.limit:
        raise IllegalError(f"It takes {len(line)} guesses, and the limit is {game.limit}.")


def _replay(game: Game, made: _Made, line: Line, number: int) -> None:
    """Checks that each guess is legal, and is what earlier lines guess after the same replies."""
    turns: tuple[Turn, ...] = ()
    for count, guess in enumerate(line, 1):
        parse_guess(game, guess, turns)
        earlier, first = made.setdefault(turns, (guess, number))
        if earlier != guess:
            raise IllegalError(
                f"Guess {count} is {guess}, but on line {first} it is {earlier} after "
                "the same replies. A strategy cannot see the secret."
            )
        turns += (Turn(guess, game.reply(guess, line[-1])),)
