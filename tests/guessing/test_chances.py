"""Hints where no play is sure to win, against brute force."""

import pytest

from anadrome.guessing import Position, hint, review
from anadrome.guessing.hints import appraise
from anadrome.guessing.search import chances
from anadrome.wordle import Wordle
from tests.guessing.plain import (
    chances_by_brute_force,
    family_game,
    small_game,
    weighted,
    wide_game,
)


def hurried(game, limit):
    hard = {"hard": True} if game.hard else {}
    return type(game)(answers=game.answers, guesses=game.guesses, limit=limit, **hard)


@pytest.mark.parametrize(
    ("make", "seed"),
    [(make, seed) for make in (small_game, family_game) for seed in range(36)]
    + [(wide_game, seed) for seed in range(6)],
)
def test_the_chances_are_the_best_that_any_play_has(make, seed):
    game = hurried(make(seed), 2 + seed // 3 % (2 if make is wide_game else 3))
    for each in game, weighted(game, seed):
        best, advice = chances_by_brute_force(each), hint(each)
        assert advice.guesses[0].chance == pytest.approx(max(best.values()), abs=1e-5)
        for judged in *advice.guesses, *(appraise(Position(each), w) for w in each.guesses[:3]):
            assert judged.chance == pytest.approx(best[judged.word], abs=1e-5)
            assert (judged.chance == 1) == (judged.worst <= each.limit)


def test_a_word_that_cannot_win_now_may_give_the_best_chance():
    game, turns = Wordle(hard=True), "SALET:BBGBB FOLIO:BGGBB POLYP:BGGYB"
    position = Position(game, turns)
    best = chances_by_brute_force(game, position.turns, position.candidates)
    first = hint(game, turns).guesses[0]
    assert (first.word, round(first.chance, 3)) == ("GOLDY", 0.968)
    assert first.chance == pytest.approx(max(best.values()))
    assert review(game, "jolly", "salet folio polyp goldy").turns[-1].skill == 100


def test_out_of_steps_the_chance_is_still_one_that_can_be_had(monkeypatch):
    monkeypatch.setattr(chances, "_SAFEST_STEPS", 0)
    monkeypatch.setattr(chances, "_PLAY_STEPS", 0)
    game = hurried(family_game(1), 3)
    best = chances_by_brute_force(game)
    assert all(0 < each.chance <= best[each.word] for each in hint(game).guesses)
