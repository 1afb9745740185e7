from pathlib import Path

import pytest

from anadrome import InputError
from anadrome.guessing import verify
from anadrome.wordle import Wordle

LISTS = {"answers": ["FIGHT", "LIGHT", "MIGHT", "CRANE"], "guesses": ["FLAMS"]}
VERSION_1 = Path(__file__).parents[1] / "fixtures" / "strategy-1.txt"
GOOD = VERSION_1.read_text()
TREE = """\
fight BBBBB1 crane GGGGG2
      BGGGG1 flams BBBYB2 might GGGGG3
                   BYBBB2 light GGGGG3
      GGGGG1
"""


def verify_text(tmp_path, text, encoding="utf-8", **options):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    return verify(Wordle(**LISTS, **options), tmp_path / "file")


def test_a_version_1_file_opens_and_saves_alike(tmp_path):
    strategy = verify(Wordle(**LISTS), VERSION_1)
    assert (strategy.opener, strategy.total, strategy.mean, strategy.worst) == ("FIGHT", 9, 2.25, 3)
    assert (strategy.distribution, strategy.proven) == ({1: 1, 2: 1, 3: 2}, False)
    strategy.save(tmp_path / "again")
    assert (tmp_path / "again").read_text() == GOOD


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (GOOD.lower().replace("\n", "\r\n"), "utf-8-sig"),
        (GOOD.replace(",", "\t"), "utf-16"),
        ('"' + GOOD.replace(",", '"; "').replace("\n", '";;\n"') + '"', "cp1252"),
        (TREE, "utf-8"),
        (TREE.upper().replace("\n", "\r\n"), "utf-16"),
        ("sep=;\n" + GOOD.replace(",", ";"), "utf-8"),
        (f"# anadrome strategy 1\n\n{GOOD}  # the end", "utf-8"),
    ],
)
def test_files_as_people_save_them(tmp_path, text, encoding):
    assert verify_text(tmp_path, text, encoding).total == 9


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("\n", {}, "holds no guesses"),
        ("FIGHT", {}, "no line for CRANE or 2 more"),
        (GOOD + "FIGHT\n", {}, "line 5: FIGHT already has a line"),
        (GOOD + "FIGHT,FLAMS\n", {}, "ends in FLAMS, which is not an answer"),
        (GOOD.replace("FLAMS", "FLAME"), {}, "line 3: FLAME is not on the list"),
        (GOOD.replace("FLAMS", "FL4MS"), {}, "line 3: 'FL4MS' is not a word"),
        (GOOD.replace("FLAMS,MIGHT", "MIGHT"), {}, "line 4: .* cannot see the secret"),
        (GOOD.replace("CRANE", "CRANE,CRANE"), {}, "goes on after finding CRANE"),
        (GOOD, {"limit": 2}, "takes 3 guesses, and the limit is 2"),
        (GOOD, {"hard": True}, "Hard mode forbids FLAMS: the 2nd letter must be I"),
        (TREE.replace("BYBBB2", "BYBBG2"), {}, "line 3: FLAMS earns BYBBB from LIGHT, not BYBBG"),
        (TREE.replace("BGGGG1", "BGGGG7"), {}, "line 2: BGGGG7 is a reply to guess 7"),
        (TREE.replace(" GGGGG2", ""), {}, "line 1: CRANE earns GGGGG from CRANE, not nothing"),
        ("# anadrome strategy 2\n" + GOOD, {}, "version 2"),
    ],
)
def test_a_faulty_strategy_is_refused_with_the_cause(tmp_path, text, options, cause):
    with pytest.raises(InputError, match=cause):
        verify_text(tmp_path, text, **options)


def test_hard_mode_keeps_a_demand_from_two_turns_back(tmp_path):
    with pytest.raises(InputError, match="Hard mode forbids CRANE: the 2nd letter must be I"):
        verify_text(tmp_path, "FIGHT,LIGHT,CRANE,MIGHT", hard=True)
