from math import inf, log2

import pytest

from anadrome.guessing import Position, Turn, hint, plan, review, sampling
from anadrome.guessing.hints import appraise
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import brute_force, small_game, some_words, split, weight

WORDS = [*some_words(150), "GLARE", "LAGER", "LARGE", "REGAL"]


@pytest.fixture
def crowded(monkeypatch):
    monkeypatch.setattr(sampling, "_CROWD", 100)
    monkeypatch.setattr(sampling, "_SAMPLE", 80)
    return Position(Jotto(answers=WORDS, guesses=some_words(30, seed=1)))


def test_the_figures_are_those_of_greedy_play_on_each_part(crowded):
    game, size = crowded.game, len(crowded.candidates)
    for word in ("LAGER", some_words(30, seed=1)[0]):
        parts = split(game, word, game.answers).values()
        plans = [plan(Jotto(answers=part, guesses=game.guesses)) for part in parts]
        judged = appraise(crowded, word)
        # Ties between equally telling guesses may break another way.
        assert judged.expected == pytest.approx(1 + sum(p.total for p in plans) / size, abs=0.05)
        plain_bits = log2(size) - weight("entropy", game, word, game.answers) / size
        assert judged.bits == pytest.approx(plain_bits)
        assert (judged.candidate, judged.chance, judged.proven) == (word in WORDS, 1, False)


def test_a_review_agrees_with_the_hint_whatever_the_cores(crowded):
    advice = hint(crowded.game, jobs=1)
    assert hint(crowded.game, jobs=3) == advice
    [turn] = review(crowded.game, "lager", [advice.guesses[0].word]).turns
    assert (turn.played, turn.skill) == (advice.guesses[0], 100)


def test_a_sample_finds_the_most_telling_guesses():
    position = Position(Jotto(likely=False), [Turn("CRANE", 2)])
    assert sampling.is_crowded(position)
    # By entropy over all 3,145 candidates and every guess, with DEERS, DREES, REDES and SEDER.
    assert sampling.contenders(position, 5)[0] == "REEDS"


def test_a_limit_or_many_replies_keeps_the_whole_table_until_it_is_huge(crowded, monkeypatch):
    games = Jotto(answers=WORDS, limit=9), Wordle(answers=WORDS, guesses=WORDS, limit=None)
    assert not any(sampling.is_crowded(Position(game)) for game in games)
    monkeypatch.setattr(sampling, "_MOST_CELLS", 150**2)
    assert all(sampling.is_crowded(Position(game)) for game in games)


@pytest.mark.parametrize("seed", range(100, 118))
def test_batches_play_by_the_rules_and_the_limit(seed, monkeypatch):
    monkeypatch.setattr(sampling, "_BATCH", 3)
    position = Position(game := small_game(seed))
    totals, size = brute_force(game), len(game.answers)
    for judged in sampling.appraise(position, game.guesses[:4], jobs=1):
        assert judged.bits == pytest.approx(appraise(position, judged.word).bits)
        if judged.chance == 1:
            assert judged.worst <= (game.limit or size + 1)
            assert round(judged.expected * size) >= totals[judged.word]
        else:
            assert totals[judged.word] == inf
