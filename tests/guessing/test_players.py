from functools import partial
from math import inf

import pytest

from anadrome import IllegalError, InputError, MalformedError
from anadrome.guessing import Measure, Position, evaluate, exact, greedy, hint, lookahead, plan
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import brute_force, nodes, small_game, some_words, weight

FAMILY = {"answers": [f"{first}IGHT" for first in "FLMNRS"], "guesses": ["CRANE", "FLAMS"]}


def first_candidate(position):
    return position.candidates[0]


@pytest.mark.parametrize("seed", range(12))
def test_evaluate_plays_each_secret_as_a_plain_loop_would(seed):
    game, asked = small_game(seed), []
    strategy = evaluate(game, lambda position: asked.append(position) or first_candidate(position))
    assert len(asked) == len(set(asked))
    for secret in game.answers:
        words, turns = game.answers, []
        while not turns or turns[-1][0] != secret:
            guess = words[0]
            assert strategy.guess(turns) == guess
            turns.append((guess, reply := game.reply(guess, secret)))
            words = [word for word in words[1:] if game.reply(guess, word) == reply]
        assert strategy.lines[secret] == tuple(guess for guess, _ in turns)


@pytest.mark.parametrize(("limit", "lost"), [(4, 2), (6, 0), (0, 0), (None, 0)])
def test_games_over_the_limit_are_finished_and_counted(limit, lost):
    strategy = evaluate(Wordle(**FAMILY, limit=limit), first_candidate)
    assert (strategy.total, strategy.worst, strategy.lost) == (21, 6, lost)


def test_a_strategy_is_a_player():
    strategy = plan(game := Wordle(answers=some_words(40)))
    assert evaluate(game, strategy.guess).lines == strategy.lines


@pytest.mark.parametrize("call", [plan, hint, lambda game: evaluate(game, greedy)])
def test_a_class_in_place_of_a_game_is_named(call):
    with pytest.raises(InputError, match="Give a game"):
        call(Wordle)


def test_a_strategy_names_a_position_that_it_never_reaches():
    with pytest.raises(IllegalError, match="no guess at CRANE:BBBBB"):
        plan(Wordle(**FAMILY), opener="flams").guess("crane:bbbbb")


@pytest.mark.parametrize(
    ("second", "error", "cause"),
    [
        ("zzzzz", IllegalError, "at FIGHT:BGGGG. ZZZZZ is not on the list"),
        ("crane", IllegalError, "at FIGHT:BGGGG. Hard mode forbids CRANE"),
        (None, MalformedError, "at FIGHT:BGGGG. It returned NoneType"),
        ("fight", IllegalError, "no progress at FIGHT:BGGGG. Its next 10 guesses, from FIGHT"),
    ],
)
def test_a_faulty_player_is_told_where(second, error, cause):
    with pytest.raises(error, match=cause):
        evaluate(
            Wordle(**FAMILY, hard=True), lambda position: second if position.turns else "fight"
        )


def test_fixed_openers_may_waste_guesses():
    def player(position):
        return "CRANE" if len(position.turns) < 3 else first_candidate(position)

    assert evaluate(Wordle(**FAMILY), player).lines["NIGHT"] == ("CRANE",) * 3 + ("NIGHT",)


@pytest.mark.parametrize("seed", range(24))
def test_the_exact_player_attains_the_least_total(seed):
    game = small_game(seed)
    strategy, best = evaluate(game, exact), min(brute_force(game).values())
    assert strategy.lost if best == inf else (strategy.total, strategy.lost) == (best, 0)


@pytest.mark.parametrize("measure", Measure)
def test_the_greedy_player_takes_the_best_guess_by_its_measure(measure):
    game = Jotto(answers=some_words(40))
    for guess, candidates in nodes(game, evaluate(game, partial(greedy, measure=measure))):
        weights = {word: weight(measure, game, word, candidates) for word in game.guesses}
        # The kernels count a win as a second part. `greedy` only breaks ties by it.
        assert weights[guess] <= min(weights.values()) + (measure == "parts")


def test_a_last_guess_is_never_spent_on_a_word_that_cannot_win():
    assert exact(Position(Wordle(**FAMILY, limit=1))) == "FIGHT"


def test_lookahead_beats_greed():
    game = Jotto(answers=some_words(150))
    assert evaluate(game, lookahead).total < evaluate(game, greedy).total
