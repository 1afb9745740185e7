"""Lists the public API, a line for each thing that a program may rely on.

    python -m tests.surface > tests/fixtures/public-api.txt

A `json` line has the keys of a command's report. A `needs` line has the inputs that a command, a
route or a request's body cannot do without.
"""

import inspect
import re
from importlib import import_module

import typer

from anadrome.cli.main import COMMANDS, app_for
from anadrome.server.app import create_app
from tests.json_keys import json_keys

PACKAGES = [
    "lexicon",
    "lexicon.definitions",
    "guessing",
    "boggle",
    "wordle",
    "jotto",
    "hangman",
    "study",
    "site",
]


# The classes that a program may make itself. Any other is a result, and may gain fields.
MADE = """anadrome.Runner lexicon.Lexicon boggle.Board boggle.GameId guessing.Game guessing.Turn
guessing.Position wordle.Wordle jotto.Jotto hangman.Dealer hangman.Guesser hangman.Puzzle""".split()  # noqa: SIM905


def public_objects():
    """Each name in a package's `__all__`, and each public member that a class of ours defines."""
    for module in map(import_module, ["anadrome", *(f"anadrome.{name}" for name in PACKAGES)]):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", (thing := getattr(module, name))
            for member in members(thing) if is_our_class(thing) else ():
                yield f"{module.__name__}.{name}.{member}", getattr(thing, member, None)


def members(kind):
    assigned = re.findall(r"\bself\.(\w+)(?=[^=\n(]* = )", inspect.getsource(kind))
    names = {*vars(kind), *inspect.get_annotations(kind), *assigned}
    return [name for name in names if not name.startswith("_")]


def is_our_class(thing):
    return inspect.isclass(thing) and thing.__module__.startswith("anadrome")


def is_our_function(thing):
    is_function = inspect.isroutine(thing) and callable(thing)
    return is_function and getattr(thing, "__module__", "").startswith("anadrome")


def library():
    for name, thing in public_objects():
        is_called = name.endswith(tuple(MADE)) or is_our_function(thing)
        yield name + (parameters(thing) if is_called else "")


def parameters(function):
    """Names and kinds alone, as Python versions print types and defaults differently."""
    each = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(each)).replace("=Ellipsis", "=")


def commands(command, name):
    if hasattr(command, "commands"):
        for word, child in command.commands.items():
            yield from commands(child, f"{name} {word}")
    elif not command.hidden:  # those are for the package's developers
        names = [option for each in command.params for option in each.opts]
        arguments = [each.upper() for each in names if not each.startswith("-")]
        yield " ".join([name, *arguments, *sorted(each for each in names if each.startswith("-"))])
        yield from needs(name, [each.opts[0] for each in command.params if each.required])


def needs(subject, inputs):
    if inputs:
        yield " ".join([f"needs {subject}:", *sorted(inputs)])


def routes():
    document = create_app().openapi()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            asked = [each for each in route.get("parameters", []) if each["in"] == "query"]
            name = f"{method.upper()} {path}"
            yield " ".join([name, *sorted(each["name"] for each in asked)])
            yield from needs(name, [each["name"] for each in asked if each["required"]])
    for name, schema in document["components"]["schemas"].items():
        yield " ".join(["schema", name, *sorted(schema.get("properties", []))])
        if schema.get("additionalProperties") is False:  # only requests refuse unknown fields
            yield from needs(f"schema {name}", schema.get("required"))


def surface():
    lines = [*library(), *routes()]
    lines += [
        f"json anadrome {name}: {' '.join(sorted(keys))}" for name, keys in json_keys().items()
    ]
    for name in COMMANDS:
        lines += commands(
            typer.main.get_command(app_for([name])).commands[name], f"anadrome {name}"
        )
    return sorted(lines)


if __name__ == "__main__":
    print(*surface(), sep="\n")
