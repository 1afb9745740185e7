"""The options that choose a Wordle or Jotto game, declared once for all their commands."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from anadrome.guessing import Game

Command = Callable[..., None]
GameMaker = Callable[..., Game]

AnswersOption = Annotated[
    str | None, typer.Option("--answers", metavar="FILE", help="The possible secrets.")
]
GuessesOption = Annotated[
    str | None, typer.Option("--guesses", metavar="FILE", help="The words that may be guessed.")
]
GameLexiconOption = Annotated[
    str | None,
    typer.Option("--lexicon", metavar="NAME|FILE", help="Take the words from this lexicon."),
]
LengthOption = Annotated[
    int | None,
    typer.Option("--length", metavar="N", help="Letters in a word, 4 to 8. [default: 5]"),
]
LimitOption = Annotated[
    int, typer.Option("--limit", min=0, metavar="N", help="The most guesses, or 0 for no limit.")
]


def with_game(make_game: GameMaker) -> Callable[[Command], Command]:
    """Swaps a command's first parameter, the game, for the options that `make_game` takes."""
    options = signature(make_game).parameters

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            command(make_game(**{name: arguments.pop(name) for name in options}), **arguments)

        _, *own = signature(command).parameters.values()
        return _declaring(run, [*own, *options.values()])

    return decorate


def ignoring_game(make_game: GameMaker) -> Callable[[Command], Command]:
    """For a command that needs no lists, so that a script can give every command the same flags."""
    options = signature(make_game).parameters

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            command(**{name: value for name, value in arguments.items() if name not in options})

        return _declaring(run, [*signature(command).parameters.values(), *options.values()])

    return decorate


def _declaring(command: Command, parameters: list[Parameter]) -> Command:
    """Makes Typer see these parameters on a function that takes any keywords."""
    keywords = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in parameters]
    command.__signature__ = Signature(keywords)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in keywords}
    return command
