"""Boggle outside English. The browser is tested on the same IDs and typed boards."""

import json
from pathlib import Path

import pytest

from anadrome import InputError
from anadrome.boggle import Board, GameId, roll

CASES = json.loads((Path(__file__).parents[1] / "fixtures" / "boards-languages.json").read_bytes())


@pytest.mark.parametrize("case", CASES["ids"], ids=lambda case: case["id"])
def test_an_id_alone_gives_its_language_and_board(case):
    game = GameId.parse(case["id"].lower())
    assert str(game) == case["id"]
    assert (game.language.code, game.lexicon) == (case["language"], case["lexicon"])
    assert roll(game) == Board.parse(case["board"], case["language"])


@pytest.mark.parametrize("text", CASES["refusedIds"])
def test_bad_ids_are_refused(text):
    with pytest.raises(InputError, match=r"has no old dice|not a game ID"):
        GameId.parse(text)


def test_an_english_lexicon_named_like_a_language_is_the_users_own():
    assert str(GameId("new", 3, "fr", 7)) == "N3X7"
    assert str(GameId("new", 3, "enable", 7, "fr")) == "N3XFR7"


@pytest.mark.parametrize("case", CASES["typed"], ids=lambda case: case["text"])
def test_a_typed_board_is_folded(case):
    assert "/".join(Board.parse(case["text"], case["language"]).rows) == case["rows"]


@pytest.mark.parametrize("case", CASES["refused"], ids=lambda case: case["text"])
def test_a_tile_is_one_letter_of_the_language(case):
    with pytest.raises(InputError, match=case["cause"]):
        Board.parse(case["text"], case["language"])
