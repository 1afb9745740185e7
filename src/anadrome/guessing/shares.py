"""Reading a game that is typed or pasted for a review, such as a shared grid and its guesses."""

import re
from collections.abc import Iterable

from anadrome.guessing.game import Game
from anadrome.guessing.notation import SQUARES, parse_game_word, parse_reply, tidied
from anadrome.guessing.symbols import Symbols
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, InputError

# Links, hashtags, and a bot's name and scores, like "Skill 90/99".
_CHATTER = re.compile(r"https?:\S+|#\S+|\bWordleBot\b|^.*\d/99.*$", re.IGNORECASE | re.MULTILINE)
# Such as "Wordle 1,234 4/6". An X marks a lost game.
_TITLE = re.compile(r"^.*?\b([1-9X])/\d\b", re.IGNORECASE | re.MULTILINE)
_WORD = re.compile(r"\b\d*[^\W\d_]\w*")
_SQUARE = f"[{''.join(SQUARES.values())}]"


def read_share(game: Game, text: Iterable[str], secret: str | None) -> tuple[Word, list[Word]]:
    """The secret and the guesses. If no secret is given, the game must have ended on it."""
    if isinstance(text, str) and isinstance(game._spelling, Symbols):
        text = text.replace(",", " ").split()  # any text could be a guess, so none is skipped
    rows, words, lost = _parts(game, text) if isinstance(text, str) else ([], text, False)
    guesses = [parse_game_word(game, word) for word in words]
    if not guesses:
        raise InputError(
            "A grid has no letters. Type your guesses under it."
            if rows
            else "There is nothing to review. Give at least one guess."
        )
    if rows and len(rows) != len(guesses):
        raise InputError(f"Type one guess for each row: the grid has {len(rows)}.")
    if not secret and (lost or (rows and not game.wins(rows[-1]))):
        raise InputError("The last guess did not win, so give the secret too, as `secret`.")
    secret = parse_game_word(game, secret or guesses[-1])
    for number, (guess, row) in enumerate(zip(guesses, rows, strict=False), 1):
        if game.reply(guess, secret) != row:
            cause = f"Row {number} is not what {guess} earns if the word is {secret}."
            raise IllegalError(f"{cause} Check the guesses and the secret.")
    return secret, guesses


def _parts(game: Game, text: str) -> tuple[list[str], list[str], bool]:
    """The grid's rows as colours, the words beside them, and whether the title shows a loss."""
    text = _CHATTER.sub(" ", tidied(text).replace("\ufe0f", ""))
    lost = any(score in "Xx" for score in _TITLE.findall(text))
    row = re.compile(rf"(?:{_SQUARE} ?){{{game.length}}}|\b[GYB]{{{game.length}}}\b", re.IGNORECASE)
    lines = _TITLE.sub(" ", text).splitlines()
    # A title may be in any language, so a line above the grid is one unless it holds only guesses.
    top = next((at for at, line in enumerate(lines) if row.search(line)), 0)
    above = [line for line in lines[:top] if _holds_guesses(game, line)]
    body = "\n".join(above + lines[top:])
    rows = [str(parse_reply(game, each)) for each in row.findall(body)]
    return rows, _WORD.findall(row.sub(" ", body)), lost


def _holds_guesses(game: Game, line: str) -> bool:
    return all(len(game.language.fold(word)) == game.length for word in _WORD.findall(line))
