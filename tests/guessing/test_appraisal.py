from math import inf, log2

import pytest

from anadrome.guessing import Position, Turn
from anadrome.guessing.appraisal import search_best
from anadrome.guessing.hints import appraise, best_guesses
from anadrome.guessing.search.search import EVERY_GUESS, Search
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import brute_force, small_game, some_words, weight

FAMILY = [f"{first}IGHT" for first in "FLMNRS"]


@pytest.mark.parametrize("seed", range(100, 145))
def test_appraisals_agree_with_brute_force(seed):
    game = small_game(seed)
    guess, secret = game.guesses[0], game.guesses[-1]
    position = Position(game, [Turn(guess, game.reply(guess, secret))])._among(game.guesses)
    size, totals = len(position.candidates), brute_force(game, position.turns, position.candidates)
    best = best_guesses(position, 3)
    assert best[0].proven == (min(totals.values()) < inf)
    for each in [*best, *(appraise(position, word) for word in position.legal[:4])]:
        assert each.proven == (each.chance == 1) == (totals[each.word] < inf)
        assert each.candidate == (each.word in position.candidates)
        plain_bits = log2(size) - weight("entropy", game, each.word, position.candidates) / size
        assert each.bits == pytest.approx(plain_bits, abs=1e-5)
        if each.proven:
            assert each.expected == totals[each.word] / size
    if best[0].proven:
        assert best[0].expected == min(totals.values()) / size


def test_an_unlisted_guess_can_be_appraised():
    position = Position(Wordle(answers=FAMILY, guesses=FAMILY))
    judged = appraise(position, "FLMNR")
    assert (judged.expected, judged.worst, judged.proven) == (2, 2, True)


@pytest.mark.parametrize(
    ("turns", "word", "chance"), [(4, "FLAMS", 5 / 6), (5, None, 1 / 6), (6, None, 0), (7, None, 0)]
)
def test_when_the_limit_cannot_be_met_it_gives_the_best_chance(turns, word, chance):
    game = Wordle(answers=FAMILY, guesses=["FLAMS"])
    [best] = best_guesses(Position(game, [Turn("WWWWW", "BBBBB")] * turns), 1)
    assert (best.chance, best.proven) == (chance, False)
    assert word in (None, best.word)


def test_out_of_steps_it_still_answers_and_claims_no_proof():
    position = Position(Wordle(answers=some_words(150), guesses=some_words(200)))
    [exact], [starved] = (
        search_best(position, 1, (EVERY_GUESS, steps)) for steps in (10**12, 10**5)
    )
    assert (exact.proven, starved.proven) == (True, False)
    assert exact.expected <= starved.expected


def test_the_most_informative_guesses_have_the_most_entropy():
    game = Jotto(answers=some_words(120), plain=True)
    weights = {word: weight("entropy", game, word, game.answers) for word in game.guesses}
    chosen = Search(Position(game), measure="entropy").promising(4)
    assert [weights[word] for word in chosen] == sorted(weights.values())[:4]
