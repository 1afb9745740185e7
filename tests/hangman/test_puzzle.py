import pytest

from anadrome import IllegalError, LimitError, MalformedError
from anadrome.hangman import Puzzle
from anadrome.lexicon.language import ENGLISH


@pytest.mark.parametrize("typed", ["_E___", ".e...", "? E ? ? ?", " _e_ _ _\n", ".E…"])
def test_blanks_are_read_however_they_are_typed(typed):
    assert Puzzle(typed).pattern == "_E___"


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [
        ("ice _____", "ICE/_____"),
        ("___ _____", "___/_____"),
        ("_ ___", "_/___"),
        ("i_e c_e_m", "I_E/C_E_M"),
        ("ice _ream", "ICE/_REAM"),
        ("h_ _ _o", "H___O"),
        ("ca_ _le", "CA__LE"),
        ("_ _ ing", "__ING"),
        ("c a t _", "CAT_"),
        ("ice c_ _ _m", "ICE/C___M"),
        ("_ _ _ / _ _", "___/__"),
        ("_ _ _   _ _", "___/__"),
        ("_  _  _", "___"),
        ("ic_/_ream", "IC_/_REAM"),
        ("d_n\u2019t", "D_N'T"),
        ("_ - r a y", "_-RAY"),
        ("h_ll-", None),
        ("__//__", None),
        ("/__", None),
    ],
)
def test_spaces_part_words_unless_they_only_set_blanks_apart(typed, pattern):
    if pattern is None:
        with pytest.raises(MalformedError, match="not a pattern"):
            Puzzle(typed)
    else:
        assert Puzzle(typed).pattern == Puzzle(pattern).pattern == pattern


@pytest.mark.parametrize("typed", ["zxy", "X, Y, Z", "x y z z"])
def test_misses_are_a_set(typed):
    assert Puzzle("__", missed=typed) == Puzzle("__", missed="XYZ", lives=7)


def test_a_long_game_still_has_a_life():
    assert Puzzle("__", missed=ENGLISH.letters[:12]).lives == 1


@pytest.mark.parametrize(
    ("pattern", "options", "error", "cause"),
    [
        ("", {}, MalformedError, "not a pattern"),
        ("_E3_", {}, MalformedError, "not a pattern"),
        ("_я_", {}, MalformedError, "not a pattern"),
        ("_" * 65, {}, LimitError, "64 letters"),
        ("__", {"missed": "Я"}, MalformedError, "not a list of misses"),
        ("_E_", {"missed": "ae"}, IllegalError, "E is both"),
        ("A CAT", {}, IllegalError, "no blanks"),
        ("TEA", {}, IllegalError, "no blanks"),
        ("A_", {"missed": ENGLISH.letters[1:]}, IllegalError, "Every letter"),
        ("__", {"lives": 0}, IllegalError, "from 1 to 26"),
        ("__", {"lives": 27}, IllegalError, "from 1 to 26"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(pattern, options, error, cause):
    with pytest.raises(error, match=cause):
        Puzzle(pattern, **options)
