"""The examples in the README, the docs and the docstrings.

Python examples are doctests. A command in an `sh` block must succeed, and one after `$ ` must print
what follows it. Any other, being slow or needing a file, must at least parse.
"""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from tests.homes import move_home

ROOT = Path(__file__).parent.parent
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(\$ |)anadrome (.*)\n((?:(?!\$ |anadrome ).*\n)*)", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def with_examples(paths, mark=">>> "):
    paths = [path for path in sorted(paths) if re.search(mark, path.read_text(encoding="utf-8"))]
    return [pytest.param(path, id=str(path.relative_to(ROOT))) for path in paths]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", with_examples(PAGES))
def test_page(page):
    text = page.read_text(encoding="utf-8").replace("```", "")  # a fence would read as output
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("page", with_examples(PAGES, COMMAND))
def test_commands(page, cli, monkeypatch, tmp_path):
    move_home(monkeypatch, tmp_path / "home")
    monkeypatch.setenv("COLUMNS", "80")
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        for prompt, line, shown in COMMAND.findall(block):
            arguments = shlex.split(line, comments=True)
            outcome = cli(*arguments) if prompt or language == "sh" else cli(*arguments, "--help")
            if prompt:
                assert (outcome.out + outcome.err).split() == shown.split(), line
            else:
                assert outcome.status == 0, (line, outcome.err)


def test_every_link_finds_its_page_and_heading():
    broken = []
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        for path, anchor in LINK.findall(page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("source", with_examples(ROOT.glob("src/**/*.py")))
def test_docstrings(source):
    name = ".".join(source.relative_to(ROOT / "src").with_suffix("").parts)
    results = doctest.testmod(import_module(name.removesuffix(".__init__")), optionflags=FLAGS)
    assert results.attempted > results.failed == 0
