from anadrome.boggle.arrays import decode, encode_rows
from anadrome.boggle.breeding import crosses, unlike
from anadrome.lexicon.language import ENGLISH


def board(text):
    return encode_rows(text.split(), ENGLISH)


def test_a_cross_takes_one_side_from_any_image_of_the_mate():
    children = {decode(child, ENGLISH) for child in crosses(board("AAA AAA"), board("BCD EFG"))}
    rows = ["BCD", "DCB", "EFG", "GFE"]
    # A column alone is within two cells of the first parent, and two columns are of the second.
    assert children == {row + "AAA" for row in rows} | {"AAA" + row for row in rows}


def test_a_square_mate_is_also_turned_on_its_side():
    children = {
        decode(child, ENGLISH) for child in crosses(board("AAA AAA AAA"), board("BCD EFG HIJ"))
    }
    assert len(children) == 8 * 8
    assert "BEHAAAAAA" in children


def test_parents_are_not_near_copies_even_when_mirrored():
    boards = ["ABC DEF", "ABC DZZ", "CBA FEZ", "ABC ZZZ", "PQR STU", "UVW XYA"]
    chosen = unlike(map(board, boards), 3)
    assert [decode(each, ENGLISH) for each in chosen] == ["ABCDEF", "ABCZZZ", "PQRSTU"]
