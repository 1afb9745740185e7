import sys

import pytest


def test_values_of_named_words_keep_their_order(cli):
    house, qat, tea = cli("boggle", "values", "house", "qat", "tea", "--json").json["words"]
    assert (house["word"], house["grade"]) == ("HOUSE", "D")
    assert house["expected_points"] == 2 * house["probability"]
    assert 0 < tea["error"] <= 0.003 * tea["probability"]
    assert qat["probability"] == 0
    assert cli("boggle", "values", "qat").out.splitlines()[1].split() == ["QAT", "S", "0", "never"]


def test_values_of_every_word_are_cut_short_only_on_display(cli, tmp_path, monkeypatch):
    (path := tmp_path / "club.txt").write_text("quiz\ntea\nseat\n")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    command = ["boggle", "values", "--lexicon", path, "--dice", "old", "--min", 4, "--show", 1]
    assert "The first 1 of 3 words" in cli(*command).out
    assert [row["word"] for row in cli(*command, "--json").json["words"]] == ["SEAT", "QUIZ", "TEA"]


def test_fresh_values_resume_from_a_checkpoint(cli, tmp_path):
    command = ["boggle", "values", "house", "--fresh", "--checkpoint", tmp_path / "saved", "--json"]
    first = cli(*command).json
    assert (tmp_path / "saved").exists()
    assert cli(*command).json == first != cli("boggle", "values", "house", "--json").json


def test_a_word_outside_the_lexicon_has_no_value(cli):
    assert cli("boggle", "values", "zzzz")[::2] == (
        2,
        "Error: ZZZZ is not in the lexicon enable. Check it, or try another.\n",
    )


def test_a_deck_says_how_much_of_a_board_it_covers(cli, tmp_path):
    report = cli("boggle", "deck", tmp_path / "deck.txt", "--cards", 1, "--json").json
    assert (report["cards"], report["words"]) == (1, 5)
    assert report["share"] == pytest.approx(0.006, abs=0.001)
    back = (tmp_path / "deck.txt").read_text().splitlines()[3]
    assert back.startswith("AET\t<b>ATE</b> past of EAT")
    assert "(model-written)" in back


@pytest.mark.parametrize("command", ["boggle values zzzz", "search --grade E"])
def test_a_mistake_is_found_before_a_list_is_valued(cli, home, tmp_path, command):
    (path := tmp_path / "club.txt").write_text("tea")
    assert cli(*command.split(), "--lexicon", path).status == 2
    assert not list(home.rglob("*.npz"))
