"""A game of Hangman as a conversation in the terminal."""

from contextlib import suppress

from anadrome.cli.hangman_views import show_hint
from anadrome.cli.output import ResignedError, ask, say, showing_errors
from anadrome.hangman import Game, Guesser
from anadrome.hangman.puzzle import BLANK, letters_of, parse_secret
from anadrome.runtime.errors import count

_PICTURE = r"""
  +---+
  |   |
  |   O
  |  /|\
  |  / \
=====
"""
_STROKES = """
  12222
  1   3
  1   4
  1  657
  1  8 9
00000
"""  # the order in which each character of the picture is drawn


def converse(game: Game, guesser: Guesser) -> None:
    """Asks for guesses until the game ends. The guesser gives the hints."""
    lives = game.lives
    say("Type a letter, or the whole word. Type ? for a hint, or ! to give up.", "dim")
    _show_game(game, lives)
    with suppress(ResignedError):
        while not game.answer:
            with showing_errors():
                _take_turn(game, guesser, ask("Your guess: "))
            _show_game(game, lives)
    if game.won:
        say(f"You win, with {count(len(game.missed), 'miss')}.", "bold green")
    elif game.answer:
        say(f"You lose. The word was {game.answer}.", "bold")
    else:
        game.resign()
        say(f"You gave up. The word was {game.answer}.", "bold")


def _take_turn(game: Game, guesser: Guesser, typed: str) -> None:
    length = len(letters_of(game.pattern)) + game.pattern.count(BLANK)
    if typed == "?":
        show_hint(guesser.hint(game.puzzle))
    elif len(word := letters_of(parse_secret(typed, game.language))) == 1:
        say(f"Yes, there is {word}." if game.guess_letter(word) else f"No {word}.")
    elif len(typed) == 1:
        say(f"{typed} is spelt {word} here. Guess one letter at a time.", "yellow")
    elif len(word) != length:
        say(f"The word has {length} letters. Type ! to give up.", "yellow")
    elif not game.guess_word(word):
        say(f"It is not {parse_secret(typed, game.language)}. That cost no life.")


def _show_game(game: Game, first_lives: int) -> None:
    drawn = 10 - game.lives if first_lives <= 10 else 10 * (first_lives - game.lives) // first_lives
    strokes = zip(_PICTURE, _STROKES, strict=True)
    say("".join(" " if order.isdigit() and int(order) >= drawn else c for c, order in strokes))
    say(" ".join(game.pattern), "bold")
    missed = f"   Missed: {' '.join(game.missed)}" if game.missed else ""
    say(f"Lives: {game.lives}{missed}")
