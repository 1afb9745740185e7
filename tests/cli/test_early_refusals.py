"""A mistake in where the results go is found before the work, not after it."""

import sys

import pytest

from anadrome import boggle, hangman
from anadrome.boggle import chances
from tests.servers import free_port


@pytest.fixture(autouse=True)
def no_slow_work(monkeypatch, tmp_path):
    def work(*arguments, **options):
        pytest.fail("The work was started.")

    for module, name in [(boggle, "simulate"), (hangman, "audit"), (chances, "estimate")]:
        monkeypatch.setattr(module, name, work)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "unvalued.txt").write_text("zzyzxq\n")


@pytest.mark.parametrize("path", ["folder.png", "unvalued.txt/x.png", "x" * 300 + ".png"])
@pytest.mark.parametrize(
    "command",
    [
        "hangman audit --out",
        "boggle simulate --plot",
        "boggle deck --lexicon unvalued.txt",
        "boggle values house --fresh --checkpoint",
    ],
)
def test_a_path_that_cannot_be_written(cli, command, path):
    status, out, err = cli(*command.split(), path)
    assert (status, out) == (2, "")
    assert err.startswith(f"Error: Cannot write {path}: ")


@pytest.mark.parametrize(
    "command",
    [
        "hangman audit --secrets unvalued.txt --out ./unvalued.txt",
        "hangman audit --lexicon unvalued.txt --out unvalued.txt",
        "boggle deck --lexicon unvalued.txt unvalued.txt",
    ],
)
def test_a_word_list_is_not_overwritten_with_its_own_results(cli, command):
    assert "it is also an input" in cli(*command.split()).err


def test_a_dash_makes_no_file_of_that_name(cli):
    assert "Name a file" in cli("hangman", "audit", "--out", "-").err


def test_a_deck_that_cannot_be_made(cli, monkeypatch):
    deck = ["boggle", "deck", "deck.apkg", "--lexicon", "unvalued.txt"]
    assert "no deck format" in cli(*deck, "--format", "pdf").err
    monkeypatch.setitem(sys.modules, "genanki", None)
    assert ".[anki]" in cli(*deck).err


def test_a_bad_cluster_is_found_before_the_rough_pass(cli):
    outcome = cli("boggle", "values", "--fresh", "--cluster", f"smoke://127.0.0.1:{free_port()}")
    assert outcome.status == 2
    assert "not a scheduler's address" in outcome.err


def test_another_jobs_checkpoint_is_found_before_the_rough_pass(cli, tmp_path):
    header = '{"format": "anadrome-checkpoint", "version": 1, "inputs": {"job": "rank"}}\n'
    (tmp_path / "run").write_text(header)
    assert "its job is 'rank'" in cli("boggle", "values", "--fresh", "--checkpoint", "run").err
