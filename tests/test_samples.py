"""Opens the frozen samples that no other test does. docs/formats.md lists them all."""

import json
import re
from pathlib import Path

import pytest

from anadrome import Runner, guessing, study
from anadrome.guessing.puzzles import puzzle_code, puzzle_secret
from anadrome.site.games import hangman_layout
from anadrome.wordle import Wordle

FIXTURES = Path(__file__).parent / "fixtures"


def openers(runner):
    words = ["CRANE", "FIGHT", "LIGHT", "MIGHT", "NIGHT", "TASTE", "WATCH"]
    ranked = guessing.rank(Wordle(answers=words, guesses=words), runner=runner)
    return {opener.word: opener.total for opener in ranked}


def likely_openers(runner):
    game = Wordle(lexicon="enable", likely=True, limit=0)
    ranked = guessing.rank(game, openers=["crane", "slate", "trace"], runner=runner)
    return {opener.word: opener.weighted_mean for opener in ranked}


def chances(runner):
    values = study.word_values(["TEA", "TOE", "NOTE", "STONE"]).afresh(runner=runner)
    return {word: values[word].probability for word in values}


@pytest.mark.parametrize(
    ("sample", "job", "error"),
    [
        ("checkpoint-rank-v1.txt", openers, 1e-6),
        ("checkpoint-rank-likely-v1.txt", likely_openers, 1e-6),
        ("checkpoint-values-v1.txt", chances, 0.01),
    ],
)
def test_a_released_checkpoint_that_was_cut_off_resumes(tmp_path, sample, job, error):
    *finished, last = (FIXTURES / sample).read_bytes().splitlines(keepends=True)
    (path := tmp_path / "run").write_bytes(b"".join(finished) + last[:5])
    assert job(Runner(checkpoint=path)) == pytest.approx(job(Runner()), rel=error)
    assert path.read_bytes().splitlines(keepends=True)[:-1] == finished


def test_a_released_puzzle_code_names_the_same_word():
    for code, word in json.loads((FIXTURES / "puzzle-codes-1.json").read_text()).items():
        assert (puzzle_code(word), puzzle_secret(Wordle(), code)) == (code, word)


def test_hangmans_file_in_the_pack_keeps_its_layout():
    written = hangman_layout(["CAT", "COT"], {"AT": 10, "CAT": 100, "COT": 10, "DOG": 1})
    assert written == (FIXTURES / "pack-hangman-1.txt").read_bytes()


def test_the_page_of_formats_names_each_sample():
    page = (FIXTURES.parents[1] / "docs" / "formats.md").read_text(encoding="utf-8")
    table = page.split("\n## ")[0]
    named = {path for name in re.findall(r"`(\S+\.\w+)`", table) for path in FIXTURES.glob(name)}
    versioned = {path for path in FIXTURES.rglob("*") if re.search(r"-v?\d$", path.stem)}
    assert named == versioned
