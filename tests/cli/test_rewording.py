import ast
import re
from pathlib import Path

import pytest
from starlette.testclient import TestClient

import anadrome
from anadrome.cli.main import COMMANDS, command_for
from anadrome.cli.rewording import COMMAND_OF, reword
from anadrome.server.app import create_app

INSTALL = "install the list: anadrome lexicon add FILE --name NAME"


def library_messages():
    """The file and text of every string outside `cli/`, other than docstrings."""
    root = Path(anadrome.__file__).parent
    for path in root.rglob("*.py"):
        if path.relative_to(root).parts[0] != "cli":
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                if isinstance(node, ast.Constant) and node not in docstrings:
                    yield path.name, str(node.value)


def test_no_message_in_the_library_mentions_a_flag_or_a_command():
    advice = re.compile(rf"(?<![\w-])--[a-z]|anadrome ({'|'.join(COMMANDS)})\b")
    assert [each for each in library_messages() if advice.search(each[1])] == []


def test_every_function_that_the_library_advises_has_a_command():
    named = re.findall(r"`(\w+\.[\w.]+)[(`]", "\n".join(text for _, text in library_messages()))
    assert "study.get_lexicon" in named
    assert set(named) <= set(COMMAND_OF)


@pytest.mark.parametrize(
    ("typed", "message", "shown"),
    [
        ("wordle hint", "Choose one with `length`.", "Choose one with --length."),
        ("wordle rank", "Set `limit=0`, or `exact=True`.", "Set --limit 0, or --exact."),
        ("wordle rank", "Set `likely=False`, not `likely`.", "Set --equal, not --likely."),
        ("boggle solve cats", "Raise `min_length`.", "Raise --min."),
        ("boggle roll", 'Use `lexicon="my list"`.', "Use --lexicon 'my list'."),
        ("boggle roll", "Use `lexicon='a`b'`.", "Use --lexicon 'a`b'."),
        ("site out", "Use `lexicons=['enable']`.", "Use --lexicon enable."),
        ("define a", 'Call `study.get_lexicon("nwl")`.', "Run: anadrome lexicon get nwl"),
        ("lexicon add x", "Use `name=NAME`.", "Use --name NAME."),
        ("define a", 'Use `name="x"`.', f"Use --name x.\nTo use --name, {INSTALL}"),
        ("define a", "Run `npm run build`, or set `length`.", None),
        ("wordle hint", "'a `length` b' is not a word.", None),
        ("wordle hint", '"it\'s `length`" is not a word.', None),
        ("wordle hint --answers ./`length`", "Cannot read `length`: it is absent.", None),
        ("wordle hint", "A user's `length` isn't 5.", "A user's --length isn't 5."),
    ],
)
def test_advice_is_reworded_and_other_text_is_not(typed, message, shown):
    assert reword(message, command_for(typed.split()), typed.split()) == (shown or message)


def test_errors_and_notices_reach_the_terminal_reworded(cli, home):
    assert cli("boggle", "solve", "N3C0").err.endswith(
        "Use --lexicon enable, or run: anadrome lexicon get csw\n"
    )
    (damaged := home / "data" / "lexicons" / "club.lexicon").parent.mkdir(parents=True)
    damaged.touch()
    assert cli("lexicon", "list").err.endswith("run: anadrome lexicon remove club\n")


def test_a_route_names_the_command_and_its_own_fields(home):
    client = TestClient(create_app(reword=reword))
    detail = client.get("/api/search?pattern=a&lexicon=nwl").json()["detail"]
    assert detail == "nwl is not installed. Run: anadrome lexicon get nwl"
    assert reword("Choose one with `length`.") == "Choose one with `length`."
