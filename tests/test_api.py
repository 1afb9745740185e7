"""What holds across the public API."""

import inspect
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from anadrome import boggle, hangman, lexicon, study
from anadrome.lexicon import definitions
from tests.reference import is_our_class, is_our_function, public_objects, reference

WORDS = ["cat", "act"]


def test_the_reference_page_is_up_to_date():
    page = Path(__file__).parents[1] / "docs" / "python.md"
    assert page.read_text(encoding="utf-8").strip() == reference()


def test_every_public_class_function_and_property_has_a_docstring():
    def lacks_one(thing):
        if is_our_class(thing):  # a dataclass or named tuple with none gets its signature
            return not thing.__doc__ or thing.__doc__.startswith(f"{thing.__name__}(")
        return (is_our_function(thing) or isinstance(thing, property)) and not inspect.getdoc(thing)

    assert [name for name, thing in public_objects() if lacks_one(thing)] == []


@pytest.mark.parametrize(
    "call",
    [
        lambda text: lexicon.Lexicon(text),
        lambda text: boggle.score(text),
        lambda text: study.word_values(WORDS).of(text),
        lambda text: list(definitions.define_all(words=text)),
    ],
)
def test_one_string_never_passes_for_a_list_of_its_letters(call):
    with pytest.raises(TypeError, match="in a list"):
        call("cats")


def test_words_may_be_given_as_a_list_a_file_or_a_name(tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(WORDS))
    for source in (WORDS, path, str(path)):
        assert boggle.solve("cats", lexicon=source).points == 2
        assert list(hangman.Dealer(source).secrets) == ["ACT", "CAT"]
    assert len(hangman.Dealer("enable").secrets) == 172_820


def test_values_hold_their_lexicons_words():
    values = study.word_values(WORDS)
    assert ("cat" in values, "dog" in values, list(values)) == (True, False, ["ACT", "CAT"])


def test_a_likely_slip_of_type_names_the_remedy():
    with pytest.raises(TypeError, match="Join rows"):
        boggle.solve(["ca", "ts"])
    with pytest.raises(TypeError, match="Puzzle"):
        hangman.Guesser(lexicon=WORDS).hint("_a_")


@pytest.mark.parametrize(("machine", "is_capped"), [("x86_64", True), ("arm64", False)])
def test_an_intel_mac_gets_a_numba_that_has_wheels_for_it(machine, is_capped):
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    bounds = [
        each.specifier
        for each in map(Requirement, project["dependencies"])
        if each.name == "numba" and (each.marker is None or each.marker.evaluate(mac))
    ]
    assert all("0.62.1" in bound for bound in bounds)
    assert any("0.63.0" not in bound for bound in bounds) == is_capped
