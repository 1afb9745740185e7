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


def with_game(make_game: GameMaker, command: Command) -> Command:
    """Gives a command the options that `make_game` takes, in place of its `game` parameter.

    A command with no such parameter ignores them, so a script can give all the same flags.
    """
    options, own = signature(make_game).parameters, dict(signature(command).parameters)
    takes_game = own.pop("game", None) is not None

    @wraps(command)
    def run(**arguments: Any) -> None:
        chosen = {name: arguments.pop(name) for name in options}
        command(**({"game": make_game(**chosen)} if takes_game else {}), **arguments)

    keywords = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (own | options).values()]
    run.__signature__ = Signature(keywords)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in keywords}
    return run
