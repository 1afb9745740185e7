"""Lists the public API, a line for each thing that a program may rely on.

python -m tests.surface > tests/fixtures/public-api.txt
"""

import dataclasses
import inspect
from importlib import import_module

import typer

from anadrome.cli.main import COMMANDS, app_for
from anadrome.server.app import create_app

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


def public_objects():
    """Each name in a package's `__all__`, and each public member that a class of ours defines."""
    for module in map(import_module, ["anadrome", *(f"anadrome.{name}" for name in PACKAGES)]):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", (thing := getattr(module, name))
            if is_our_class(thing):
                fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else []
                for member in {*vars(thing), *(field.name for field in fields)}:
                    if not member.startswith("_"):
                        yield f"{module.__name__}.{name}.{member}", getattr(thing, member, None)


def is_our_class(thing):
    return inspect.isclass(thing) and thing.__module__.startswith("anadrome")


def is_our_function(thing):
    return inspect.isroutine(thing) and getattr(thing, "__module__", "").startswith("anadrome")


def library():
    for name, thing in public_objects():
        maker = (
            vars(thing).get("__init__", vars(thing).get("__new__")) if is_our_class(thing) else 0
        )
        is_made = is_our_class(thing) and maker and not hasattr(thing, "__members__")
        yield name + (parameters(thing) if is_made or is_our_function(thing) else "")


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
    else:
        flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
        yield " ".join([name, *sorted(flags)])


def surface():
    lines = [*library()]
    for name in COMMANDS:
        lines += commands(
            typer.main.get_command(app_for([name])).commands[name], f"anadrome {name}"
        )
    for path, methods in create_app().openapi()["paths"].items():
        lines += [f"{method.upper()} {path}" for method in methods]
    return sorted(lines)


if __name__ == "__main__":
    print(*surface(), sep="\n")
