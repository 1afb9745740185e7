import subprocess
import sys
from dataclasses import astuple

import pytest

from anadrome.guessing import Position, openings, rank
from anadrome.guessing.hints import appraise, best_guesses
from anadrome.guessing.openings import best_at, tabulate
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import some_words


def figures(appraisals):
    return [pytest.approx(astuple(each)) for each in appraisals]


@pytest.mark.parametrize(
    ("rules", "options", "replies"),
    [
        (Wordle, {}, ["BBYBG"]),
        (Wordle, {"hard": True}, ["YYBYB"]),
        (Wordle, {"likely": False}, ["BBYBG"]),
        (Wordle, {"likely": False, "hard": True}, ["BYBYY"]),
        (Jotto, {}, [0, 3]),
        (Jotto, {"likely": False}, [0, 3]),
        (Jotto, {"plain": True}, [0, 3]),
        (Jotto, {"likely": False, "plain": True}, [0, 3]),
    ],
)
def test_a_shipped_entry_is_what_the_search_finds(rules, options, replies):
    position = Position(rules(**options))
    for reply in replies:
        position = position.after(openings.stored(position)[0].word, reply)
    assert figures(openings.stored(position)) == [astuple(each) for each in best_at(position)]


# Proven by Alex Selby (alex1770/wordle).
@pytest.mark.parametrize(
    ("hard", "totals"),
    [
        (False, {"TARSE": 7883, "SALET": 7894, "REAST": 7896}),
        (True, {"SALET": 8097, "LEAST": 8104, "REAST": 8112}),
    ],
)
def test_the_shipped_openers_are_the_known_best(hard, totals):
    best = best_guesses(Position(Wordle(hard=hard, likely=False)), 3)
    assert {each.word: round(each.expected * 2309) for each in best if each.proven} == totals


def test_the_default_opener_is_the_one_that_the_exact_search_proves():
    best = best_guesses(Position(Wordle()), 1)[0]
    [proven] = rank(Wordle(), openers=["tarse", "salet", "reast"], exact=True, top=1)
    assert (best.word, best.proven, round(best.expected, 4)) == ("TARSE", True, 3.4580)
    assert (proven.word, proven.weighted_mean) == ("TARSE", pytest.approx(best.expected))


def test_a_table_serves_only_its_own_game_and_answers(tmp_path, monkeypatch):
    words = some_words(60)
    game = Wordle(answers=words[:40], guesses=words)
    monkeypatch.setattr(openings, "FOLDER", tabulate(game, tmp_path).parent)
    start = Position(game)
    assert best_guesses(start, 10) == openings.stored(start) == best_at(start)
    assert appraise(start, best_guesses(start, 5)[1].word) == openings.stored(start)[1]
    assert len(best_guesses(start, 12)) == 12
    assert not openings.stored(Position(game)._among(words))
    assert not openings.stored(Position(Wordle(answers=words[:40], guesses=words, limit=5)))


@pytest.mark.parametrize("damage", [b"", b'{"": [["FI', b"\xff\x00", b"[]", b'{"": [[1]]}'])
def test_a_damaged_table_is_passed_over(damage, tmp_path, monkeypatch, caplog):
    game = Jotto(answers=["glare", "smile", "mound"])
    tabulate(game, tmp_path).write_bytes(damage)
    monkeypatch.setattr(openings, "FOLDER", tmp_path)
    openings.table_of.cache_clear()
    assert best_guesses(Position(game), 1)[0].worst == 2
    assert "is damaged" in caplog.text


def test_a_first_hint_needs_no_numba():
    script = (
        "import sys; from anadrome import guessing, jotto; guessing.hint(jotto.Jotto());"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
