import pytest

from anadrome import IllegalError, LimitError, MalformedError
from anadrome.hangman import Puzzle
from anadrome.hangman.puzzle import ALPHABET


@pytest.mark.parametrize("typed", ["_E___", ".e...", "? E ? ? ?", " _e _.?\n", ".E…"])
def test_blanks_are_read_however_they_are_typed(typed):
    assert Puzzle(typed).pattern == "_E___"


@pytest.mark.parametrize("typed", ["zxy", "X, Y, Z", "x y z z"])
def test_misses_are_a_set(typed):
    assert Puzzle("__", missed=typed) == Puzzle("__", missed="XYZ", lives=7)


def test_a_long_game_still_has_a_life():
    assert Puzzle("__", missed=ALPHABET[:12]).lives == 1


@pytest.mark.parametrize(
    ("pattern", "options", "error", "cause"),
    [
        ("", {}, MalformedError, "not a pattern"),
        ("_E3_", {}, MalformedError, "not a pattern"),
        ("_ß_", {}, MalformedError, "not a pattern"),
        ("_" * 65, {}, LimitError, "64 letters"),
        ("__", {"missed": "É"}, MalformedError, "not a list of misses"),
        ("_E_", {"missed": "ae"}, IllegalError, "E is both"),
        ("TEA", {}, IllegalError, "no blanks"),
        ("A_", {"missed": ALPHABET[1:]}, IllegalError, "Every letter"),
        ("__", {"lives": 0}, IllegalError, "from 1 to 26"),
        ("__", {"lives": 27}, IllegalError, "from 1 to 26"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(pattern, options, error, cause):
    with pytest.raises(error, match=cause):
        Puzzle(pattern, **options)
