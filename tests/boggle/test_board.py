import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import IllegalError, InputError, LimitError, MalformedError
from anadrome.boggle import Board


@pytest.mark.parametrize(
    "typed",
    [
        "persqatgsineters",
        "PERSQUATGSINETERS",
        "pers qatg sine ters",
        "Pers Quatg Sine Ters",
        "pers/quatg/sine/ters",
        " pers / qatg / sine / ters / ",
        "pers,qatg,sine,ters",
        "pers, qatg, sine, ters",
        "pers\r\nquatg\r\nsine\r\nters\r\n",
        "p e r s\nqu a t g\n\ns i n e\nt e r s",
        "p,e,r,s\nQu,a,t,g\ns,i,n,e\nt,e,r,s",
        "p\te\tr\ts\nq\ta\tt\tg\ns\ti\tn\te\nt\te\tr\ts",
        "p e r s qu a t g s i n e t e r s",
        "p, e, r, s, qu, a, t, g, s, i, n, e, t, e, r, s",
        "p,e,r,s qu,a,t,g s,i,n,e t,e,r,s",
        "p e r s, q a t g, s i n e, t e r s",
        "pers\xa0qatg\xa0sine\xa0ters",
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(typed):
    assert Board.parse(typed) == Board("PERSQATGSINETERS", 4)


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("quit", ("QU", "IT")),
        ("quite", ("QI", "TE")),
        ("qu i t e", ("QI", "TE")),
        ("q u i t", ("QU", "IT")),
        ("qu qu qu qu", ("QQ", "QQ")),
        ("quit/abcd", ("QUIT", "ABCD")),
        ("quit/abc", ("QIT", "ABC")),
        ("qu/ab", ("QU", "AB")),
        ("qua/qub", ("QA", "QB")),
        ("abc def", ("ABC", "DEF")),
        ("ab cd ef", ("AB", "CD", "EF")),
        ("a,b,c d,e,f", ("ABC", "DEF")),
        ("a b c  d e f", ("ABC", "DEF")),
        ("abcdefgh/ijklmnop", ("ABCDEFGH", "IJKLMNOP")),
    ],
)
def test_shapes_and_qu(typed, rows):
    assert Board.parse(typed).rows == rows


@pytest.mark.parametrize(
    ("typed", "error", "said"),
    [
        ("", MalformedError, "no letters"),
        ("a", MalformedError, "1 letter"),
        ("abcdef", MalformedError, "6 letters in one row"),
        ("a b c d e f", MalformedError, "6 letters in one row"),
        ("abcd/efg/hijk", MalformedError, "rows of 4, 3, 4 letters"),
        ("pers latg sin eters", MalformedError, "rows of 4, 4, 3, 5 letters"),
        ("a/b/c/d", MalformedError, "rows of 1, 1, 1, 1 letters"),
        ("quab/qucd", MalformedError, "Q for Qu"),
        ("ab1d", MalformedError, "'1'"),
        ("café", MalformedError, "'é'"),
        ("a" * 81, LimitError, "9x9"),
        ("abcdefghi/abcdefghi", LimitError, "2x9"),
        ("a" * 100_000, LimitError, "8x8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_shape_that_cannot_be_told_says_what_was_read(typed, error, said):
    with pytest.raises(error, match=said):
        Board.parse(typed)


@given(st.integers(2, 8), st.integers(2, 8), st.randoms(use_true_random=True))
def test_a_board_reads_back_from_its_own_text(rows, columns, random):
    board = Board(
        "".join(random.choices("ABQU", k=rows * columns - columns)) + "Z" * columns, columns
    )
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
