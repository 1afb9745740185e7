import gzip
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anadrome import MalformedError
from anadrome.boggle import Board, batches, roll, score, solve
from anadrome.boggle.arrays import decode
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


def boards_in(path):
    return [decode(row) for batch in batches.read_batches(path) for row in batch.tiles]


@pytest.mark.parametrize(
    "saved",
    [
        b"cats\nquit\nabcdefghi\n",
        b"CATS\r\nQUIT\r\nABCDEFGHI",
        b"cats\rquit\rabcdefghi\r",
        b"# mine\n\nca/ts \n\n q u i t\nabc def ghi\n\n",
        b'\xef\xbb\xbfBoard;\r\n"cats";\r\n"quit";\r\n"abcdefghi";\r\n;\r\n',
        "cats\r\nquit\r\nabcdefghi\r\n".encode("utf-16"),
        "cats\nquit\nabcdefghi\n".encode("utf-16-be"),
        gzip.compress(b"cats\nquit\nabcdefghi\n", mtime=0),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "boards").write_bytes(saved)
    assert boards_in(tmp_path / "boards") == ["CATS", "QUIT", "ABCDEFGHI"]


def test_a_bad_line_is_named_even_blocks_into_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "_BLOCK", 32)
    (tmp_path / "boards").write_text("cats\n" * 100 + "ca`s\n" + "dogs\n" * 9)
    with pytest.raises(MalformedError, match="line 101"):
        boards_in(tmp_path / "boards")


def test_a_file_with_no_boards_says_so(tmp_path):
    (tmp_path / "boards").write_text("board\n\n")
    with pytest.raises(MalformedError, match="no boards"):
        boards_in(tmp_path / "boards")
