"""Pasted games. The browser's reader is tested on the same table."""

import io
import json
from pathlib import Path

import pytest

from anadrome import InputError
from anadrome.guessing import review
from anadrome.guessing.notation import SQUARES
from anadrome.guessing.shares import read_share
from anadrome.wordle import Wordle

TABLE = json.loads((Path(__file__).parents[1] / "fixtures" / "shares.json").read_bytes())
GAME = Wordle(lexicon=["batch", "catch", "clamp", "latch", "match", "patch", "watch"], limit=3)


def test_the_squares_are_those_of_the_table():
    assert {colour: list(marks) for colour, marks in SQUARES.items()} == TABLE["squares"]


@pytest.mark.parametrize("case", TABLE["cases"])
def test_a_share_is_read_or_refused(case):
    if "error" in case:
        with pytest.raises(InputError, match=case["error"]):
            read_share(GAME, case["text"], case["secret"])
    else:
        assert read_share(GAME, case["text"], case["secret"]) == tuple(case["game"].values())


def test_the_command_reads_a_share_from_its_input(cli, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(TABLE["cases"][0]["text"].encode()))
    )
    verdict = cli("wordle", "review", "-", "--json").json
    assert (verdict["secret"], verdict["won"], len(verdict["turns"])) == ("HORSE", True, 3)
    assert "--secret" in cli("wordle", "review", "Wordle 5 X/6 crane").err


def test_a_secret_found_after_the_limit_is_no_win():
    late = review(GAME, None, "batch catch latch match")
    assert not late.won
    assert late.summary.startswith("Found in 4, past the limit of 3.")
    assert review(GAME, None, "batch catch match").won


def test_a_lucky_win_is_told_before_the_better_guess():
    [turn] = review(GAME, "match", "match").turns
    assert turn.remark == "It was the one, out of 7. CLAMP would do better on average."
