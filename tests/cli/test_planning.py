import pytest


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "answers").write_text("fight light might night right sight crane")
    (tmp_path / "guesses").write_text("flams manor")
    return "--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"


@pytest.mark.parametrize("game", ["wordle", "jotto"])
def test_a_saved_plan_verifies(cli, game, lists, tmp_path):
    planned = cli(game, "plan", "--exact", "--out", tmp_path / "plan", *lists, "--json").json
    assert planned.pop("proven") is True
    assert set(planned) == {"opener", "total", "mean", "worst", "distribution"}
    assert cli(game, "verify", tmp_path / "plan", *lists, "--jobs", 1, "--json").json == planned


def test_a_plan_is_drawn_as_a_chart(cli, lists):
    lines = cli("wordle", "plan", "--opener", "manor", *lists).out.splitlines()
    assert lines[0].startswith("Opening with MANOR finds 7 answers in 17 guesses: 2.4286")
    chart = [line.split() for line in lines[2:5]]
    assert [row[:2] for row in chart] == [["1", "0"], ["2", "4"], ["3", "3"]]
    assert [len(row[2]) for row in chart[1:]] == [40, 30]
    assert lines[-1].startswith("Not proven")


def test_rank_puts_hopeless_openers_last(cli, lists, tmp_path):
    (tmp_path / "openers").write_text("fight\nflams\n")
    options = "--openers", tmp_path / "openers", "--exact", "--hard", "--limit", 4, *lists
    assert cli("wordle", "rank", *options, "--json").json["openers"] == [
        {"word": "FLAMS", "total": 15, "proven": True},
        {"word": "FIGHT", "total": None, "proven": True},
    ]
    assert "cannot keep to the limit" in cli("wordle", "rank", *options).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plan", "--limit", 2], "impossible"),
        (["rank", "--limit", 1], "within 1 guess."),
        (["plan", "--exact", "--width", 2], "no width"),
        (["plan", "--opener", "zebra"], "ZEBRA is not on the list"),
        (["verify", "nowhere.txt"], "Cannot read nowhere.txt"),
    ],
)
def test_bad_input_exits_2(cli, lists, arguments, cause):
    status, out, err = cli("wordle", *arguments, *lists)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "not a file's name"),
        ("answers/plan", "Not a directory"),
        ("answers", "also an input"),
        ("guesses", "also an input"),
    ],
)
def test_a_bad_path_is_refused_before_the_search(cli, lists, tmp_path, monkeypatch, name, cause):
    monkeypatch.delattr("anadrome.guessing.plan")
    status, out, err = cli("wordle", "plan", "--out", tmp_path / name, *lists)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("game", ["wordle", "jotto"])
def test_weights_add_a_weighted_mean_to_every_report(cli, game, tmp_path):
    (weights := tmp_path / "weights").write_text("fight 8\nlight 1\nmight 1\n")
    options = "--weights", weights, "--guesses", weights, "--json"
    planned = cli(game, "plan", "--out", tmp_path / "plan", *options).json
    assert (planned["opener"], planned["weighted_mean"]) == ("FIGHT", pytest.approx(1.3))
    assert cli(game, "verify", tmp_path / "plan", *options).json["weighted_mean"] == pytest.approx(
        1.3
    )
    assert cli(game, "rank", *options).json["openers"][0]["weighted_mean"] == pytest.approx(1.3)
    assert "By weight" in cli(game, "rank", *options[:-1]).out
    assert "give the file as --weights" in cli(game, "plan", "--answers", weights).err


@pytest.mark.parametrize(("game", "opener"), [("wordle", "salet"), ("jotto --plain", "narky")])
def test_with_no_list_named_verify_takes_either_set_of_secrets(cli, game, opener, tmp_path):
    name, *options = game.split()
    for switch, other, said in ("--likely", "--equal", "likely"), ("--equal", "--likely", "equal"):
        path = tmp_path / switch
        planned = cli(name, "plan", "--opener", opener, "--out", path, switch, *options, "--json")
        verified = cli(name, "verify", path, *options, "--json").json
        assert (verified["total"], verified["likely"]) == (planned.json["total"], said == "likely")
        assert said in cli(name, "verify", path, *options).out.splitlines()[-1]
        assert cli(name, "verify", path, other, *options).status == 2
        path.write_text(path.read_text().split("\n", 1)[1])
        assert "has no line for" in cli(name, "verify", path, *options).err


def test_weights_cannot_also_be_equal(cli):
    refused = cli("jotto", "plan", "--weights", "weights.txt", "--equal")
    assert (refused.status, refused.err) == (2, "Error: Choose one of --weights and --equal.\n")
