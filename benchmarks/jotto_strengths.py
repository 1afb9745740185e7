"""How many guesses the Jotto computer needs at each strength, for a word that a person might hide.

python -m benchmarks.jotto_strengths [--games N] [--seed S]
"""

import argparse
import random
from statistics import fmean

from anadrome.guessing.opponent import Round, Strength, computer_guess
from anadrome.guessing.puzzles import fair_secrets
from anadrome.jotto import Jotto
from benchmarks.harness import checksum, report


def guesses_to_find(game, secret, strength, seed):
    played = Round(game, secret)
    while not played.won:
        played = played.after(computer_guess(game, played.turns, strength, seed)[0])
    return len(played.turns)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, chance = Jotto(likely=False), random.Random(arguments.seed)
    results = []
    for label, words in {"everyday": fair_secrets(game), "any": game.answers}.items():
        secrets = chance.sample(words, arguments.games)
        for strength in Strength:
            counts = [guesses_to_find(game, w, strength, seed) for seed, w in enumerate(secrets)]
            report(
                f"{strength}, {label} words: mean / most", f"{fmean(counts):.2f} / {max(counts)}"
            )
            results.append(counts)
    checksum(results)


if __name__ == "__main__":
    main()
