import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import IllegalError, InputError, LimitError, MalformedError
from anadrome.boggle import Board

# The browser's notation is tested on the same cases.
CASES = json.loads((Path(__file__).parents[1] / "fixtures" / "board-notation.json").read_text())


@pytest.mark.parametrize(("typed", "rows"), CASES["boards"].items())
def test_a_board_is_read_as_people_type_it(typed, rows):
    assert "/".join(Board.parse(typed).rows) == rows


@pytest.mark.parametrize(("typed", "cause"), CASES["refused"].items())
def test_what_is_no_board_is_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(typed)


@pytest.mark.parametrize("typed", ["a" * 81, "abcdefghi/abcdefghi", "a" * 100_000], ids=len)
def test_a_board_over_8x8_is_past_the_limit(typed):
    with pytest.raises(LimitError, match="8x8"):
        Board.parse(typed)


@given(st.integers(2, 8), st.integers(2, 8), st.randoms(use_true_random=True))
def test_a_board_reads_back_from_its_own_text(rows, columns, random):
    tiles = "".join(random.choices(["A", "Q", "U", "QU", "QU"], k=rows * columns))
    board = Board(tiles[: rows * columns], columns)
    assert Board.parse(str(board)) == board


@given(st.text("abqQuU ,;/|\n\t1", max_size=40))
def test_any_text_is_a_board_or_our_error(text):
    try:
        assert len(Board.parse(text).rows) >= 2
    except InputError as error:
        assert str(error).count("\n") <= 1  # noqa: PT017


def test_the_constructor_checks_too():
    with pytest.raises(MalformedError):
        Board("abcd", 2)
    with pytest.raises(MalformedError):
        Board("ABCDE", 2)
    with pytest.raises(IllegalError):
        Board("ABCD", 4)
