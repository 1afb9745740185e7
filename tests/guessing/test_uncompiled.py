"""The kernels as plain Python, against the same kernels compiled."""

import random

import pytest

from anadrome.guessing import Position, hint
from anadrome.guessing.search import EVERY_GUESS, UNLIMITED, Effort, HaltedError, Search, search
from anadrome.guessing.search.kernels import solve, subtables
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import small_game, some_words, weighted, wide_game
from tests.uncompiled import uncompiled


def both_ways(work, still_compiled=""):
    search._shared_table.cache_clear()
    compiled = work()
    search._shared_table.cache_clear()
    search._proven_parts.cache_clear()
    with uncompiled(solve, subtables, but=still_compiled):
        return compiled, work()


def crowded_game(seed):
    """Enough answers for every way of counting parts, and some for two blocks of candidates."""
    chance = random.Random(seed)
    answers = some_words(chance.choice([14, 20, 40, 70]), seed)
    lists = {"answers": answers, "guesses": some_words(300, seed + 1)}
    if seed % 4 == 0:  # with families, like BILLS and FILLS
        lists["answers"] = answers + [
            first + rest for first in "BDFGHKMPSTW" for rest in ("ILLS", "OLES")
        ]
    if seed % 2:
        return Jotto(**lists, limit=chance.choice([3, 5, None]))
    return Wordle(**lists, hard=seed % 4 == 2, limit=chance.choice([2, 3, 4, 6]))


@pytest.mark.parametrize("seed", range(72))
def test_a_search_takes_the_same_steps_to_the_same_result(seed):
    chance = random.Random(seed)
    game = [small_game, wide_game, crowded_game][seed % 3](seed // 3)
    game = weighted(game, seed) if chance.random() < 0.4 else game
    measure = chance.choice(["entropy", "minimax", "parts"])

    def play():
        for width in 1, 3, 9, EVERY_GUESS:
            effort = Effort(UNLIMITED if width == 1 else 1_000_000)
            searcher = Search(Position(game), width, measure, effort)
            try:
                yield [(word, searcher.play_out(word)) for word in searcher.best(2)]
            except HaltedError:
                yield "halted"
            yield effort.steps[0]

    # While the cache fills, some kernels are compiled and some are not, and they share a memo.
    ready = chance.choice(["", "", "split_root"])
    compiled, plain = both_ways(lambda: list(play()), ready)
    assert plain == compiled


@pytest.mark.parametrize(
    ("rules", "options", "turns"),
    [
        (Wordle, {}, "crane:BYBBG"),
        (Wordle, {"hard": True, "likely": True}, "royal:BBBYG"),
        (Wordle, {}, "newer:GBBGB novel:GBBGB"),
        (Wordle, {"likely": True}, "grape:BYBBY loser:BBBGG tuner:BBBGG hexer:BBBGG"),
        (Jotto, {}, "scrap:4 paste:4"),
    ],
)
def test_a_hint_is_the_same(rules, options, turns):
    game = rules(**options)
    compiled, plain = both_ways(lambda: hint(game, turns))
    assert plain == compiled
    assert 2 < plain.remaining <= 50
