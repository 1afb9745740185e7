"""`anadrome wordle`."""

from anadrome.cli.guessing import app_for, option
from anadrome.cli.guessing_play import Guesser
from anadrome.wordle import Wordle

hard = option("hard", bool, False, "Greens stay put, and yellows must be used again.")
app = app_for(Wordle, hard, limit=6, usual_guesser=Guesser.YOU)
