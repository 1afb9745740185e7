import numpy as np
import pytest

from anadrome import IllegalError, InputError
from anadrome.boggle import Dice, word_points
from anadrome.lexicon import Lexicon
from anadrome.lexicon.familiarity import scowl_sizes
from anadrome.study import GRADES, graded, word_values
from anadrome.study.grades import percentiles


@pytest.mark.parametrize("dice", Dice)
def test_each_grade_holds_a_fifth_of_the_points_and_everyday_words_are_easy(dice):
    values = word_values(dice=dice)
    shares = np.bincount(values.grade, values.expected_points) / values.expected_points.sum()
    assert shares.tolist() == pytest.approx([0.2] * 5, abs=0.002)
    sizes, points = scowl_sizes(values.lexicon), values.expected_points
    easy, hard = values.grade <= GRADES.index("C"), values.grade >= GRADES.index("A")
    assert points[easy & (sizes >= 60)].sum() < 0.03 * points[easy].sum()
    assert points[hard & (sizes <= 35)].sum() < 0.03 * points[hard].sum()
    assert {value.grade for value in values.of(["house", "question", "umbrella"])} <= {"D", "C"}


def test_a_word_that_is_common_only_as_a_name_is_hard():
    values = word_values().of(["tae", "sen", "res", "teem", "hoed", "oes"])
    assert "".join(value.grade for value in values) == "AAABBS"


def test_the_table_of_sizes_agrees_with_scowl():
    words = ["HOUSE", "TEEM", "OAT", "ETA", "NAE", "STET", "SETA", "TAE", "CAFE", "COLOUR"]
    assert scowl_sizes(words).tolist() == [10, 35, 40, 50, 55, 60, 70, 80, 20, 10]


def test_a_percentile_is_the_share_that_does_at_least_as_well():
    assert percentiles(np.array([5.0, 0, 9, 0])).tolist() == [50, 100, 25, 100]
    tae, jump = word_values().of(["tae", "jump"])
    assert tae.score_percentile == tae.anagram_percentile == 1 < tae.frequency_percentile
    assert jump.frequency_percentile <= 2 < jump.score_percentile


def test_expected_points_follow_the_chance_and_the_minimum_length():
    for value in word_values().of(["at", "tea", "house", "question"]):
        assert value.expected_points == value.probability * word_points(value.word)
    assert word_values(dice="big")["tea"].expected_points == 0
    assert word_values(dice="big", min_length=3)["tea"].expected_points > 0
    assert word_values(min_length=5)["seat"].expected_points == 0


def test_words_and_groups_come_in_study_order():
    values = word_values(Lexicon(["at", "qat", "quiz", "tea", "eat", "toe", "tee"]))
    assert [value.word for value in values.of()][:2] == ["TOE", "TEE"]
    groups = values.groups()
    assert [(group.letters, group.words) for group in groups] == [
        ("AET", ("EAT", "TEA")),
        ("EOT", ("TOE",)),
        ("EET", ("TEE",)),
        ("IQUZ", ("QUIZ",)),
    ]
    assert groups[0].expected_points == sum(v.expected_points for v in values.of(["eat", "tea"]))


def test_a_lexicon_in_which_nothing_scores_is_still_graded():
    assert [value.grade for value in word_values(Lexicon(["of", "xu"])).of()] == ["C", "A"]
    assert word_values(Lexicon([])).of() == []


def test_a_word_that_enable_lacks_is_estimated():
    values = word_values(Lexicon(["esuoh", "house"]))
    assert values["esuoh"].probability == pytest.approx(values["house"].probability, rel=0.02)


def test_a_fresh_estimate_agrees_with_the_table():
    values = word_values()
    fresh = values.afresh(["house"])
    assert fresh["house"].probability != values["house"].probability
    assert fresh["house"].probability == pytest.approx(values["house"].probability, rel=0.02)
    assert fresh["mouse"] == values["mouse"]


def test_words_are_filtered_by_grade():
    assert graded(["house", "teem", "oes"], "d, s") == ["HOUSE", "OES"]
    with pytest.raises(InputError, match="'E' is not a grade"):
        graded([], "E")
    with pytest.raises(IllegalError, match="ZZZZ is not in the lexicon enable"):
        word_values()["zzzz"]
