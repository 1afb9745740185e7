import io
import shlex
import subprocess
import sys
from pathlib import Path

import pytest


def test_roll(cli):
    assert "R  O  I  L" in cli("boggle", "roll", "n3e0").out
    rolled = cli("boggle", "roll", "--dice", "BIG", "--json").json
    assert rolled["id"].startswith("B4E")
    assert rolled["points"] == cli("boggle", "solve", rolled["id"], "--json").json["points"] > 0


def test_an_id_takes_on_the_options_that_it_is_rolled_with(cli):
    rolled = cli("boggle", "roll", "N3C0", "--min", 5, "--lexicon", "enable", "--json").json
    assert (rolled["id"], rolled["board"], rolled["points"]) == ("N5E0", "ROILERFTAALOESOW", 85)


@pytest.mark.parametrize("command", ["roll N3E0", "best --size 2x2 --climbs 1"])
def test_the_suggested_command_keeps_the_rules(cli, tmp_path, command):
    (path := tmp_path / "my words.txt").write_text("oil\nroil\n")
    out = cli("boggle", *command.split(), "--lexicon", path, "--min", 4).out
    suggested = shlex.split(out.partition("For its words: anadrome")[2])
    assert [find["word"] for find in cli(*suggested, "--json").json["words"]] == ["ROIL"]


@pytest.mark.parametrize("game", ["N3N0", "N3X0"])
def test_roll_needs_no_lexicon_and_gives_no_other_lexicons_words(cli, home, game):
    report = cli("boggle", "roll", game, "--json").json
    assert report == {"id": game, "board": "ROILERFTAALOESOW", "min_length": 3}
    assert cli("boggle", "roll", game, "--lexicon", "enable", "--json").json["points"] == 199


def test_solve_prints_the_board_and_its_words_by_length(cli):
    out = cli("boggle", "solve", "qu,i", "t,e").out
    assert "Qu I" in out
    assert "5 letters  QUIET QUITE" in out
    assert out.endswith("4 words, 6 points\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_solve_as_json(cli, monkeypatch, encoding):
    piped = io.BytesIO("c a t\r\nx x x\r\n".encode(encoding))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert cli("boggle", "solve", "-", "--json").json == {
        "board": "CAT/XXX",
        "min_length": 3,
        "points": 2,
        "words": [
            {"word": "CAT", "points": 1, "path": [0, 1, 2]},
            {"word": "TAX", "points": 1, "path": [2, 1, 3]},
        ],
    }


def test_solve_loads_neither_numba_nor_numpy():
    code = "from anadrome.cli.main import main; import sys; main(['boggle', 'solve', 'cats'])"
    check = f"{code}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0


def test_score(cli, tmp_path):
    (tmp_path / "boards").write_text("perslatgsineters\nVAACMNESTKTOOEIGIATNARELI\n")
    assert cli("boggle", "score", tmp_path / "boards").out == "3623\n738\n"
    totals = cli("boggle", "score", tmp_path / "boards", "--min", 3, "--json").json
    assert (totals["boards"], totals["points"]) == (2, 3623 + 826)
    assert totals["seconds"] > 0


def test_score_reads_a_pipe_with_kernels_from_the_cache(cli, tmp_path):
    (tmp_path / "boards").write_text("cats\n")
    assert cli("boggle", "score", tmp_path / "boards").out == "9\n"
    command = [sys.executable, "-m", "anadrome", "boggle", "score", "-"]
    warm = subprocess.run(command, input="cats\n", capture_output=True, text=True)
    assert (warm.stdout, warm.stderr) == ("9\n", "")


def test_simulate(cli):
    report = cli("boggle", "simulate", "--boards", 2000, "--seed", 1, "--json").json
    assert report["boards"] == 2000
    assert report["mean_points"] == pytest.approx(141, abs=10)
    assert "Commonest words" in cli("boggle", "simulate", "--boards", 10).out


def test_best(cli):
    best = cli("boggle", "best", "--size", "2x2", "--climbs", 4, "--json").json
    assert sorted(best["board"]) == list("AEST")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("solve abcde", "5 letters"),
        ("solve N9E1", "3, 4 or 5"),
        ("roll N3E0 --dice big", "New dice"),
        ("roll N3E0 --min 2", "3, 4 or 5"),
        ("roll N3E0 --lexicon absent", "absent"),
        ("roll hello", "not a game ID"),
        ("score nowhere.txt", "nowhere.txt"),
        ("simulate --plot x.doc", ".png"),
        (f"simulate --boards {10**30}", "over the limit"),
        ("simulate --dice huge", "huge"),
    ],
)
def test_bad_input_exits_2_with_the_cause(cli, arguments, said):
    outcome = cli("boggle", *arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert said in outcome.err
    assert len(outcome.err.splitlines()) <= 2


def test_a_checkpoint_of_other_dice_names_them_plainly(cli, tmp_path):
    command = ["boggle", "simulate", "--boards", 1, "--checkpoint", tmp_path / "run"]
    assert cli(*command).status == 0
    assert "its dice is 'new', not 'old'." in cli(*command, "--dice", "old").err


def test_every_command_takes_a_files_language(cli, tmp_path):
    (words := tmp_path / "palabras.txt").write_text("año\naños\nano\nque\n", "utf-8")
    (boards := tmp_path / "boards.txt").write_text("añ/os\n", "utf-8")
    (ana := tmp_path / "ana.txt").write_text("añó\n", "cp1252")

    def spanish(*command):
        return cli("boggle", *command, "--lexicon", words, "--language", "es")

    assert "Q  U" in spanish("solve", "qu/eñ").out
    assert spanish("score", boards).out == "2\n"
    assert spanish("judge", "añ/os", ana, "--json").json["players"][0]["words"] == ["AÑO"]
    assert spanish("simulate", "--boards", 99, "--json").json["mean_words"] > 0
    assert spanish("values", "año", "--json").json["words"][0]["probability"] > 0
    assert spanish("deck", tmp_path / "deck", "--format", "zyzzyva", "--json").json["words"] == 4
    for command in ("roll", "best --size 2x2 --climbs 4"):
        suggested = spanish(*command.split()).out.partition("For its words: anadrome")[2]
        assert cli(*shlex.split(suggested), "--json").json["points"] > 0
    assert "Spanish has no old dice" in spanish("roll", "--dice", "old").err


def test_a_french_list_in_a_file_has_coq_on_a_board(cli):
    french = Path(__file__).parents[1] / "fixtures" / "inputs" / "french.txt"
    solved = cli("boggle", "solve", "coq/xxx/xxx", "--lexicon", french, "--language", "fr")
    assert "COQ" in solved.out
