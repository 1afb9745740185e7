"""The scan's three ways of finding gains, against the definition."""

import random

import pytest

from anadrome.guessing import Position
from anadrome.guessing.search.effort import Effort
from anadrome.guessing.search.search import _BY_GAIN
from anadrome.guessing.search.solver import Solver
from anadrome.guessing.search.table import ReplyTable
from anadrome.lexicon import load_lexicon
from anadrome.wordle import Wordle


def plain_gain(game, weights, guess):
    heaviest = {}
    for secret, weight in weights.items():
        reply = game.reply(guess, secret)
        heaviest[reply] = max(weight, heaviest.get(reply, 0))
    return sum(heaviest.values()) + weights.get(guess, 0)


@pytest.mark.parametrize("size", [9, 50, 600])
@pytest.mark.parametrize(
    ("length", "levels"), [(5, [1]), (5, [1, 4, 30]), (5, range(1, 999)), (6, [1, 4, 30])]
)
def test_gains_add_up_the_heaviest_of_each_part(size, length, levels):
    chance = random.Random(size)
    words = chance.sample([word for word in load_lexicon() if len(word) == length], size + 100)
    weights = {word: chance.choice(levels) for word in words[:size]} | {words[0]: 1}
    game = Wordle(answers=words[:size], guesses=words, weights=weights if levels != [1] else None)
    whole = Solver(ReplyTable.of(Position(game), game.guesses), _BY_GAIN, Effort())
    renumbered = Solver(whole.subtable(whole.whole()), _BY_GAIN, Effort())
    for solver in whole, renumbered:
        gains = dict(zip(solver.table.words, solver.gains(solver.whole()).tolist(), strict=False))
        for guess in chance.sample(sorted(gains), 40):
            gain = plain_gain(game, weights, guess)
            assert gains[guess] == gain or gain == max(weights.values())  # which splits nothing
