"""Boggle outside English. The browser is tested on the same IDs and typed boards."""

import json
from itertools import combinations_with_replacement, repeat
from pathlib import Path

import numpy as np
import pytest

from anadrome import InputError, LimitError, Runner
from anadrome.boggle import Board, GameId, best_board, judge, new_game, roll, score, simulate, solve
from anadrome.boggle.arrays import encode_rows
from anadrome.boggle.board_files import read_batches
from anadrome.boggle.chances import chances
from anadrome.boggle.chances.estimates import estimate
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.random import stream_of
from anadrome.boggle.kernels.tallying import new_tally, tally_boards
from anadrome.boggle.kernels.trie import trie_of
from anadrome.boggle.kernels.walk import new_walk
from anadrome.lexicon import Lexicon
from anadrome.lexicon.language import language_of
from anadrome.study import word_values
from tests.boggle import twins

SPANISH = Lexicon(["año", "años", "ano", "que", "niño", "caza", "ñañaña"], language="es")
RUSSIAN = Lexicon(["ёлка", "яма", "моя", "кот", "ток", "она", "юла"], language="ru")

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


def test_q_is_qu_only_in_english():
    french = Lexicon(["COQ", "COQU"], language="fr")
    for board in ("coq/xxx/xxx", Board.parse("coq/xxx/xxx")):
        assert [find.word for find in solve(board, lexicon=french).words] == ["COQ"]
    assert [find.word for find in solve("coq/xxx/xxx", lexicon=list(french)).words] == ["COQU"]


def test_a_game_is_played_in_its_lexicons_language():
    game = new_game(lexicon=RUSSIAN)
    assert str(game).startswith("N3XRU")
    assert solve(str(game), lexicon=RUSSIAN).points > 0
    with pytest.raises(InputError, match="in Spanish, not Russian"):
        solve(game, lexicon=SPANISH)


@pytest.mark.parametrize(
    "work",
    [
        lambda: new_game("old", lexicon=SPANISH),
        lambda: simulate(1, dice="old", lexicon=SPANISH),
        lambda: best_board(dice="old", lexicon=SPANISH),
        lambda: word_values(SPANISH, dice="old"),
    ],
)
def test_only_english_has_old_dice(work):
    with pytest.raises(InputError, match="Spanish has no old dice\\. Use new or big"):
        work()


def test_judged_words_are_folded():
    assert judge(solve("ca/fe"), {"Ann": "café CAFE"})[0].words == ("CAFE",)
    ana = judge(solve("añ/os", lexicon=SPANISH), {"Ana": "an\u0303ós ano"})[0]
    assert (ana.words, ana.invalid) == (("AÑOS",), ("ANO",))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    "text",
    ["ёлка\nЯМАЯ\n", "ёл/ка: 1\nя м а я\n", "ёл\nка\n\nям\nая\n", '[["ёл", "ка"], ["ям", "ая"]]'],
)
def test_a_file_of_boards_in_cyrillic(tmp_path, text, encoding):
    (path := tmp_path / "boards").write_bytes(text.encode(encoding))
    tiles = np.vstack([batch.tiles for batch in read_batches(path, RUSSIAN.language)])
    assert tiles.tolist() == encode_rows(["ЁЛКА", "ЯМАЯ"], RUSSIAN.language).tolist()


def test_a_file_may_show_its_code_page_late(tmp_path):
    (path := tmp_path / "boards").write_bytes(("caza\n" * 50_000 + "años\n").encode("cp1252"))
    *_, last = read_batches(path, SPANISH.language)
    assert last.tiles[-1].tolist() == [0, 26, 14, 18]


def test_a_trie_too_large_for_its_indexes_is_refused(monkeypatch):
    monkeypatch.setattr("anadrome.boggle.kernels.trie.MOST_NODES", 5)
    with pytest.raises(LimitError, match="5 different prefixes"):
        list(score(["abcd"], lexicon=["ABCDE"]))


@pytest.mark.parametrize(
    ("lexicon", "tiles"), [(SPANISH, "AÑOS"), (RUSSIAN, "ЁЛКА"), (RUSSIAN, "МОЯА")]
)
def test_the_tally_agrees_with_its_twin(lexicon, tiles):
    walk = new_walk(trie_of(lexicon, 3), Grid(2, 2))
    tally = new_tally(walk, 1)
    tally_boards(walk, encode_rows(tiles, lexicon.language), stream_of(0), tally)
    assert tally.points[0] == twins.score(Board(tiles, 2, lexicon.language), lexicon) > 0


@pytest.mark.parametrize(("code", "letters"), [("es", "AZÑQ"), ("ru", "ЁАЮЯ")])
def test_the_estimator_against_every_board_of_2x2(code, letters):
    spelt = str.maketrans("ABCD", letters)
    dice = "AAB ABD BCD ACC".translate(spelt).split()
    words = "ABC AAB ABBA DAD CDC CCC".translate(spelt).split()
    boards = twins.every_board(dice)
    truth = [np.mean([any(twins.paths_of(w, b, 2, q="Q")) for b in boards]) for w in words]
    found, error = estimate(
        words, [die * 2 for die in dice], repeat(0.004), language=language_of(code)
    )
    assert np.all(np.abs(found - truth) <= 4 * error + 1e-6 * found)


@pytest.mark.parametrize("lexicon", [SPANISH, RUSSIAN], ids=["es", "ru"])
def test_the_best_board_is_the_best_of_all(lexicon):
    found = best_board("2x2", lexicon=lexicon, climbs=4)
    boards = combinations_with_replacement(sorted({*"".join(lexicon)}), 4)  # all four cells touch
    scores = (twins.score(Board("".join(tiles), 2, lexicon.language), lexicon) for tiles in boards)
    assert found.points == max(scores)


@pytest.mark.parametrize("lexicon", [SPANISH, RUSSIAN], ids=["es", "ru"])
def test_values_agree_with_counts_over_the_languages_own_dice(lexicon):
    values, counted = word_values(lexicon), simulate(100_000, lexicon=lexicon).boards_with
    for value in values.of(word.lower() for word in lexicon):
        expected = value.probability * 100_000
        assert abs(counted.get(value.word, 0) - expected) <= 4 * expected**0.5 + 0.02 * expected


def test_the_same_words_have_other_values_and_checkpoints_in_another_language(tmp_path):
    french, dutch = (Lexicon(["EST", "EEN"], language=code) for code in ("fr", "nl"))
    assert word_values(french)["EEN"].probability < word_values(dutch)["EEN"].probability
    assert word_values(french).grade.argmin() == 1 - word_values(dutch).grade.argmin() == 1
    simulate(10, lexicon=french, runner=Runner(checkpoint=tmp_path / "job"))
    with pytest.raises(InputError, match="language"):
        simulate(10, lexicon=dutch, runner=Runner(checkpoint=tmp_path / "job"))


def test_words_too_short_to_score_leave_the_close_estimates_to_the_others(monkeypatch):
    monkeypatch.setattr("anadrome.boggle.chances._VALUABLE", 1)
    probability, error = chances(["ОНА", "ТОК", "ЁЛКА"], "big", language=RUSSIAN.language)
    assert (error / probability).max() <= 0.003
