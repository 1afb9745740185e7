from math import inf

import numpy as np
import pytest

from anadrome import IllegalError, InputError
from anadrome.guessing import Measure, Position, plan, rank, verify
from anadrome.guessing.search import search, solver, widening
from anadrome.guessing.search.effort import Effort
from anadrome.guessing.search.kernels.state import IMPOSSIBLE
from anadrome.guessing.search.search import Search
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import (
    brute_force,
    family_game,
    nodes,
    small_game,
    some_words,
    split,
    weight,
    wide_game,
)


@pytest.fixture
def verified(tmp_path):
    def total(game, strategy):
        strategy.save(tmp_path / "strategy.txt")
        assert verify(game, tmp_path / "strategy.txt").lines == strategy.lines
        return strategy.total

    return total


@pytest.fixture
def cramped(monkeypatch):
    """Makes small games make subtables and overflow their memos, as large ones do."""
    monkeypatch.setattr(solver, "_SUBTABLE_FROM", 4)
    monkeypatch.setattr(solver, "_MOST_SLOTS", 8)


def agree_with_brute_force(game, verified):
    totals = brute_force(game)
    best = min(totals.values())
    if best == inf:
        for options in ({"exact": True}, {"width": 1}, {"width": 2}):
            with pytest.raises(IllegalError, match="impossible"):
                plan(game, **options)
        return
    ranked = rank(game, exact=True)
    assert {each.word: each.total or inf for each in ranked} == totals
    assert rank(game, exact=True, top=3) == ranked[:3]
    assert verified(game, plan(game, exact=True)) == best
    assert verified(game, plan(game, width=len(game.guesses), measure="parts")) == best
    assert min(verified(game, plan(game, width=width)) for width in (1, 2)) >= best


@pytest.mark.parametrize("seed", range(60))
def test_exact_search_agrees_with_brute_force(seed, verified):
    agree_with_brute_force(small_game(seed), verified)


@pytest.mark.parametrize("seed", range(60, 90))
def test_it_agrees_when_short_of_room(seed, verified, cramped):
    agree_with_brute_force(small_game(seed, length=5), verified)


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_when_families_press_on_the_limit(seed, verified):
    agree_with_brute_force(family_game(seed), verified)


@pytest.mark.parametrize(("seed", "length"), [(0, 8), (1, 6), (2, 6), (4, 8), (5, 7)])
def test_it_agrees_on_long_words(seed, length, verified, cramped):
    agree_with_brute_force(small_game(seed, length), verified)


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_when_the_guesses_fill_several_blocks(seed, verified):
    game = wide_game(seed)
    assert len(Search(Position(game))._table.words) > 128
    agree_with_brute_force(game, verified)


@pytest.mark.parametrize(("rules", "length"), [(Wordle, 5), (Wordle, 7), (Jotto, 5)])
@pytest.mark.parametrize("size", [5, 40, 300])
def test_a_scan_counts_the_parts_of_every_guess(rules, length, size):
    words = some_words(300, length=length)
    game = rules(answers=words, guesses=words[:1])
    scanner = Search(Position(game))._solver
    gains = scanner.gains(scanner.whole(None)._replace(rows=np.arange(size, dtype=np.uint16)))
    candidates = game.answers[:size]
    for word, gain in list(zip(scanner.table.words, gains, strict=False))[::7]:
        assert gain == len(split(game, word, candidates)) + 2 * (word in candidates)


@pytest.mark.parametrize("rules", [Wordle, Jotto])
@pytest.mark.parametrize("measure", Measure)
def test_greedy_play_takes_the_best_guess_by_its_measure(rules, measure):
    words = some_words(130)
    game = rules(answers=words[:90], guesses=words, limit=None)
    for guess, candidates in nodes(game, plan(game, measure=measure)):
        weights = {word: weight(measure, game, word, candidates) for word in game.guesses}
        assert weights[guess] == min(weights.values())
        if measure != "parts" and weights[guess] in map(weights.get, candidates):
            assert guess in candidates


def test_lookahead_beats_greed_whatever_the_cores(verified):
    game = Jotto(answers=some_words(400))
    greedy, wide = plan(game), plan(game, width=4, jobs=1)
    assert verified(game, wide) < verified(game, greedy)
    assert plan(game, width=4, jobs=3).lines == wide.lines
    assert rank(game, openers=[wide.opener], width=4)[0].total == wide.total
    assert not greedy.proven
    assert not wide.proven


def test_refining_beats_lookahead_whatever_the_cores(verified):
    game = Jotto(answers=some_words(400))
    refined = plan(game, width=2, refine=10, jobs=1)
    assert verified(game, refined) < plan(game, width=2).total
    assert plan(game, width=2, refine=10, jobs=3).lines == refined.lines


@pytest.mark.parametrize("seed", range(3))
def test_refining_does_as_well_as_any_guess_that_greedy_play_follows(seed):
    game = Jotto(answers=some_words(120, seed))
    strategy = plan(game, refine=120)
    assert strategy.total <= rank(game)[0].total
    for part in split(game, strategy.opener, game.answers).values():
        total = sum(len(strategy.lines[word]) - 1 for word in part)
        assert total <= rank(Jotto(answers=part, guesses=game.guesses))[0].total


def test_anagrams_are_tried_in_turn():
    strategy = plan(Jotto(answers=["glare", "lager", "large", "regal"]), exact=True)
    assert (strategy.distribution, strategy.proven) == ({1: 1, 2: 1, 3: 1, 4: 1}, True)


def test_a_family_can_trap_hard_mode_alone():
    lists = {"answers": [f"{first}IGHT" for first in "FLMNRS"], "guesses": ["FLAMS", "MANOR"]}
    assert plan(Wordle(**lists, limit=4), opener="fight", exact=True).worst == 4
    with pytest.raises(IllegalError, match="from FIGHT finds all 6 answers within 5 guesses"):
        plan(Wordle(**lists, limit=5, hard=True), opener="fight", exact=True)


def test_a_doomed_family_settles_a_limit_at_once():
    answers = [f"{first}ILLS" for first in "BCDFGHJKLMNPRSTVWYZ"] + some_words(300)
    start = Position(Wordle(answers=answers, guesses=Wordle().guesses, limit=5))
    assert [*Search(start, effort=Effort(100_000_000)).totals(["QUEUE"])] == [IMPOSSIBLE]


@pytest.mark.parametrize("seed", range(30))
def test_a_plan_that_is_stuck_widens_until_it_finishes_or_has_a_proof(seed, monkeypatch, verified):
    monkeypatch.setattr(search, "RETRIES", -1)
    monkeypatch.setattr(widening, "_FIRST_RETRIES", 1)
    game = family_game(seed) if seed % 2 else small_game(seed)
    totals = brute_force(game)
    for opener in [None, *game.guesses[:3]]:
        if (best := totals.get(opener, min(totals.values()))) == inf:
            with pytest.raises(IllegalError, match="impossible"):
                plan(game, opener=opener, width=2)
        else:
            assert verified(game, plan(game, opener=opener, width=2)) >= best


def test_six_guesses_are_enough_for_all_of_enable():
    assert plan(Wordle(lexicon="enable", likely=False)).worst == 6


def test_six_guesses_are_enough_for_the_likely_secrets_in_hard_mode(verified):
    game = Wordle(hard=True)
    assert verified(game, plan(game)) < 4 * len(game.answers)


def test_a_search_that_gives_up_on_a_limit_names_its_budget(monkeypatch):
    game = Jotto(answers=some_words(45), limit=4)
    monkeypatch.setattr(search, "RETRIES", 0)
    monkeypatch.setattr(widening, "WIDENING_STEPS", 0)
    for work, budget in (plan, "30 billion steps"), (rank, "30 million retries"):
        with pytest.raises(IllegalError, match=f"Gave up .* budget of {budget}"):
            work(game)


# Proven by Alex Selby (alex1770/wordle), on the Times' lists.
@pytest.mark.parametrize(
    ("hard", "opener", "total"), [(False, "TARSE", 7883), (True, "SALET", 8097)]
)
def test_the_known_optimal_totals(hard, opener, total, verified):
    game = Wordle(hard=hard, likely=False)
    assert verified(game, plan(game, opener=opener, exact=True)) == total


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": 0}, "width"),
        ({"width": 2, "exact": True}, "no width"),
        ({"refine": 9, "exact": True}, "nothing to refine"),
        ({"refine": 2, "width": 2}, "more than the width"),
        ({"measure": "luck"}, "not a measure"),
        ({"opener": "zzzz"}, "not on the list"),
        ({"jobs": 0}, "Jobs"),
    ],
)
def test_bad_options_name_the_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        plan(small_game(0), **options)
