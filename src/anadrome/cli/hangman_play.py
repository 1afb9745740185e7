"""`anadrome hangman play`: a game as a conversation in the terminal."""

from pathlib import Path
from typing import Annotated

from typer import Option

from anadrome.cli.hangman_options import LivesOption
from anadrome.cli.hangman_views import show_hint
from anadrome.cli.options import LanguageOption, LexiconOption
from anadrome.cli.output import ask, count, say
from anadrome.hangman import Dealer, Game, Guesser, everyday_secrets
from anadrome.hangman.phrases import language_beside
from anadrome.hangman.puzzle import BLANK, LIVES, letters_of, parse_secret
from anadrome.lexicon.catalog import BUILT_IN, load_lexicon
from anadrome.runtime.errors import InputError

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


def play(
    evil: Annotated[bool, Option("--evil", help="The word changes to dodge you.")] = False,
    lives: LivesOption = LIVES,
    secrets: Annotated[
        Path | None,
        Option(metavar="FILE", help="Words or phrases to draw from. [default: everyday ones]"),
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Repeats a game.")] = None,
    lexicon: LexiconOption = "enable",
    language: LanguageOption = None,
) -> None:
    """Play a game in the terminal."""
    words = load_lexicon(lexicon, language=None if secrets and lexicon == BUILT_IN else language)
    stated = language or language_beside(words, None)
    dealer = Dealer(secrets or everyday_secrets(lexicon=words), language=stated, seed=seed)
    game = dealer.deal(lives=lives, evil=evil)
    # A file of secrets in another language needs no lexicon, so ENABLE is passed over for it.
    fallback = words if words.language is game.language else None
    guesser = Guesser(lexicon=dealer.secrets, fallback=fallback)
    say("Type a letter, or the whole word. Type ? for a hint, or ! to give up.", "dim")
    while not game.answer:
        _show_game(game, lives)
        if (typed := ask("Your guess: ")) == "!":
            game.resign()
            return say(f"You gave up. The word was {game.answer}.", "bold")
        try:
            _take_turn(game, guesser, typed)
        except InputError as error:
            say(str(error), "yellow")
    _show_game(game, lives)
    if game.won:
        return say(f"You win, with {count(len(game.missed), 'miss', 'misses')}.", "bold green")
    return say(f"You lose. The word was {game.answer}.", "bold")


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
