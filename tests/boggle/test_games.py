import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import InputError
from anadrome.boggle import Dice, GameId, new_game, roll, solve
from anadrome.lexicon import Lexicon

KNOWN = json.loads((Path(__file__).parents[1] / "fixtures" / "boards.json").read_text())["boards"]


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["id"])
def test_an_id_gives_the_originals_board_and_counts(known):
    solution = solve(known["id"].lower())
    assert str(solution.board) == known["board"]
    assert (len(solution.words), solution.points) == (known["words"], known["points"])


@pytest.mark.parametrize("text", ["N3E0", "O4N12", "B5C999999999999", "N3X7"])
def test_an_id_reads_back(text):
    assert str(GameId.parse(text)) == text


@pytest.mark.parametrize(
    "text", ["", "N3E", "Z3E0", "N2E0", "N6E0", "N3Z0", "N3E-1", "N3E1000000000000", "N3E\u0663"]
)
def test_bad_ids_are_refused(text):
    with pytest.raises(InputError):
        GameId.parse(text)


@given(st.from_regex(r"\s?[NOBn][0-9][NECXe]\d{0,14}.?", fullmatch=True) | st.text(max_size=8))
def test_any_text_is_an_id_or_our_error(text):
    try:
        game = GameId.parse(text)
    except InputError:
        return
    assert GameId.parse(str(game)) == game
    assert len(roll(game).tiles) == len(game.dice.faces)


def test_an_id_under_a_missing_lexicon_rolls_but_names_the_remedy(home):
    assert roll("N3C0") == roll("N3E0")
    with pytest.raises(InputError, match=r'get_lexicon\("csw"\)'):
        solve("N3C0")
    with pytest.raises(InputError, match="own lexicon"):
        solve("N3X0")


def test_a_new_game_has_words():
    lexicon = Lexicon(["TOE"])
    game = new_game(Dice.OLD, lexicon=lexicon)
    assert str(game).startswith("O3X")
    assert solve(roll(game), lexicon=lexicon).points == 1
    assert str(new_game("big")).startswith("B4E")


def test_a_lexicon_that_no_board_has_is_an_error():
    with pytest.raises(InputError, match="had a word"):
        new_game(lexicon=Lexicon(["ZZZ"]))


def test_a_file_named_like_a_lexicon_is_still_the_users_own(tmp_path):
    (path := tmp_path / "enable.txt").write_text("toe\ntea\n")
    assert str(new_game(lexicon=path)).startswith("N3X")


def test_a_new_game_skips_poor_boards_unless_they_are_allowed(monkeypatch):
    assert [len(solve(f"N3E{seed}").words) < 50 for seed in (23, 0)] == [True, False]
    seeds = iter([23, 23, 0])
    monkeypatch.setattr("random.randrange", lambda _: next(seeds))
    assert [new_game(allow_poor=allow).seed for allow in (True, False)] == [23, 0]
