"""`anadrome hangman play`: a game as a conversation in the terminal."""

from math import ceil
from pathlib import Path
from typing import Annotated

from typer import Option

from anadrome.cli.options import LexiconOption
from anadrome.cli.output import console, count
from anadrome.hangman import Dealer, Game, Guesser, Hint, Puzzle, everyday_secrets
from anadrome.hangman.puzzle import LIVES
from anadrome.lexicon.words import parse_word
from anadrome.runtime.errors import InputError

LivesOption = Annotated[int, Option("--lives", metavar="N", help="The misses that end a game.")]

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
        Path | None, Option(metavar="FILE", help="The words to draw from. [default: everyday ones]")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Repeats a game.")] = None,
    lexicon: LexiconOption = "enable",
) -> None:
    """Play a game in the terminal."""
    dealer = Dealer(secrets or everyday_secrets(lexicon), seed=seed)
    game, helper = dealer.deal(lives=lives, evil=evil), Guesser(dealer.secrets, fallback=lexicon)
    _say("Type a letter, or the whole word. Type ? for a hint, or ! to give up.", "dim")
    while not game.answer:
        _show(game, lives)
        try:
            _take_turn(game, helper, _ask("Your guess: "))
        except InputError as error:
            _say(str(error), "yellow")
    _show(game, lives)
    if game.won:
        _say(f"You win, with {count(len(game.missed), 'miss', 'misses')}.", "bold green")
    else:
        _say(f"You lose. The word was {game.answer}.", "bold")


def show_hint(hint: Hint) -> None:
    _say(f"Guess {hint.letter}: a {hint.chances[hint.letter]:.0%} chance of a hit.", "bold")
    if shown := hint.commonest(20):
        more = " …" if len(shown) < len(hint.candidates) else ""
        _say(f"{count(len(hint.candidates), 'word')} left: {' '.join(shown)}{more}")
    else:
        _say("No listed word fits, so this goes by how words are spelled.")


def _take_turn(game: Game, helper: Guesser, typed: str) -> None:
    if typed == "!":
        game.resign()
    elif typed == "?":
        show_hint(helper.hint(Puzzle(game.pattern, missed=game.missed, lives=game.lives)))
    elif len(word := parse_word(typed)) == 1:
        _say(f"Yes, there is {word}." if game.guess_letter(word) else f"No {word}.")
    elif game.locked_for:
        _say(f"Wait {ceil(game.locked_for)} s before guessing another word.", "yellow")
    elif not game.guess_word(word):
        _say(f"It is not {word}. That cost no life.")


def _show(game: Game, lives: int) -> None:
    drawn = 10 * (lives - game.lives) // lives if lives > 10 else 10 - game.lives
    strokes = zip(_PICTURE, _STROKES, strict=True)
    _say("".join(" " if order.isdigit() and int(order) >= drawn else c for c, order in strokes))
    _say(" ".join(game.pattern), "bold")
    missed = f"   Missed: {' '.join(game.missed)}" if game.missed else ""
    _say(f"Lives: {game.lives}{missed}")


def _ask(prompt: str) -> str:
    """The player's answer. The end of the input gives up."""
    try:
        return input(prompt).strip()
    except EOFError:
        return "!"


def _say(text: str, style: str | None = None) -> None:
    console().print(text, style=style)
