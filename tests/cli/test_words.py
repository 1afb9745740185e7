import subprocess
import sys
from typing import get_args

import pytest

from anadrome.boggle import Dice
from anadrome.cli.options import DiceName
from anadrome.lexicon import Lexicon, store
from tests.lexicon.hosts import share_cache


def test_define_gives_senses_anagrams_hooks_and_a_grade(cli):
    entry = cli("define", "House", "--json").json
    assert (entry["word"], entry["valid"], entry["grade"]) == ("HOUSE", True, "D")
    assert any("dwelling" in sense["text"] for sense in entry["definitions"])
    assert entry["hooks"] == {"front": ["C"], "back": ["D", "L", "R", "S"]}
    shown = " ".join(cli("define", "seta").out.split())
    assert "Anagrams ATES EAST EATS ETAS SATE SEAT TEAS Front hooks none Back hooks E L" in shown
    assert "score 1, anagram 1" in shown


def test_define_says_where_a_word_is_valid(cli, home):
    share_cache(home)
    store.save(Lexicon(["aet"], name="club"), "a list")
    entry = cli("define", "aet", "--json").json
    assert (entry["valid"], entry["grade"], entry["valid_in"]) == (False, None, ["club"])
    assert entry["anagrams"] == ["ATE", "EAT", "ETA", "TAE", "TEA"]
    assert "not in enable, but in club" in cli("define", "aet").out


def test_define_shows_a_files_own_sense_first_and_as_text(cli, tmp_path):
    (path := tmp_path / "club.txt").write_text(
        "TEA [bold]gossip[/] :smile: [n]\nTEAS <tea=n> [n]\n"
    )
    shown = " ".join(cli("define", "teas", "--lexicon", path).out.split())
    assert "of TEA word list 1. [bold]gossip[/] :smile:" in shown


def test_search_filters_by_length_and_grade(cli):
    assert cli("search", "t*", "--from", "teak", "--length", 4).out == "TAKE\nTEAK\n"
    assert cli("search", "--from", "teak", "--min", 4, "--grade", "d").out == "TAKE\n"
    assert cli("search", "--anagram", "q??", "--max", 3, "--json").json == {
        "words": ["QAT", "QUA", "SUQ"]
    }


def test_only_the_display_is_cut_short(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "8,636 words. These are the 300 longest" in cli("search", "?????").out
    assert len(cli("search", "?????", "--show", 5, "--json").json["words"]) == 8636


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["define", "don't"], "not a word"),
        (["define", "tea", "--dice", "huge"], "'huge' is not one of"),
        (["search", "tea", "--dice", "huge"], "'huge' is not one of"),
        (["define", "tea", "--lexicon", "absent"], "No lexicon is named 'absent'"),
        (["define", "tea", "--lexicon", "absent.txt"], "Cannot read absent.txt"),
        (["search", "t.a"], "? for one"),
        (["search", "tea", "--grade", "F"], "not a grade"),
    ],
)
def test_bad_input_is_named(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_define_and_search_load_nothing_slow(cli):
    cli("define", "tea")  # fills the caches
    program = (
        "import sys; from anadrome.cli.main import main\n"
        "main(['define', 'tea']), main(['search', 't?a', '--grade', 'D'])\n"
        "sys.exit(', '.join({'numba', 'wordfreq', 'requests', 'fastapi'} & set(sys.modules)) or 0)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")


def test_the_dice_option_names_every_set_in_either_case(cli):
    assert get_args(DiceName) == tuple(Dice)
    assert cli("define", "tea", "--dice", "OLD", "--jobs", 1, "--json").json["dice"] == "old"


def test_define_shows_another_languages_spelling_and_links_to_its_wiktionary(cli, home, tmp_path):
    share_cache(home)  # for the French frequencies
    (path := tmp_path / "mots.txt").write_text("élève\nélevé\nélèves\nchat\n", "utf-8")
    french = ["--lexicon", path, "--language", "fr"]
    shown = " ".join(cli("define", "Élève", *french).out.split())
    assert "Spelling élève, élevé Anagrams none Front hooks none Back hooks S" in shown
    assert shown.endswith("https://fr.wiktionary.org/wiki/%C3%A9l%C3%A8ve")
    assert cli("define", "chat", *french, "--json").json["definitions"] == []
    assert cli("define", "house", *french, "--json").json["valid_in"] == []
    assert cli("search", "él*", *french).out == "ELEVE\nELEVES\n"
    refused = cli("search", "*", "--language", "fr")
    assert (refused.status, "enable is in English, not French" in refused.err) == (2, True)
