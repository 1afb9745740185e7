"""What holds across the public API."""

import inspect
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from anadrome import boggle, hangman, lexicon, study
from anadrome.lexicon import definitions
from tests.compatibility import broken, parse
from tests.reference import reference
from tests.surface import is_our_class, is_our_function, public_objects, surface

WORDS = ["cat", "act"]


@pytest.fixture(scope="module")
def api():
    return surface()


def listed(name):
    return (Path(__file__).parent / "fixtures" / name).read_text(encoding="utf-8").splitlines()


def test_the_api_changes_only_on_purpose(api):
    assert api == listed("public-api.txt")


def test_the_reference_page_is_up_to_date():
    page = Path(__file__).parents[1] / "docs" / "python.md"
    assert page.read_text(encoding="utf-8").strip() == reference()


def test_every_line_of_the_release_still_holds(api):
    assert broken(listed("public-api-0.1.0.txt"), api) == []


def test_the_keys_of_every_json_report_are_listed(api):
    reporting = {parse(line)[0] for line in api if "--json" in line.split()}
    assert {f"json {name}" for name in reporting} <= {parse(line)[0] for line in api}


@pytest.mark.parametrize(
    ("released", "now", "holds"),
    [
        ("a.f(x, y=, *, z=)", "a.f(x=, y=, w=, *, v=, z=)", True),
        ("a.f(x, *, z=)", "a.f(x, z=)", True),
        ("a.f(x, y=)", "a.f(x, w=, y=)", False),
        ("a.f(x, y=)", "a.f(x, *, y=)", False),
        ("a.f(x, y=)", "a.f(x, y)", False),
        ("a.f(x)", "a.f(x, *, z)", False),
        ("a.f(x)", "a.f", False),
        ("a.Kind", "a.Kind(x)", True),
        ("a.Kind.field", "a.Kind", False),
        ("anadrome define WORD --json", "anadrome define WORD --all --json", True),
        ("anadrome define WORD --json", "anadrome define WORD --all", False),
        ("anadrome reply GUESS SECRET", "anadrome reply SECRET GUESS", False),
        ("anadrome site --json", "anadrome site --json --to\nneeds anadrome site: --to", False),
        ("json anadrome site: folder", "json anadrome site: files folder", True),
        ("json anadrome site: folder", "json anadrome site: path", False),
        ("GET /a x\nneeds GET /a: x", "GET /a x y", True),
        ("schema Hint best", "schema Hint top", False),
    ],
)
def test_a_line_may_only_gain_what_is_optional(released, now, holds):
    assert (broken(released.splitlines(), now.splitlines()) == []) == holds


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
