"""Options that the Hangman commands share."""

from typing import Annotated

from typer import Option

from anadrome.hangman.guesser import StrategyName

LivesOption = Annotated[int, Option("--lives", metavar="N", help="The misses that end a game.")]
StrategyOption = Annotated[
    StrategyName, Option("--strategy", case_sensitive=False, help="How to choose a letter.")
]
