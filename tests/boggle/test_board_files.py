import gzip
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import InputError, MalformedError
from anadrome.boggle import board_files, score
from anadrome.boggle.arrays import decode
from anadrome.lexicon.language import ENGLISH
from tests.saving import SAVES


def boards_in(path, language=ENGLISH):
    batches = board_files.read_batches(path, language)
    return [decode(row, language) for batch in batches for row in batch.tiles]


@pytest.mark.parametrize(
    "saved",
    [
        b"cats\nquit\nabcdefghi\n",
        b"CATS\r\nQUIT\r\nABCDEFGHI",
        b"cats\rquit\rabcdefghi\r",
        b"# mine\n\nca/ts \n\n q u i t\nabc def ghi\n\n",
        b'\xef\xbb\xbfBoard;\r\n"cats";\r\n"quit";\r\n"abcdefghi";\r\n;\r\n',
        "cats\r\nquit\r\nabcdefghi\r\n".encode("utf-16"),
        "\ufeffcats\nquit\nabcdefghi\n".encode("utf-16-be"),
        b"Club night, 3 May\n\nboard\ncats\nquit\nboard\nabcdefghi\n",
        b'id,Board,notes\n1,cats,good\n2,"q,u,i,t","so, so"\n,,\n3,abc/def/ghi,\n',
        b"sep=;\nboard;by\ncats;me\nquit;me\nboard;by\nabcdefghi;you\n",
        b"# a board, a score\nboards\tscore\ncats\t9\nquit\t1\nabcdefghi\t20\n",
        gzip.compress(b"cats\nquit\nabcdefghi\n", mtime=0),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "boards").write_bytes(saved)
    assert boards_in(tmp_path / "boards") == ["CATS", "QUIT", "ABCDEFGHI"]


INPUTS = Path(__file__).parents[1] / "fixtures" / "inputs"


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize(
    ("name", "points"),
    [("board-grid.txt", [3623]), ("board-sized.txt", [3623]), ("board-scored.txt", [3623, 545])],
)
def test_boards_as_people_publish_them(tmp_path, name, points, save):
    (tmp_path / name).write_bytes(SAVES[save]((INPUTS / name).read_text()))
    assert list(score(boards_in(tmp_path / name))) == points


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("ab\ncd\n\n\nefg\nhij\nklm\n", "ABCD EFGHIJKLM"),
        ("# one\nab\ncd\n# two\nef\n# its last row\ngh\n", "ABCD EFGH"),
        ("catsdogsx\n\nab\ncd\n", "CATSDOGSX ABCD"),
        ('"a","Qu",\n"c","d",\n,,\n', "AQCD"),
        ("qua\nqub\n", "QAQB"),
        ("2 3\nqua\nqub\n3x2\n\nab\ncd\nef\n", "QUAQUB ABCDEF"),
        ("2\nabcd\n", "ABCD"),
        ("ab/cd\nef/gh\nij/kl\nmn/op\n", "ABCD EFGH IJKL MNOP"),
        ("ab cd\nef gh\nij kl\nmn op\n", "ABCD EFGH IJKL MNOP"),
        ("board\nabcd\nefgh\nijkl\nmnop\n", "ABCD EFGH IJKL MNOP"),
        ("abcd\n" * 13, "ABCD " * 13),
        ("abcd: 1\nefgh 20\nijkl,3\nmn/op\t4\n", "ABCD EFGH IJKL MNOP"),
        ('["abc", "def"]', "ABCDEF"),
        ('[\n ["a", "Qu"],\n ["c", "d"]\n]', "AQCD"),
        ('["a", "b", "c", "d"]', "ABCD"),
        ('[["ab", "cd"], [["e", "f"], ["g", "h"]]]', "ABCD EFGH"),
        ('["abcdefghi", "ab/cd"]', "ABCDEFGHI ABCD"),
    ],
)
def test_blocks_scores_and_json(tmp_path, text, boards):
    (tmp_path / "boards").write_text(text)
    assert boards_in(tmp_path / "boards") == boards.split()


def test_a_bad_line_is_named_even_chunks_into_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(board_files, "_CHUNK", 32)
    (tmp_path / "boards").write_text("cats\n" * 100 + "ca`s\n" + "dogs\n" * 9)
    with pytest.raises(MalformedError, match="line 101"):
        boards_in(tmp_path / "boards")


def test_a_file_with_no_boards_says_so(tmp_path):
    (tmp_path / "boards").write_text("board\n\n")
    with pytest.raises(MalformedError, match="no boards"):
        boards_in(tmp_path / "boards")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Spring boards\nboard\ncats\n", "line 1: 'Spring boards' may be a title or a board"),
        ("by,board\nme,cats\nyou,\n", "line 3: 'you,' has nothing in the board column"),
        ("4 4\nabcd\nefgh\nijkl\n", "line 2: This board is 3x4, but its size line says 4x4"),
        ("ab\ncd\n\nabcd\nefgh\nijkl\n", "line 4: These 3 lines could be rows, or 2x2 boards"),
        ("a b c\nd Th f\ng h i\n", "line 1: There is no Th tile"),
        ('[["a", "b"], ["c", "In"]]', "no In tile"),
        ('["abc", "de', "JSON is broken"),
        ("[1, 2]", "Give an array of rows"),
    ],
)
def test_an_unclear_line_is_refused(tmp_path, text, said):
    (tmp_path / "boards").write_text(text)
    with pytest.raises(MalformedError, match=said):
        boards_in(tmp_path / "boards")


PIECES = [b"board", b"cats", b"ab", b"\n", b"\r", b",", b"\t", b'"', b"/", b"\0", b"\xff\xfe"]
PIECES += [b"2", b" ", b"[", b"]", b"qu"]


@given(st.lists(st.sampled_from([*PIECES, b"\x1f\x8b"]) | st.binary(max_size=3)).map(b"".join))
def test_any_file_is_boards_or_our_error(tmp_path_factory, saved):
    (path := tmp_path_factory.mktemp("any") / "boards").write_bytes(saved)
    try:
        assert all(board.isupper() for board in boards_in(path))
    except InputError as error:
        assert str(path) in str(error)  # noqa: PT017
