import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anadrome.boggle import Board, roll, score, solve
from anadrome.lexicon import Lexicon
from tests.boggle import twins


@settings(max_examples=150)
@given(twins.games(), st.integers(3, 5))
def test_the_kernel_agrees_with_its_twin(game, min_length):
    board, lexicon = game
    expected = twins.score(board, lexicon, min_length)
    assert list(score([board] * 2, lexicon=lexicon, min_length=min_length)) == [expected] * 2


def test_the_kernel_agrees_with_the_solver_on_real_boards_of_mixed_sizes():
    rng = random.Random(1)
    boards = [roll(f"{dice}3E{seed}") for dice in "NB" for seed in range(5)]
    boards += [Board("".join(rng.choices("SETRAINLQ", k=64)), 8), Board("PERSLATGSINETERS", 4)]
    assert list(score(boards, jobs=2)) == [solve(board).points for board in boards]


@pytest.mark.parametrize("cells", [16, 64])
def test_a_board_of_one_letter_with_millions_of_paths(cells):
    lexicon = Lexicon("A" * length for length in range(1, 17))
    scores = score(["a" * cells, "aaaa", "a" * cells], lexicon=lexicon, min_length=3)
    assert list(scores) == [111, 2, 111]


def test_one_string_is_not_mistaken_for_many_boards():
    with pytest.raises(TypeError):
        list(score("cats"))


def test_a_word_counts_again_however_many_boards_later():
    """The kernel numbers boards with one byte."""
    boards = [board for gap in range(252, 258) for board in ["cats", *["dogs"] * gap]]
    assert set(score(boards, lexicon=Lexicon(["CAT", "DOG"]))) == {1}
