import numpy as np
import pytest

from anadrome import Runner
from anadrome.boggle import Dice, word_points
from anadrome.boggle.chances import chances, compute_chances, estimate_beside_enable
from anadrome.boggle.chances.estimates import estimate
from anadrome.boggle.chances.paths import paths_of
from anadrome.boggle.chances.table import read_extras
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels import sharing
from anadrome.lexicon import load_lexicon
from tests.boggle import twins


def assert_within_errors(probability, error, truth):
    assert np.all(np.abs(probability - truth) <= 4 * error + 1e-6 * probability)


BOTH_WAYS = pytest.mark.parametrize("error", [0.004, 0.01], ids=["shared", "alone"])


@BOTH_WAYS
def test_the_estimator_against_every_board_of_2x2(error):
    dice = ["AAB", "ABQ", "BCU", "ACC"]
    words = ["ABC", "AAB", "ABBA", "QUA", "AQU", "CQUUA", "CCC", "QUQU", "QAB", "AAAAA", "AB"]
    boards = twins.every_board(dice)
    truth = [np.mean([any(twins.paths_of(w, tiles, 2)) for tiles in boards]) for w in words]
    probability, error = estimate(words, [die * 2 for die in dice], [error] * len(words))
    assert_within_errors(probability, error, truth)
    assert list(probability == 0) == [chance == 0 for chance in truth]


@BOTH_WAYS
def test_the_estimator_against_every_board_of_3x3_where_not_all_cells_touch(error):
    # With dice all alike their order does not matter, which leaves few enough boards to list.
    words = ["AAB", "ABAB", "BBBBB", "AABBAAB", "ABABABABA"]
    boards = [f"{number:09b}".replace("0", "A").replace("1", "B") for number in range(512)]
    truth = [np.mean([any(twins.paths_of(w, tiles, 3)) for tiles in boards]) for w in words]
    assert_within_errors(*estimate(words, ["ABABAB"] * 9, [error] * len(words)), truth)


@pytest.mark.parametrize("dice", ["new", "big"])
def test_shared_boards_give_the_chances_that_planting_each_word_alone_does(dice):
    words = ["TEA", "EEL", "TEST", "SEAS", "SASS", "QUIT", "STONE", "TEETH", "LETTER", "BUZZ"]
    alone, own_error = estimate(words, Dice(dice).faces, [0.01] * len(words))
    probability, error = estimate(words, Dice(dice).faces, [0.0026] * len(words))
    assert_within_errors(probability, np.hypot(error, own_error), alone)
    assert np.all(error <= 0.0026 * probability)


def test_the_rough_estimates_that_lay_out_a_checkpoint_are_those_of_the_first_release():
    found, _ = estimate(["TEA", "LETTERS", "ORIENTATES"], Dice.NEW.faces, [0.04] * 3)
    assert found == pytest.approx([0.1739851558, 0.00056844127, 5.918962617e-06], rel=1e-9)


def test_paths_are_counted_exactly_on_4x4_and_closely_on_5x5():
    assert [paths_of(Grid(4, 4), n).total for n in (3, 9, 16)] == [408, 436_984, 343_184]
    assert paths_of(Grid(5, 5), 4).total == sum(1 for _ in twins.paths_of("AAAA", "A" * 25, 5))
    thinned = paths_of(Grid(5, 5), 8)
    assert thinned.total == pytest.approx(1_110_000, rel=0.005)
    assert all(len(set(path)) == 8 for path in thinned.pool[::997].tolist())


def test_the_shipped_table_against_counts_over_real_boards():
    counted = {"TOE": 0.19099, "TAE": 0.16717, "PRAM": 0.0027349, "THIRLS": 0.00069556}  # scheibo
    assert chances(list(counted), "new").probability == pytest.approx(
        list(counted.values()), rel=0.03
    )


@pytest.mark.parametrize("dice", Dice)
def test_the_shipped_table_is_what_the_estimator_gives(dice):
    words = [word for word in load_lexicon().words[::9001] if len(word) <= 8]
    table, (fresh, error) = (
        chances(words, dice),
        estimate(words, dice.faces, [0.02] * len(words), None),
    )
    assert_within_errors(table.probability, np.hypot(table.error, error), fresh)


@pytest.mark.parametrize("dice", Dice)
def test_the_words_that_en_adds_are_shipped_as_the_estimator_gives_them(dice):
    extras = sorted({*load_lexicon("en")} - {*load_lexicon("enable")})
    assert read_extras(dice)[0] == extras
    fresh = estimate_beside_enable(extras[::200], dice, Runner())
    assert np.allclose(chances(extras[::200], dice), fresh, atol=0)


@pytest.mark.parametrize("dice", Dice)
def test_the_shipped_errors(dice):
    words = load_lexicon().words
    probability, error = chances(words, dice)
    valuable = np.argsort(-probability * [word_points(word) for word in words])[:5000]
    assert (error[valuable] / probability[valuable]).max() <= 0.003
    often = probability > 1 / 1500
    assert (error[often] / probability[often]).max() <= 0.0075
    assert np.median(error[probability > 0] / probability[probability > 0]) <= 0.012


def test_only_a_word_that_the_dice_cannot_spell_has_no_chance():
    words = ["BUZZ", "FAKE", "QAT", "QUIZ", "OVERSENSITIVENESS", "ZZZ", "TEOT"]
    possible = chances(words, "new").probability > 0  # one die has the Z; one both F and K
    assert dict(zip(words, possible, strict=True)) == {w: w in ("QUIZ", "TEOT") for w in words}


def test_a_word_shares_its_chance_with_its_reverse_on_any_number_of_cores():
    one = compute_chances(["STOP", "POTS"], "old", runner=Runner(jobs=1)).probability
    sharing._CACHE.fill(0)  # then NOTE leaves draws for POTS, which has its pattern
    other = compute_chances(["NOTE", "POTS"], "old", runner=Runner(jobs=2)).probability
    assert one[0] == one[1] == other[1]
