"""Secrets with weights: every search, hint and review against the plain weighted sums."""

from math import inf, log2

import numpy as np
import pytest

from anadrome import IllegalError, InputError, Runner
from anadrome.guessing import Position, evaluate, exact, greedy, hint, plan, rank, review, verify
from anadrome.guessing.search import solver, table
from anadrome.jotto import Jotto
from anadrome.lexicon.common import common_words
from anadrome.wordle import Wordle
from tests.guessing.plain import (
    brute_force,
    nodes,
    small_game,
    some_words,
    split,
    weighted,
    wide_game,
)

FAMILY = {"BATCH": 1, "CATCH": 1, "LATCH": 1, "MATCH": 1, "WATCH": 96}
LOPSIDED = Wordle(weights=FAMILY, guesses=["CLAMB", "HATCH"])


def means_by_brute_force(game):
    return {word: total / sum(game.weights.values()) for word, total in brute_force(game).items()}


def agree_with_brute_force(game):
    means = means_by_brute_force(game)
    if (best := min(means.values())) == inf:
        with pytest.raises(IllegalError, match="impossible"):
            plan(game, exact=True)
        return
    ranked = rank(game, exact=True)
    assert {each.word: each.weighted_mean or inf for each in ranked} == pytest.approx(means)
    assert rank(game, exact=True, top=2)[1].weighted_mean == ranked[1].weighted_mean
    assert plan(game, exact=True).weighted_mean == pytest.approx(best)
    assert hint(game).guesses[0].expected == pytest.approx(best)
    for strategy in plan(game), plan(game, width=3), plan(game, width=2, measure="parts"):
        assert strategy.weighted_mean >= best - 1e-9
        assert strategy.lost == 0


@pytest.mark.parametrize("seed", range(48))
def test_exact_search_agrees_with_brute_force(seed, monkeypatch):
    if seed % 5 == 0:
        monkeypatch.setattr(solver, "_SUBTABLE_FROM", 4)
    agree_with_brute_force(weighted(small_game(seed), seed))


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_when_the_guesses_fill_several_blocks(seed):
    agree_with_brute_force(weighted(wide_game(seed), seed))


def test_equal_weights_give_the_known_optimum_by_the_weighted_search(monkeypatch):
    monkeypatch.setattr(table, "whole_weights", lambda weights: np.full(len(weights), 3))
    game = Wordle(weights=dict.fromkeys(Wordle(likely=False).answers, 0.5))
    assert plan(game, opener="tarse", exact=True).total == 7883  # proven by Alex Selby


@pytest.mark.parametrize("rules", [Wordle, Jotto])
def test_greedy_play_goes_by_weighted_entropy_and_the_chance_of_a_win(rules):
    words = some_words(130)
    game = weighted(rules(answers=words[:90], guesses=words, limit=None), 0)

    def score(guess, candidates):
        whole = sum(game.weights[word] for word in candidates)
        win = game.weights[guess] / whole if guess in candidates else 0
        parts = split(game, guess, candidates).values()
        shares = [win or 1, *(sum(game.weights[word] for word in part) / whole for part in parts)]
        return 2 * win - sum(share * log2(share) for share in shares)

    for strategy in plan(game), evaluate(game, greedy):
        for guess, candidates in nodes(game, strategy):
            if len(candidates) > 12:  # a smaller node may be solved outright
                best = max(score(word, candidates) for word in game.guesses)
                assert score(guess, candidates) == pytest.approx(best)


def test_a_heavy_word_is_tried_first_unless_the_limit_forbids(tmp_path):
    strategy = plan(LOPSIDED)
    assert (strategy.opener, strategy.weighted_mean) == ("WATCH", pytest.approx(1.08))
    assert greedy(Position(LOPSIDED)) == exact(Position(LOPSIDED)) == "WATCH"
    assert plan(Wordle(weights=FAMILY, guesses=["CLAMB"], limit=2)).opener == "CLAMB"
    strategy.save(tmp_path / "plan")
    assert verify(LOPSIDED, tmp_path / "plan").weighted_mean == strategy.weighted_mean
    assert plan(Wordle(answers=FAMILY, guesses=FAMILY)).weighted_mean is None


def test_a_checkpoint_belongs_to_its_weights(tmp_path):
    runner = Runner(checkpoint=tmp_path / "checkpoint")
    assert rank(LOPSIDED, runner=runner) == rank(LOPSIDED, runner=runner) == rank(LOPSIDED)
    with pytest.raises(InputError, match="game"):
        rank(Wordle(weights=FAMILY | {"WATCH": 2}, guesses=LOPSIDED.guesses), runner=runner)


def test_the_weighted_words_are_the_answers_unless_those_narrow_them():
    counts = {"the": 900, "glare": 2, "smile": 0, "mounds": 1}
    assert Jotto(weights=counts).weights == {"GLARE": 2, "SMILE": 0}
    assert Jotto(weights=counts, length=6).answers == ("MOUNDS",)
    assert Jotto(weights=counts, answers=["glare"]).answers == ("GLARE",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"weights": FAMILY, "answers": ["watch", "patch"]}, "PATCH has no weight"),
        ({"weights": {"WATCH": 0, "PATCH": 1}, "answers": ["watch"]}, "above zero"),
        ({"weights": FAMILY, "likely": True}, "Choose one"),
        ({"weights": {"WATCH": -1}}, "zero or more"),
        ({"answers": ["qwxzj"], "likely": True}, "QWXZJ has no weight"),
    ],
)
def test_bad_weights_name_the_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        Jotto(**options)


def test_a_hint_gives_chances_and_the_words_beyond_the_weights():
    advice = hint(LOPSIDED, "batch:BGGGG")
    assert (advice.candidates[0], advice.unlisted) == ("WATCH", ("HATCH",))
    assert tuple(advice.chances) == advice.candidates
    assert [*advice.chances.values()] == pytest.approx([96 / 99, 1 / 99, 1 / 99, 1 / 99])
    assert advice.everyday == advice.guesses[0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [Wordle, Jotto])
@pytest.mark.parametrize(
    ("weights", "chances", "bits"),
    [
        ([5e-324, 5e-324, 1e-323], [0.25, 0.25, 0.5], 1.5),
        ([1, 1e-310, 1e-310], [1, 0, 0], 0),
        ([1, 1, 5e-324], [0.5, 0.5, 0], 1),
        ([1.7e308, 1.7e308, 5e-324], [0.5, 0.5, 0], 1),
    ],
)
def test_extreme_weights_give_the_right_chances(rules, weights, chances, bits):
    words = ["CRANE", "MOIST", "CRANK"]
    game = rules(weights=dict(zip(words, weights, strict=True)), guesses=words)
    advice = hint(game)
    assert [advice.chances[word] for word in words] == pytest.approx(chances)
    assert [advice.most_bits, advice.guesses[0].bits] == pytest.approx([bits, bits])
    assert plan(game).weighted_mean == pytest.approx(2 - max(chances))
    assert rank(game)[0].weighted_mean == pytest.approx(2 - max(chances))
    for secret in words:
        assert all(0 <= turn.gained < inf for turn in review(game, secret, [secret]).turns)


@pytest.mark.parametrize("rules", [Wordle, Jotto])
def test_the_likely_secrets_are_the_default_only_for_our_lists(rules, tmp_path):
    (words := tmp_path / "words").write_text("laser\neasel\naalii\n")
    for ours in {}, {"lexicon": "enable", "length": 4}, {"length": 6}, {"guesses": words}:
        assert rules(**ours) == rules(**ours, likely=True) != rules(**ours, likely=False)
    assert rules(lexicon="enable").weights == Jotto(likely=True).weights
    for theirs in {"answers": words}, {"lexicon": words}, {"answers": words, "lexicon": "enable"}:
        game = rules(**theirs)
        assert (game.answers, game.weights) == (("AALII", "EASEL", "LASER"), None)


def test_a_checkpoint_with_equal_weights_names_the_option_that_resumes_it(cli, tmp_path):
    (tmp_path / "openers").write_text("salet\n")
    ranking = "wordle", "rank", "--openers", tmp_path / "openers", "--checkpoint", tmp_path / "run"
    first = cli(*ranking, "--equal")
    saved = (tmp_path / "run").read_bytes()
    refused = cli(*ranking)
    assert (refused.status, refused.err.endswith("Resume it with --equal.\n")) == (2, True)
    assert (tmp_path / "run").read_bytes() == saved
    resumed = cli(*ranking, "--equal")
    assert (resumed.out, "Resumed" in resumed.err) == (first.out, True)


def test_luck_averages_fifty_by_weight():
    for guess in LOPSIDED.guesses:
        lucks = [review(LOPSIDED, secret, [guess]).luck * FAMILY[secret] for secret in FAMILY]
        assert sum(lucks) / 100 == pytest.approx(50, abs=0.5)


def test_likely_wordle_keeps_the_words_that_the_old_list_lacks():
    game, turns = Wordle(), "salet:YGGBB"
    assert {"GUANO", "LASER", "PRIMP"} <= game.weights.keys()  # the Times has used these
    assert not {"WORDS", "BAKED", "AALII"} & game.weights.keys()
    equal = hint(Wordle(likely=False), turns)
    assert (equal.candidates, equal.unlisted[0]) == (("PALSY",), "CALLS")
    assert hint(game, turns).candidates[:2] == ("PALSY", "BALSA")


def test_a_review_does_not_blame_a_player_for_not_knowing_the_list():
    skills = [
        review(Wordle(likely=likely), "palsy", "salet balsa").turns[1].skill
        for likely in (False, True)
    ]
    assert skills[0] == 0 < skills[1]


@pytest.mark.parametrize("rules", [Wordle, Jotto])
def test_the_best_everyday_word_stands_beside_the_best(rules):
    game = rules(likely=True)
    advice = hint(game, [("pious", rules.reply("pious", "chant"))])
    assert advice.everyday.word in common_words()
    assert advice.guesses[0].expected <= advice.everyday.expected < advice.guesses[0].expected + 0.2


def test_the_everyday_word_is_searched_exactly_only_if_the_best_guesses_were():
    game = Jotto(likely=True)
    hard = hint(game, "panel:3 steal:4 lease:3 splat:3")
    assert not any(each.proven for each in [*hard.guesses, hard.everyday])
    easy = hint(game, "panel:3 steal:4 lease:3 splat:3 rhumb:1")
    assert all(each.proven for each in [*easy.guesses, easy.everyday])
