"""The commands that Wordle and Jotto share, and the options that choose a game for all of them."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from anadrome import InputError, guessing
from anadrome.cli import guessing_views as views
from anadrome.cli import planning
from anadrome.cli.guessing_play import Guesser, play_command
from anadrome.cli.options import (
    JobsOption,
    JsonOption,
    LanguageOption,
    SecretsOption,
    WeightsOption,
)
from anadrome.cli.output import print_json
from anadrome.guessing import Game
from anadrome.guessing.hints import USUAL_COUNT
from anadrome.guessing.notation import parse_pair, parse_turns
from anadrome.jotto import Jotto
from anadrome.lexicon.catalog import is_installed, load_lexicon
from anadrome.lexicon.language import ENGLISH, LANGUAGES
from anadrome.runtime.text import open_text
from anadrome.wordle import Wordle

Command = Callable[..., None]

_GUESSES_HELP = "The guesses in order, with or without a shared grid. - reads standard input."
_TURNS_HELP = (
    "The turns so far. Wordle's colours are G, Y and B, or 2, 1 and 0, or pasted squares, "
    "as in crane:BBYBG. Jotto's reply is a count, as in glass:2."
)


def app_for(
    rules: type[Wordle | Jotto], own: Parameter, limit: int, usual_guesser: Guesser
) -> typer.Typer:
    """A game's group of commands. Each takes the options that choose the game."""
    options = _game_options(own, limit)
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

    def reply(
        guess: Annotated[str, typer.Argument(metavar="GUESS")],
        secret: Annotated[str, typer.Argument(metavar="SECRET")],
        context: typer.Context,
        as_json: JsonOption = False,
    ) -> None:
        """Show what a guess earns. Neither word need be on a list."""
        lexicon, code = context.params["lexicon"], context.params["language"]
        if lexicon in LANGUAGES and not is_installed(lexicon):  # a reply needs only its letters
            code = code or lexicon
        elif lexicon and is_installed(lexicon):
            code = load_lexicon(lexicon, language=code).language
        guess, secret = parse_pair(guess, secret, code or ENGLISH)
        earned = rules.reply(guess, secret, code or ENGLISH)
        if as_json:
            print_json({"guess": guess, "secret": secret, "reply": earned})
        else:
            print(earned)

    play = play_command(usual_guesser)
    for command in (reply, hint, review, play, planning.plan, planning.rank, planning.verify):
        app.command()(_with_game(rules, options, command))
    app.command(hidden=True)(_with_game(rules, options, planning.tabulate))
    return app


def hint(
    game: Game,
    turns: Annotated[
        list[str] | None, typer.Argument(metavar="[GUESS:REPLY]...", help=_TURNS_HELP)
    ] = None,
    top: Annotated[
        int, typer.Option("--top", min=1, max=100, metavar="N", help="Guesses to show.")
    ] = USUAL_COUNT,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what is left, and the best next guesses."""
    played = parse_turns(game, " ".join(turns or []))
    advice = guessing.hint(game, played, count=top, jobs=jobs)
    views.note_unlisted(game, [turn.guess for turn in played])
    if as_json:
        print_json(asdict(advice))
    else:
        views.show_hint(game, played, advice)


def review(
    game: Game,
    played: Annotated[list[str], typer.Argument(metavar="GUESS...", help=_GUESSES_HELP)],
    secret: Annotated[
        str | None, typer.Option(metavar="WORD", help="The secret. [default: the last guess]")
    ] = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Judge a game turn by turn, with skill and luck apart."""
    text = open_text("-", game.language.code_page).read() if played == ["-"] else " ".join(played)
    verdict = guessing.review(game, secret, text, jobs=jobs)
    views.note_unlisted(game, [turn.guess for turn in verdict.turns])
    if as_json:
        print_json(asdict(verdict))
    else:
        views.show_review(verdict)


def option(name: str, kind: Any, default: object, text: str, **settings: Any) -> Parameter:
    """The flag `--NAME`, which sets the game's argument of that name."""
    annotation = Annotated[kind, typer.Option(f"--{name}", help=text, **settings)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _game_options(own: Parameter, limit: int) -> list[Parameter]:
    """The options that every game takes, and one of its own. `limit` is the default."""
    return [
        option("answers", str | None, None, "The possible secrets.", metavar="FILE"),
        option("guesses", str | None, None, "The words that may be guessed.", metavar="FILE"),
        option("lexicon", str | None, None, "A lexicon to take words from.", metavar="NAME|FILE"),
        Parameter("language", Parameter.KEYWORD_ONLY, default=None, annotation=LanguageOption),
        option("length", int | None, None, "Letters in a word, 4 to 8. [default: 5]", metavar="N"),
        option("limit", int, limit, "The most guesses, or 0 for no limit.", metavar="N", min=0),
        own,
        Parameter("weights", Parameter.KEYWORD_ONLY, default=None, annotation=WeightsOption),
        Parameter("likely", Parameter.KEYWORD_ONLY, default=None, annotation=SecretsOption),
    ]


def _with_game(rules: type[Game], options: Sequence[Parameter], command: Command) -> Command:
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
