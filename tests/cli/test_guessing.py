import io

import pytest

from anadrome.guessing.puzzles import random_secret
from anadrome.jotto import Jotto

FAMILY = ["BATCH", "CATCH", "LATCH", "MATCH", "PATCH", "WATCH"]
ANAGRAMS = ["GLARE", "LAGER", "LARGE", "SMILE"]


@pytest.fixture
def wordle(cli, tmp_path):
    (tmp_path / "answers").write_text("\n".join(FAMILY))
    (tmp_path / "guesses").write_text("clamp\nbalsa\n")
    lists = "--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"
    return lambda *arguments: cli("wordle", *arguments, *lists)


@pytest.fixture
def jotto(cli, tmp_path):
    (tmp_path / "words").write_text("\n".join(ANAGRAMS))
    return lambda *arguments: cli("jotto", *arguments, "--answers", tmp_path / "words")


@pytest.fixture
def typing(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))


def test_replies(cli, wordle):
    assert cli("wordle", "reply", "error", "elder").out == "GBBBG\n"
    assert wordle("reply", "error", "elder", "--hard", "--json").json["reply"] == "GBBBG"
    assert cli("jotto", "reply", "glass", "smile").out == "2\n"
    assert cli("jotto", "reply", "glass", "sissy", "--json").json["reply"] == 2


def test_a_hint_as_json(wordle):
    report = wordle("hint", "batch:⬛🟩🟩🟩🟩", "--top", 2, "--json").json
    assert (report["remaining"], set(report["candidates"])) == (5, set(FAMILY[1:]))
    assert [guess["word"] for guess in report["guesses"]] == ["CLAMP", "WATCH"]
    assert report["guesses"][0]["bits"] == pytest.approx(report["most_bits"])


def test_a_hint_as_text(wordle):
    out = wordle("hint").out
    assert "6 words left" in out
    assert "Bits, of 2.58 possible" in out
    assert next(line for line in out.splitlines() if "CLAMP" in line).split()[-2:] == ["2.167", "3"]


def test_output_that_is_not_unicode_has_plain_bars(wordle, monkeypatch):
    monkeypatch.setattr("sys.stdout", out := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert wordle("hint").status == wordle("review", "--secret", "watch", "batch").status == 0
    out.seek(0)
    text = out.read()
    assert "####-" in text
    assert "6 words -> 5" in text


def test_the_times_later_answers_are_still_found(cli):
    assert "EASEL(79%) LASER(11%)" in cli("wordle", "hint", "slate:YYYBY").out
    outcome = cli("wordle", "hint", "salsa:BGGGG", "--equal")
    assert "No listed answer fits" in outcome.out
    assert "BALSA" in outcome.out


def test_a_conflict_exits_2_with_the_slip(wordle):
    status, out, err = wordle("hint", "clamp:YBYYB", "batch:BGGGG", "match:BGGGG", "--json")
    assert (status, out) == (2, "")
    assert err.splitlines() == [
        "Error: These replies conflict: no allowed word fits CLAMP:YBYYB and MATCH:BGGGG.",
        "The likeliest slip: turn 1 was CLAMP:YBYBB, not CLAMP:YBYYB.",
    ]


def test_an_unlisted_guess_is_used_with_a_notice(wordle):
    outcome = wordle("hint", "wwwww:GBBBB", "--json")
    assert outcome.json["candidates"] == ["WATCH"]
    assert "WWWWW is not on the list" in outcome.err


def test_a_review(wordle):
    turns = wordle("review", "--secret", "watch", "clamp,batch", "watch", "--json").json["turns"]
    assert [(turn["reply"], turn["skill"]) for turn in turns] == [
        ("YBYBB", 100),
        ("BGGGG", 100),
        ("GGGGG", 100),
    ]
    out = wordle("review", "--secret", "watch", "batch").out
    assert "6 words → 5" in out
    assert "CLAMP saves about" in out


def test_you_guess_and_bad_entries_cost_nothing(wordle, typing):
    secret = random_secret(Jotto(answers=FAMILY), 3)
    typing("qwert", "", "cat", "?", "clamp", secret, "y")
    out = wordle("play", "--seed", 3).out
    for said in ("QWERT is not on the list", "CAT has 3 letters", "6 words left", "Solved in 2"):
        assert said in out
    assert "You found it in 2 guesses" in out


@pytest.mark.parametrize("lines", [["!"], [], ["clamp"] * 6])
def test_a_lost_game_shows_the_word(wordle, typing, lines):
    typing(*lines)
    outcome = wordle("play", "--daily")
    assert outcome.status == 0
    assert any(f"My word was {word}" in outcome.out for word in FAMILY)


def test_it_guesses_and_takes_a_reply_back(wordle, typing):
    typing("YBYYB", "undo", "maybe", "🟨⬛🟨⬛⬛", "02222", "GGGGG")
    out = wordle("play", "--guesser", "computer").out
    assert "'maybe' is not a reply" in out
    assert "I found BATCH in 3 guesses" in out


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        (["y", "yes"], "I found"),
        (["n", "9", "n", "1", "YBYYB", "yes"], "I found MATCH in 2 guesses"),
        (["n", ""], "You have beaten me"),
    ],
)
def test_it_offers_to_correct_a_conflict(wordle, typing, lines, ending):
    typing("GGGGY", *lines)
    out = wordle("play", "--guesser", "computer").out
    assert "No allowed word fits CLAMP:GGGGY" in out
    assert ending in out


def test_a_reply_corrected_to_all_green_wins(wordle, typing):
    typing("YBYBB", "GGGGY", "n", "2", "GGGGG")
    assert "I found WATCH in 2 guesses" in wordle("play", "--guesser", "computer", "--jobs", 1).out


def test_jotto_takes_turns_and_five_jots_need_not_win(jotto, typing):
    secret = random_secret(Jotto(answers=ANAGRAMS), 1)
    wrong = [word for word in ANAGRAMS if word != secret]
    typing(wrong[0], "5", "n", secret, "n")
    out = jotto("play", "--seed", 1).out
    assert out.index("Your guess 1") < out.index("My guess 1") < out.index("Your guess 2")
    assert "You win!" in out

    typing(wrong[0], "5", "y", "!", "n")
    out = jotto("play", "--seed", 1).out
    assert "I win." in out
    assert f"My word was {secret}" in out


@pytest.mark.parametrize(
    "command", ["reply catch match", "hint batch:BGGGG", "review --secret match clamp match"]
)
def test_jobs_change_no_result(wordle, command):
    arguments = *command.split(), "--json"
    assert wordle(*arguments, "--jobs", 1).json == wordle(*arguments).json


def test_a_small_risk_is_not_shown_as_a_sure_win(cli, tmp_path):
    (weights := tmp_path / "weights").write_text("fight 99999\nlight 1\n")
    out = cli("jotto", "hint", "--weights", weights, "--limit", 1).out
    assert "the chance of a win is 99.9%" in out


def test_an_evil_game_goes_past_the_limit(wordle, typing):
    typing(*["clamp"] * 2, *sorted(FAMILY), "n")
    out = wordle("play", "--evil", "--limit", 1).out
    assert "You found it in" in out
    assert "You have" not in out
    assert "--evil picks" in wordle("play", "--evil", "--daily").err
