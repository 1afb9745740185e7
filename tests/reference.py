"""Writes the reference of the Python API from its docstrings.

python -m tests.reference > docs/python.md
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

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

HEAD = """# Python reference

Every public name, with the first paragraph of its docstring. `help(name)` gives the rest: the
fields, what a call raises, and examples. An argument that ends in `=` is optional.
`python -m tests.reference > docs/python.md` writes this page."""


def public_modules():
    return map(import_module, ["anadrome", *(f"anadrome.{name}" for name in PACKAGES)])


def public_objects():
    """Each name in a package's `__all__`, and each public member that a class of ours defines."""
    for module in public_modules():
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


def parameters(function):
    """Names and kinds alone, as Python versions print types and defaults differently."""
    each = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(each)).replace("=Ellipsis", "=")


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
    for module in public_modules():
        rows = [row(f"{module.__name__}.{name}", getattr(module, name)) for name in module.__all__]
        table = "\n".join(["| Name | Is |", "|---|---|", *rows])
        sections += [f"## {module.__name__}", summary(module), table]
    return "\n\n".join(sections)


if __name__ == "__main__":
    print(reference())
