"""`anadrome jotto`."""

from anadrome.cli.guessing import app_for, option
from anadrome.cli.guessing_play import Guesser
from anadrome.jotto import Jotto

plain = option("plain", bool, False, "Only words with no repeated letter and no anagram.")
app = app_for(Jotto, plain, limit=0, usual_guesser=Guesser.BOTH)
