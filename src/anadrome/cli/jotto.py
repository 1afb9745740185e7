"""`anadrome jotto`."""

from anadrome.cli.guessing import app_for
from anadrome.cli.guessing_options import game_options, option
from anadrome.cli.guessing_play import Guesser
from anadrome.jotto import Jotto

plain = option("plain", bool, False, "Only words with no repeated letter and no anagram.")
app = app_for(Jotto, game_options(plain, limit=0), Guesser.BOTH)
