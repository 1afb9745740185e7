"""Rewords the library's messages for the terminal, turning Python's names into flags and commands.

The library writes     Set `limit=0`.     Call `study.get_lexicon("nwl")`.
The terminal shows     Set --limit 0.     Run: anadrome lexicon get nwl
"""

import ast
import re
import shlex
from collections.abc import Sequence
from typing import Any

import typer

# The command that does the same as each function that a message may name.
COMMAND_OF = {
    "lexicon.list_lexicons": "anadrome lexicon list",
    "study.add_lexicon": "anadrome lexicon add",
    "study.get_lexicon": "anadrome lexicon get",
    "study.remove_lexicon": "anadrome lexicon remove",
    "Strategy.save": "plan --out FILE",
}

# A message quotes a user's text as `repr` does. Such a quote is matched first, and so is skipped.
_QUOTE = r"""(?<!\w)(?:'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")(?!\w)"""
_CODE = rf"(?P<verb>\b[Cc]all )?`(?P<code>(?:{_QUOTE}|[^`\n])+)`(?P<stop>\.$)?"
_VERBS = {"Call ": "Run: ", "call ": "run: ", None: ""}


def reword(message: str, root: Any = None, typed: Sequence[str] = ()) -> str:
    """A library's message, for someone who typed these arguments to the `root` command.

    Code that matches no flag or command stays as it is, and so does the user's own text.
    """
    if "`" not in message:
        return message
    from anadrome.cli import lexicon

    own = _flags(root, typed) if root else {}
    # Any command may read a word list, but only `lexicon add` has the flags that say how.
    adding = _flags(typer.main.get_command(lexicon.app), ["add"])
    flags = adding | {flag[2:]: flag for flag in adding.values()} | own
    only_when_adding = []

    def replace(match: re.Match[str]) -> str:
        if not match["code"] or any(f"`{match['code']}`" in word for word in typed):
            return match[0]
        name, values = _parse(match["code"])
        if name in COMMAND_OF:  # the full stop is dropped, or it would be pasted with the command
            return _VERBS[match["verb"]] + " ".join([COMMAND_OF[name], *values])
        if name not in flags:
            return match[0]
        if name not in own and own != adding:
            only_when_adding.append(flags[name])
        return f"{match['verb'] or ''}{' '.join([flags[name], *values])}{match['stop'] or ''}"

    message = re.sub(f"{_QUOTE}|{_CODE}", replace, message, flags=re.MULTILINE)
    if only_when_adding:
        names = " or ".join(dict.fromkeys(only_when_adding))
        message += f"\nTo use {names}, install the list: anadrome lexicon add FILE --name NAME"
    return message


def _flags(command: Any, typed: Sequence[str]) -> dict[str, str]:
    """The flags of the command that was typed, by their parameters' names: min_length is --min."""
    for word in typed:
        command = getattr(command, "commands", {}).get(word, command)
    options = [each for each in command.params if each.opts[0].startswith("--")]
    opposites = {f"{each.name}=False": flag for each in options for flag in each.secondary_opts}
    return {each.name: each.opts[0] for each in options} | opposites


def _parse(code: str) -> tuple[str, list[str]]:
    """The name in `name`, `name=value` or `name(value)`, and the values as a shell takes them."""
    try:
        (statement,) = ast.parse(code).body
    except (SyntaxError, ValueError):
        return code, []
    match statement:
        case ast.Assign([name], ast.Constant(True)):
            return ast.unparse(name), []
        case ast.Assign(_, ast.Constant(False)):  # a switch's other flag, like --equal
            return code, []
        case ast.Assign([name], ast.List([value]) | value):
            return ast.unparse(name), [_shell_word(value)]
        case ast.Expr(ast.Call(name, values)):
            return ast.unparse(name), [*map(_shell_word, values)]
    return code, []


def _shell_word(value: ast.expr) -> str:
    return shlex.quote(str(value.value)) if isinstance(value, ast.Constant) else ast.unparse(value)
