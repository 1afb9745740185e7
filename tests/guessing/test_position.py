from math import log2

import pytest

from anadrome import InputError, MalformedError
from anadrome.guessing import Measure, Position, Turn
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import obeys, small_game, split


def test_a_partition_groups_candidates_by_reply():
    words = ["GLARE", "LARGE", "SMILE", "MOUND"]
    parts = Position(Jotto(answers=words)).partition("regal")
    assert parts == {0: ("MOUND",), 2: ("SMILE",), 5: ("GLARE", "LARGE")}


def test_five_jots_leave_the_other_anagrams():
    position = Position(Jotto(likely=False), [Turn("GLARE", 5)])
    assert position.candidates == ("ARGLE", "LAGER", "LARGE", "REGAL")
    assert position.left is None


def test_all_green_leaves_the_word():
    position = Position(Wordle(lexicon="enable"), [Turn("GLARE", "GGGGG")])
    assert (position.candidates, position.left) == (("GLARE",), 5)


@pytest.mark.parametrize("seed", range(1, 60, 3))
def test_legal_guesses_follow_hard_mode(seed):
    game = small_game(seed)
    turns = [Turn(guess, game.reply(guess, game.answers[0])) for guess in game.guesses[-2:]]
    legal = tuple(word for word in game.guesses if all(obeys(word, *turn) for turn in turns))
    assert Position(game, turns).legal == legal
    assert tuple(word for word in game.guesses if not game.objection(word, turns)) == legal


def test_turns_may_be_typed_any_way_and_equal_positions_are_equal():
    start = Position(game := Wordle(likely=False))
    position = start.after("crane", "01002")
    assert position.candidates == start.partition("CRANE")["BYBBG"]
    assert {position, Position(game, "crane:⬛🟨⬛⬛🟩")} == {position} != {start}
    assert repr(position) == "<Wordle at CRANE:BYBBG: 39 left>"
    with pytest.raises(MalformedError, match="not a reply"):
        start.after("crane", 2)


@pytest.mark.parametrize("seed", range(12))
def test_scores_are_those_of_each_partition(seed):
    game = small_game(seed)
    position = Position(game).after(game.guesses[0], game.reply(game.guesses[0], game.answers[-1]))
    size = len(position.candidates)
    scores = {measure: position.scores(measure) for measure in Measure}
    assert tuple(scores["size"]) == position.legal
    for word in position.legal:
        parts = split(game, word, position.candidates).values()
        sizes = [*map(len, parts), *[1] * (word in position.candidates)]
        assert {measure: each[word] for measure, each in scores.items()} == pytest.approx(
            {
                "entropy": sum(part / size * log2(size / part) for part in sizes),
                "minimax": -max(sizes),
                "size": -sum(part**2 for part in sizes) / size,
                "parts": len(sizes),
            }
        )


def test_there_is_nothing_to_score_without_candidates():
    with pytest.raises(InputError, match="No secret fits SMILE:0"):
        Position(Jotto(answers=["smile"]), "smile:0").scores()
