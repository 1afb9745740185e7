import io

import pytest


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bill\nfill\nhill\nmill\nhello\n")
    return path


@pytest.fixture
def play(cli, monkeypatch, tmp_path):
    def run(secrets, typed, *options):
        (tmp_path / "secrets.txt").write_text(secrets, "utf-8")
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed.split()) + "\n"))
        outcome = cli("hangman", "play", "--secrets", tmp_path / "secrets.txt", *options)
        assert outcome.status == 0
        return outcome.out

    return run


@pytest.mark.parametrize("pattern", [["_ILL"], [". i l l"], ["?", "I", "L", "L"]])
def test_hint(cli, words, pattern):
    hint = cli("hangman", "hint", *pattern, "--missed", "bf", "--lexicon", words, "--json").json
    assert (hint["letter"], hint["remaining"]) == ("H", 2)


def test_hint_in_words(cli, words):
    listed = cli("hangman", "hint", "HE___", "--lexicon", words, "--jobs", 1).out
    assert listed.startswith("Guess L (100% chance of a hit).\n1 word left: HELLO\nUnlisted")
    assert "No listed word fits" in cli("hangman", "hint", "Z_LL", "--lexicon", words).out


def test_a_hint_is_for_the_likely_secrets_by_default(cli):
    assert cli("hangman", "hint", "mon_ay").out.startswith("Guess D")
    last_life = "hangman", "hint", "_ater", "--missed", "cdhlmo", "--lives", 1, "--json"
    assert (cli(*last_life).json["letter"], cli(*last_life, "--equal").json["letter"]) == ("W", "P")


def test_a_name_is_unlisted_unless_the_hint_is_for_likely_secrets(cli):
    assert "also fit: NINTENDO" in cli("hangman", "hint", "NIN_EN_O", "--equal").out
    likely = cli("hangman", "hint", "NIN_EN_O").out
    assert likely.endswith("1 known word fits: NINTENDO 100%\n")


@pytest.mark.parametrize("pattern", [["ice _____"], ["ice", "_____"], ["ice/....."]])
def test_a_phrase_shows_its_reading(cli, words, pattern):
    out = cli("hangman", "hint", *pattern, "--lexicon", words).out
    assert out.startswith("Read as 2 words: ICE / _____\n")


def test_weights(cli, tmp_path):
    (weights := tmp_path / "weights.csv").write_text("word,weight\nbill,1\nmill,3\n")
    assert (
        "2 known words fit: MILL 75%, BILL 25%"
        in cli("hangman", "hint", "_ill", "--weights", weights).out
    )
    report = cli("hangman", "audit", "--weights", weights, "--json").json
    assert (report["games"], report["mean_misses"], report["weighted_mean"]) == (2, 0.5, 0.25)
    assert cli("hangman", "audit", "--weights", weights, "--out", weights).status == 2


def test_phrases_are_secrets(cli, play, words, tmp_path):
    out = play("ice cream\nice cream\n", "e ? icecream")
    assert "_ _ E / _ _ E _ _" in out
    assert out.endswith("You win, with 0 misses.\n")
    (tmp_path / "secrets.txt").write_text("hill\nhello bill\nmill-hill\n")
    report = cli(
        "hangman", "audit", "--lexicon", words, "--secrets", tmp_path / "secrets.txt", "--json"
    ).json
    assert {game["word"] for game in report["hardest"]} == {"HILL", "HELLO BILL", "MILL-HILL"}
    assert report["lost"] == 0


def test_missed_letters_never_pass_for_part_of_the_pattern(cli):
    outcome = cli("hangman", "hint", "_an__an", "esu")
    assert (outcome.status, "--missed" in outcome.err) == (2, True)


def test_hint_refuses_a_contradiction(cli):
    status, out, err = cli("hangman", "hint", "_E__O", "--missed", "E")
    assert (status, out) == (2, "")
    assert "E is both in the pattern and among the misses" in err


def test_audit(cli, words, tmp_path):
    out = tmp_path / "games.txt"
    report = cli("hangman", "audit", "--lexicon", words, "--lives", 3, "--out", out, "--json").json
    assert (report["games"], report["lost"], report["worst_misses"]) == (5, 1, 3)
    assert [(row["length"], row["lost"]) for row in report["by_length"]] == [(4, 1), (5, 0)]
    assert report["hardest"][0] == {"word": "MILL", "won": False, "misses": 3, "guesses": "ILBFH"}
    assert out.read_text() == "BILL ILB\nFILL ILBF\nHELLO LEHO\nHILL ILBFH\nMILL ILBFH\n"


def test_audit_of_other_secrets_in_words(cli, words, tmp_path):
    (tmp_path / "secrets.txt").write_text("hill\n")
    out = cli("hangman", "audit", "--lexicon", words, "--secrets", tmp_path / "secrets.txt").out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert "4 1 0 100.0% 2.00 2" in lines
    assert "HILL 2 misses I L B F H" in lines


def test_play_charges_nothing_for_a_repeat_a_slip_or_a_word(play):
    out = play("hello", "x x 3 quit world hello ? l e h o")
    for said in ["No X", "X has been guessed already", "not a word", "It is not WORLD", "Wait"]:
        assert said in out
    assert "The word has 5 letters" in out
    assert "Guess L" in out
    assert "Lives: 8" not in out
    assert out.endswith("You win, with 1 miss.\n")


def test_play_draws_the_whole_figure_on_a_loss(play):
    out = play("hello", "x y", "--lives", 2, "--jobs", 1)
    assert out.count("/ \\") == 1
    assert out.endswith("You lose. The word was HELLO.\n")


def test_play_evil_dodges_and_the_end_of_input_gives_up(play):
    assert play("bill\nfill\nhill", "b f", "--evil").endswith("gave up. The word was HILL.\n")


def test_audit_reads_its_secrets_from_a_pipe(cli, words, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"hill\nmill\n")))
    assert (
        cli("hangman", "audit", "--lexicon", words, "--secrets", "-", "--json").json["games"] == 2
    )


def test_play_folds_what_is_typed_in_the_secrets_language(play):
    out = play("cafe\n", "é caféx café")
    assert "Yes, there is E." in out
    assert out.endswith("You win, with 0 misses.\n")
    out = play("Bär\n", "ä ? b bär", "--language", "de")
    assert "ä is spelt AE here" in out
    assert out.endswith("You win, with 0 misses.\n")


def test_hint_and_audit_follow_the_language(cli, tmp_path):
    (path := tmp_path / "slova.txt").write_bytes("ёжик\nёлка\nялик\n".encode("cp1251"))
    russian = ["--lexicon", path, "--language", "ru", "--json"]
    hint = cli("hangman", "hint", "__и_", "--missed", "я", *russian).json
    assert (hint["candidates"], len(hint["chances"])) == (["ЁЖИК"], 31)
    audited = cli("hangman", "audit", "--secrets", path, *russian).json
    assert (audited["games"], audited["lost"]) == (3, 0)
    refused = cli("hangman", "audit", "--secrets", path)
    assert (refused.status, "Set --language" in refused.err) == (2, True)
