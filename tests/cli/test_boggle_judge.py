import pytest


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "ann.txt").write_text("wool, flare\r\nWOOL zoo", encoding="utf-16")
    (tmp_path / "bob.csv").write_text('"wool","[b]wolf","fool"\n\x1b[2J')
    (tmp_path / "cy").write_text("")
    return [tmp_path / name for name in ("cy", "bob.csv", "ann.txt")]


def test_each_file_is_a_player(cli, lists):
    report = cli("boggle", "judge", "N3E0", *lists, "--json").json
    keys = ["name", "points", "words", "cancelled", "invalid"]
    assert [[player[key] for key in keys] for player in report["players"]] == [
        ["ann", 2, ["FLARE"], ["WOOL"], ["ZOO"]],
        ["bob", 1, ["FOOL"], ["WOOL"], ["[B]WOLF", "\x1b[2J"]],
        ["cy", 0, [], [], []],
    ]
    assert len(report["missed"]) == 151 - 3


def test_a_players_text_stays_text_in_the_table(cli, lists):
    out = cli("boggle", "judge", "roil erft aalo esow", *lists, "--min", 5).out
    assert "Invalid: WOOL [B]WOLF FOOL \\x1b[2J" in out
    assert "Everyone missed" in out


def test_a_late_accent_from_windows_is_not_garbled(cli, tmp_path):
    (tmp_path / "ann.txt").write_bytes(("wool\n" * 2000 + "café\n").encode("cp1252"))
    report = cli("boggle", "judge", "N3E0", tmp_path / "ann.txt", "--json").json
    assert report["players"][0]["invalid"] == ["CAFE"]


def test_files_of_one_name_are_told_apart_and_a_repeat_is_refused(cli, lists):
    other = lists[2].with_suffix(".csv")
    other.write_text("wolf")
    players = cli("boggle", "judge", "N3E0", lists[2], other, "--json").json["players"]
    assert [player["name"] for player in players] == [str(lists[2]), str(other)]
    refused = cli("boggle", "judge", "N3E0", other, other)
    assert (refused.status, "given twice" in refused.err) == (2, True)
