"""Makes the shipped tables again, for the dice sets named or else for all three."""

import sys

from anadrome.boggle.chances import compute_chances, estimate_beside_enable
from anadrome.boggle.chances.table import write_extras, write_table
from anadrome.boggle.dice import Dice
from anadrome.lexicon import load_lexicon
from anadrome.runtime.runner import Runner

if __name__ == "__main__":
    enable = load_lexicon("enable").words
    extras = sorted({*load_lexicon("en")} - {*enable})
    for dice in map(Dice, sys.argv[1:] or Dice):
        write_table(dice, compute_chances(enable, dice))
        write_extras(dice, extras, estimate_beside_enable(extras, dice, Runner()))
        print(f"Wrote the tables for {dice} dice.")
