"""Writes the reference of the Python API from its docstrings.

python -m tests.reference > docs/python.md
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

from tests.surface import MADE, PACKAGES, is_our_class, is_our_function, members, parameters

HEAD = """# Python reference

Every public name, with the first paragraph of its docstring. `help(name)` gives the rest: the
fields, what a call raises, and examples. An argument that ends in `=` is optional.
`python -m tests.reference > docs/python.md` writes this page."""


def summary(thing):
    return " ".join(inspect.getdoc(thing).split("\n\n")[0].split()).replace("|", r"\|")


def described(path):
    """The string under a constant's assignment, which Python itself does not keep."""
    package, _, name = path.rpartition(".")
    sources = Path(import_module(package).__file__).parent.glob("*.py")
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    return re.search(rf'^{name}\b.* = .*\n"""(.+)"""', text, re.MULTILINE)[1]


def call(name, function):
    return name + parameters(function).replace("(self, ", "(").replace("(self)", "()")


def row(path, thing):
    name = path.rpartition(".")[2]
    if is_our_function(thing):
        return f"| `{call(name, thing)}` | {summary(thing)} |"
    if not is_our_class(thing):
        return f"| `{name}` | {described(path)} |"
    listed = [
        call(member, value) if is_our_function(value := getattr(thing, member, None)) else member
        for member in sorted(members(thing))
    ]
    has = f" Has {', '.join(f'`{each}`' for each in listed)}." if listed else ""
    return (
        f"| `{call(name, thing) if path.endswith(tuple(MADE)) else name}` | {summary(thing)}{has} |"
    )


def reference():
    sections = [HEAD]
    for module in map(import_module, ["anadrome", *(f"anadrome.{name}" for name in PACKAGES)]):
        rows = [row(f"{module.__name__}.{name}", getattr(module, name)) for name in module.__all__]
        table = "\n".join(["| Name | Is |", "|---|---|", *rows])
        sections += [f"## {module.__name__}", summary(module), table]
    return "\n\n".join(sections)


if __name__ == "__main__":
    print(reference())
