from statistics import fmean

import pytest

from anadrome import IllegalError, InputError, LimitError
from anadrome.guessing import Group, review
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle

FAMILY = ["BATCH", "CATCH", "LATCH", "MATCH", "PATCH", "WATCH"]
WORDLE = Wordle(answers=FAMILY, guesses=["CLAMP", "DIZZY", "BALSA"])


def test_the_best_guess_has_full_skill_whatever_its_luck():
    lucky, unlucky = (review(WORDLE, secret, ["clamp"]).turns[0] for secret in ("match", "watch"))
    assert (lucky.skill, unlucky.skill) == (100, 100)
    assert (lucky.luck, unlucky.luck) == (67, 17)
    assert (lucky.left, unlucky.left) == (("MATCH",), ("WATCH", "BATCH"))
    assert "unlucky" in unlucky.remark
    assert unlucky.split[0] == Group("YBYBB", 2)


def test_a_lucky_win_is_not_taken_for_skill():
    turn = review(WORDLE, "watch", ["watch"]).turns[0]
    assert (turn.best.word, turn.best_reply) == ("CLAMP", "YBYBB")
    assert turn.skill == round(100 * (1 - (turn.played.expected - turn.best.expected))) < 70
    assert turn.luck == 92


@pytest.mark.parametrize(
    ("opener", "verdict"),
    [("crane", "An excellent choice"), ("house", "A sound choice"), ("geese", "There was more")],
)
def test_praise_is_earned(opener, verdict):
    assert review(Wordle(), "moist", [opener]).turns[0].remark.startswith(verdict)


def test_a_guess_that_can_tell_nothing_has_no_skill_and_even_luck():
    turn = review(WORDLE, "watch", ["dizzy"]).turns[0]
    assert (turn.skill, turn.luck, turn.gained) == (0, 50, 0)


@pytest.mark.parametrize("game", [WORDLE, Jotto(answers=["glare", "lager", "large", "smile"])])
def test_luck_averages_fifty(game):
    for guess in game.guesses:
        lucks = [review(game, secret, [guess]).luck for secret in game.answers]
        assert fmean(lucks) == pytest.approx(50, abs=0.5)


def test_the_forced_last_guess_does_not_flatter_the_totals():
    verdict = review(WORDLE, "match", ["dizzy", "clamp", "match"])
    assert [turn.skill for turn in verdict.turns] == [0, 100, 100]
    assert (verdict.won, verdict.skill) == (True, 50)
    assert verdict.summary.startswith("Solved in 3.")


@pytest.mark.parametrize(("secret", "before"), [("dizzy", 8), ("balsa", 9), ("qwxrt", 10)])
def test_a_secret_beyond_the_answers_widens_the_review(secret, before):
    verdict = review(WORDLE, secret, ["clamp", secret])
    assert (verdict.widened, verdict.won, verdict.turns[0].before) == (True, True, before)


def test_games_that_cannot_have_been_played_are_refused():
    with pytest.raises(IllegalError, match="CLAMP comes after the winning guess"):
        review(WORDLE, "watch", ["watch", "clamp"])
    with pytest.raises(InputError, match="at least one guess"):
        review(WORDLE, "watch", [])
    with pytest.raises(IllegalError, match="Hard mode forbids CLAMP"):
        review(Wordle(answers=FAMILY, guesses=["clamp"], hard=True), "watch", ["batch", "clamp"])


def test_a_review_keeps_to_its_time():
    with pytest.raises(LimitError, match="limit of -1 s"):
        review(WORDLE, "watch", ["dizzy", "dizzy"], seconds=-1)
