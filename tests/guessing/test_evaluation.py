from statistics import stdev

import pytest

from anadrome import InputError
from anadrome.boggle import solve
from anadrome.guessing import Game, evaluate, greedy, hint, plan, review
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import some_words, weighted

WORDS = sorted(some_words(60))
GAME = Wordle(lexicon=WORDS)


def first(position):
    return position.candidates[0]


def test_a_sample_is_played_as_in_the_whole_game_and_is_not_given_away():
    whole, seen, sample = evaluate(GAME, first), [], [*WORDS[5::9], WORDS[5]]
    result = evaluate(GAME, lambda at: seen.append(at) or first(at), secrets=map(str.lower, sample))
    lengths = [len(whole.lines[secret]) for secret in sample]
    assert seen[0].candidates == GAME.answers
    assert all(set(sample) & set(position.candidates) for position in seen)
    assert result.lines == {secret: whole.lines[secret] for secret in sample}
    assert (result.total, sum(result.distribution.values())) == (sum(lengths), len(sample))
    assert result.standard_error == pytest.approx(stdev(lengths) / len(sample) ** 0.5)


def test_the_gap_is_to_the_best_play_on_the_same_secrets():
    result = evaluate(GAME, first)
    assert result.gap == pytest.approx(result.mean - plan(GAME, exact=True).mean)
    follower = evaluate(GAME, lambda at: hint(GAME, at.turns).guesses[0].word, secrets=WORDS[:9])
    assert follower.gap == pytest.approx(0, abs=0.12)


def test_a_samples_weighted_mean_is_over_the_sample():
    game = weighted(GAME, 1)
    result = evaluate(game, greedy, secrets=WORDS[:1])
    assert result.weighted_mean == result.mean


@pytest.mark.parametrize("slip", ["QWERT", "I think it is CRANE", None, WORDS[0]])
def test_an_illegal_guess_or_no_progress_may_forfeit_the_game(slip):
    def player(position):
        return slip if position.turns else WORDS[0]

    with pytest.raises(InputError, match="The player"):
        evaluate(GAME, player)
    result = evaluate(GAME, player, secrets=WORDS[:3], forfeit=True)
    assert (list(result.lines), list(result.forfeits), result.lost) == (WORDS[:1], WORDS[1:3], 2)
    assert (result.opener, result.total) == (WORDS[0], 1 + 2 * (12 if slip == WORDS[0] else 7))


def test_a_player_may_forfeit_every_game(tmp_path):
    result = evaluate(GAME, lambda _: "?", forfeit=True)
    result.draw(tmp_path / "page.html")
    assert repr(result) == "<Evaluation of 60 games: 7.000 ± 0.000 guesses, 60 lost>"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (GAME, {"secrets": []}, "no secrets"),
        (GAME, {"secrets": ["qwert"]}, "QWERT is not an answer"),
        (Jotto(answers=WORDS), {"forfeit": True}, "no limit"),
    ],
)
def test_what_cannot_be_scored_is_refused(game, options, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(game, first, **options)


def test_a_tree_that_is_too_deep_is_refused(tmp_path):
    class Blind(Game):
        replies = (0,)
        reply = staticmethod(lambda guess, secret: 0)

    words = some_words(101)
    evaluate(Blind(answers=words[1:]), first).draw(tmp_path / "page.html")
    with pytest.raises(InputError, match="too long to draw"):
        evaluate(Blind(answers=words), first).draw(tmp_path / "page.html")


def test_results_are_short_in_a_notebook():
    game = Wordle()
    shown = {
        "4,533 left": hint(game),
        "Solved": hint(game, "crane:GGGGG"),
        '<b class="Y">R</b>': review(game, "horse", "crane horse"),
        "<b>Qu</b>": solve("qite/sean/rtld/oeis"),
        "more replies": plan(GAME),
        "Standard error": evaluate(GAME, first),
    }
    for expected, result in shown.items():
        assert len(repr(result)) < 120
        assert expected in result._repr_html_()
        assert len(result._repr_html_()) < 5000


def test_a_programmers_likely_slips_work_or_are_named(tmp_path):
    strategy = evaluate(GAME, first)
    assert evaluate(GAME, strategy).total == strategy.total
    with pytest.raises(InputError, match=r"End .*tree\.png in \.html"):
        strategy.draw(tmp_path / "tree.png")
    with pytest.raises(TypeError, match="A word must be a string, not 1234"):
        evaluate(GAME, strategy, secrets=[1234])
