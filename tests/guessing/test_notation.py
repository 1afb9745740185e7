import pytest

from anadrome import MalformedError
from anadrome.guessing.notation import parse_reply, parse_turns, split_turns
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle

WORDLE = Wordle(answers=["crane"], guesses=["moist"])
JOTTO = Jotto(answers=["crane"])
SLACK = {"G": ":large_green_square:", "Y": ":large_yellow_square:", "B": ":black_large_square:"}


@pytest.mark.parametrize(
    "typed",
    [
        "GBBYG",
        "gbbyg",
        "20012",
        "g..yg",
        "G--YG",
        "gxxyg",
        "g b b y g",
        "2,0,0,1,2",
        "🟩⬛⬛🟨🟩",
        "🟩⬜⬜🟨🟩\r\n",
        "🟩⬛\ufe0f⬛\ufe0f🟨🟩",
        "🟧⬛⬛🟦🟧",
        ":large_green_square::black_large_square::white_large_square::yellow_square::green_square:",
        "\uff12\uff10\uff10\uff11\uff12",
    ],
)
def test_colours_in_every_notation(typed):
    assert parse_reply(WORDLE, typed) == "GBBYG"


@pytest.mark.parametrize("typed", ["", "GBBY", "GBBYGG", "GBBYR", "20013", "🟩🟪⬛🟨🟩", 2])
def test_bad_colours_say_how_to_type_them(typed):
    with pytest.raises(MalformedError, match="Give 5 colours"):
        parse_reply(WORDLE, typed)


def test_jots_are_numbers():
    assert [parse_reply(JOTTO, typed) for typed in (0, "5", " 2 ")] == [0, 5, 2]


@pytest.mark.parametrize("typed", ["", "6", "-1", "2.5", "two", "GBBYG", True])
def test_bad_jots_give_the_range(typed):
    with pytest.raises(MalformedError, match="from 0 to 5"):
        parse_reply(JOTTO, typed)


@pytest.mark.parametrize(
    "line",
    [
        "crane:BBYBG moist:GBBYB",
        "crane=00102, moist=20010",
        "crane BBYBG moist GBBYB",
        "crane : bbybg; moist: gbbyb",
        "crane⬛⬛🟨⬛🟩\nmoist🟩⬛⬛🟨⬛",
        "crane ⬛ ⬛ 🟨 ⬛ 🟩 moist 2 0 0 1 0",
        "crane:"
        + "".join(SLACK[each] for each in "BBYBG")
        + " moist "
        + " ".join(SLACK[each] for each in "GBBYB"),
        "crane:b,b,y,b,g moist:g b b y b",
    ],
)
def test_turns_however_they_are_spaced(line):
    assert parse_turns(WORDLE, split_turns(line)) == (("CRANE", "BBYBG"), ("MOIST", "GBBYB"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("crane", "Write GUESS:REPLY"),
        ("crane moist:BBBBB", "Write GUESS:REPLY"),
        (":BBBBB", "Write GUESS:REPLY"),
        ("cranes:BBBBB", "CRANES has 6 letters"),
        ("crane:", "is not a"),
    ],
)
def test_a_bad_turn_names_its_fault(line, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_turns(WORDLE, split_turns(line))
