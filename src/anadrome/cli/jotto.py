"""`anadrome jotto`."""

from typing import Annotated

import typer

from anadrome.cli import games, guessing
from anadrome.cli.guessing_play import Guesser
from anadrome.cli.options import LikelyOption, WeightsOption
from anadrome.jotto import Jotto


def jotto(
    answers: games.AnswersOption = None,
    guesses: games.GuessesOption = None,
    lexicon: games.GameLexiconOption = None,
    length: games.LengthOption = None,
    limit: games.LimitOption = 0,
    plain: Annotated[
        bool, typer.Option("--plain", help="Only words with no repeated letter and no anagram.")
    ] = False,
    weights: WeightsOption = None,
    likely: LikelyOption = False,
) -> Jotto:
    return Jotto(
        answers=answers,
        guesses=guesses,
        lexicon=lexicon,
        length=length,
        limit=limit,
        weights=weights,
        likely=likely,
        plain=plain,
    )


app = guessing.app_for(Jotto, jotto, Guesser.BOTH)
