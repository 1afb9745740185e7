"""`anadrome wordle`."""

from typing import Annotated

import typer

from anadrome.cli import games, guessing
from anadrome.cli.guessing_play import Guesser
from anadrome.cli.options import LikelyOption, WeightsOption
from anadrome.wordle import Wordle


def wordle(
    answers: games.AnswersOption = None,
    guesses: games.GuessesOption = None,
    lexicon: games.GameLexiconOption = None,
    length: games.LengthOption = None,
    limit: games.LimitOption = 6,
    hard: Annotated[
        bool, typer.Option("--hard", help="Greens stay put, and yellows must be used again.")
    ] = False,
    weights: WeightsOption = None,
    likely: LikelyOption = False,
) -> Wordle:
    return Wordle(
        answers=answers,
        guesses=guesses,
        lexicon=lexicon,
        length=length,
        limit=limit,
        weights=weights,
        likely=likely,
        hard=hard,
    )


app = guessing.app_for(Wordle, wordle, Guesser.YOU)
