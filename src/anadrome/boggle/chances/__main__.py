"""Makes the shipped tables again, for the dice sets named or else for all three."""

import sys

from anadrome.boggle.chances import compute_chances
from anadrome.boggle.chances.table import write_table
from anadrome.boggle.dice import Dice
from anadrome.lexicon import load_lexicon

if __name__ == "__main__":
    for dice in map(Dice, sys.argv[1:] or Dice):
        write_table(dice, compute_chances(load_lexicon("enable").words, dice))
        print(f"Wrote the table for {dice} dice.")
