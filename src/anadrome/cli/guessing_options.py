"""The options that choose a Wordle or Jotto game, declared once for all their commands."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from anadrome import InputError
from anadrome.cli.options import SecretsOption, WeightsOption
from anadrome.guessing import Game

Command = Callable[..., None]


def option(name: str, kind: Any, default: object, text: str, **settings: Any) -> Parameter:
    """The flag `--NAME`, which sets the game's argument of that name."""
    annotation = Annotated[kind, typer.Option(f"--{name}", help=text, **settings)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def game_options(own: Parameter, *, limit: int) -> list[Parameter]:
    """The options that every game takes, and one of its own. `limit` is the default."""
    return [
        option("answers", str | None, None, "The possible secrets.", metavar="FILE"),
        option("guesses", str | None, None, "The words that may be guessed.", metavar="FILE"),
        option("lexicon", str | None, None, "A lexicon to take words from.", metavar="NAME|FILE"),
        option("length", int | None, None, "Letters in a word, 4 to 8. [default: 5]", metavar="N"),
        option("limit", int, limit, "The most guesses, or 0 for no limit.", metavar="N", min=0),
        own,
        Parameter("weights", Parameter.KEYWORD_ONLY, default=None, annotation=WeightsOption),
        Parameter("likely", Parameter.KEYWORD_ONLY, default=None, annotation=SecretsOption),
    ]


def with_game(rules: type[Game], options: Sequence[Parameter], command: Command) -> Command:
    """Replaces a command's `game` parameter by the options, and makes the game from them.

    A command with no such parameter ignores them, so a script can give all the same flags.
    """
    own = dict(signature(command).parameters)
    takes_game = own.pop("game", None) is not None

    @wraps(command)
    def run(**arguments: Any) -> None:
        chosen = {each.name: arguments.pop(each.name) for each in options}
        if chosen["weights"] and chosen["likely"] is False:
            raise InputError("Choose one of --weights and --equal.")
        command(**({"game": rules(**chosen)} if takes_game else {}), **arguments)

    # Typer reads a command's options from these two attributes.
    keywords = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in [*own.values(), *options]]
    run.__signature__ = Signature(keywords)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in keywords}
    return run
