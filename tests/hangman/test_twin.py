"""The fixture that tests the app's Hangman. Write it with `python -m tests.hangman.test_twin`."""

import json
import random
from pathlib import Path

import pytest

from anadrome.hangman import Dealer, Guesser, Puzzle, everyday_secrets
from anadrome.hangman.likely import likely_weights
from anadrome.lexicon import load_lexicon
from anadrome.site.games import hangman_file, hangman_layout

FIXTURE = Path(__file__).parents[1] / "fixtures" / "hangman-cases.json"
PHRASES = ["_/C__'T", "__E-_____/___'_", "___/_A___", "_-_A_", "___/'_'/___-_-___", "_'___"]


def fixture():
    rng = random.Random(1)
    secrets = sorted(word for word in everyday_secrets() if len(word) == 5)[::12]
    short = [word for word in load_lexicon() if len(word) == 3][::16]
    weights = {word: 10 ** (rng.randint(-5, 30) / 10) for word in sorted(secrets + short)}
    guesser = Guesser(lexicon=weights, weights=weights)
    puzzles, games = [Puzzle(pattern, missed="Z") for pattern in PHRASES], []
    for lives in [2, 6, 10] * 2:
        game, patterns = Dealer(secrets, seed=1).deal(lives=lives, evil=True), []
        for letter in rng.sample("AEIORSTLN", 9) + rng.sample("BCDFGHKMPUVWY", 13):
            if not game.answer:
                puzzles += [game.puzzle] if lives == 6 and game.guesses else []
                patterns.append(game.pattern)
                game.guess_letter(letter)
        games.append(
            {"lives": lives, "guesses": game.guesses, "patterns": patterns, "won": game.won}
        )
    hints = [described(puzzle, guesser.hint(puzzle)) for puzzle in puzzles]
    return {"pack": hangman_layout(secrets, weights).decode(), "evil": games, "hints": hints}


def described(puzzle, hint):
    assert all(words for _, words in hint.words)  # as the two letter models differ
    return {
        "pattern": puzzle.pattern,
        "missed": puzzle.missed,
        "words": [" ".join(sorted(words)) for _, words in hint.words],
        "chances": {letter: round(chance, 6) for letter, chance in hint.chances.items() if chance},
    }


def test_the_fixture_is_what_python_gives():
    assert json.loads(FIXTURE.read_text("utf-8")) == fixture()


def test_the_pack_has_the_everyday_secrets_and_the_likely_weights():
    _, secrets, *lines = hangman_file(load_lexicon()).decode().split("\n")
    assert secrets.split() == sorted(everyday_secrets())
    weights = [weight for word, weight in likely_weights(load_lexicon()).items() if len(word) == 5]
    assert [10 ** ((ord(level) - 65) / 10) for level in lines[9]] == pytest.approx(weights)


if __name__ == "__main__":
    rows = (
        json.dumps(fixture()).replace('{"lives', '\n{"lives').replace('{"pattern"', '\n{"pattern"')
    )
    FIXTURE.write_text(rows.replace(" \n", "\n") + "\n", "utf-8")
