"""The examples in the README, the docs and the docstrings, as doctests."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def with_examples(paths):
    paths = [path for path in sorted(paths) if ">>> " in path.read_text(encoding="utf-8")]
    return [pytest.param(path, id=str(path.relative_to(ROOT))) for path in paths]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", with_examples([ROOT / "README.md", *ROOT.glob("docs/*.md")]))
def test_page(page):
    text = page.read_text(encoding="utf-8").replace("```", "")  # a fence would read as output
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("source", with_examples(ROOT.glob("src/**/*.py")))
def test_docstrings(source):
    name = ".".join(source.relative_to(ROOT / "src").with_suffix("").parts)
    results = doctest.testmod(import_module(name.removesuffix(".__init__")), optionflags=FLAGS)
    assert results.attempted > results.failed == 0
