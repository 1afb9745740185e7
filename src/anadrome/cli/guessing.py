"""`anadrome wordle` and `anadrome jotto`. Each command takes the options that choose the game."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

from typer import Argument, Context, Option, Typer

from anadrome import InputError, guessing
from anadrome.cli import guessing_views as views
from anadrome.cli import options, planning
from anadrome.cli.guessing_play import play
from anadrome.cli.output import print_json
from anadrome.guessing import Game
from anadrome.guessing.hints import USUAL_COUNT
from anadrome.guessing.notation import parse_pair, parse_turns
from anadrome.jotto import Jotto
from anadrome.lexicon.catalog import is_installed, load_lexicon
from anadrome.lexicon.language import ENGLISH, LANGUAGES
from anadrome.runtime.text import read_text
from anadrome.wordle import Wordle

Command = Callable[..., None]

_GUESSES_HELP = "The guesses in order, with or without a shared grid. - reads standard input."
_TURNS_HELP = (
    "The turns so far. Wordle's colours are G, Y and B, or 2, 1 and 0, or pasted squares, "
    "as in crane:BBYBG. Jotto's reply is a count, as in glass:2."
)


def reply(
    context: Context,
    guess: Annotated[str, Argument(metavar="GUESS")],
    secret: Annotated[str, Argument(metavar="SECRET")],
    as_json: options.Json = False,
) -> None:
    """Show what a guess earns. Neither word need be on a list."""
    lexicon, language = context.params["lexicon"], context.params["language"]
    letters = language or ENGLISH
    if lexicon and is_installed(lexicon):
        letters = load_lexicon(lexicon, language=language).language
    elif lexicon in LANGUAGES:  # a reply needs only its letters, so it need not be installed
        letters = language or lexicon
    guess, secret = parse_pair(guess, secret, letters)
    earned = context.obj.reply(guess, secret, letters)
    if as_json:
        print_json({"guess": guess, "secret": secret, "reply": earned})
    else:
        print(earned)


def hint(
    game: Game,
    turns: Annotated[
        list[str] | None, Argument(metavar="[GUESS:REPLY]...", help=_TURNS_HELP)
    ] = None,
    top: Annotated[int, Option(min=1, max=100, metavar="N", help="Guesses to show.")] = USUAL_COUNT,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Show what is left, and the best next guesses."""
    played = parse_turns(game, " ".join(turns or []))
    found = guessing.hint(game, played, count=top, jobs=jobs)
    views.warn_of_unlisted(game, [turn.guess for turn in played])
    if as_json:
        print_json(asdict(found))
    else:
        views.show_hint(game, played, found)


def review(
    game: Game,
    played: Annotated[list[str], Argument(metavar="GUESS...", help=_GUESSES_HELP)],
    secret: Annotated[
        str | None, Option(metavar="WORD", help="The secret. [default: the last guess]")
    ] = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Judge a game turn by turn, with skill and luck apart."""
    text = read_text("-", game.language.code_page) if played == ["-"] else " ".join(played)
    verdict = guessing.review(game, secret, text, jobs=jobs)
    views.warn_of_unlisted(game, [turn.guess for turn in verdict.turns])
    if as_json:
        print_json(asdict(verdict))
    else:
        views.show_review(verdict)


def _app_for(rules: type[Game], own: Parameter, limit: int) -> Typer:
    """A game's commands, with one option of its own. `limit` is the default."""
    shared = [
        _option("answers", str | None, None, "The possible secrets.", metavar="FILE"),
        _option("guesses", str | None, None, "The words that may be guessed.", metavar="FILE"),
        _option("lexicon", str | None, None, "A lexicon to take words from.", metavar="NAME|FILE"),
        Parameter("language", Parameter.KEYWORD_ONLY, default=None, annotation=options.Language),
        _option("length", int | None, None, "Letters in a word, 4 to 8. [default: 5]", metavar="N"),
        _option("limit", int, limit, "The most guesses, or 0 for no limit.", metavar="N", min=0),
        own,
        Parameter("weights", Parameter.KEYWORD_ONLY, default=None, annotation=options.Weights),
        Parameter("likely", Parameter.KEYWORD_ONLY, default=None, annotation=options.Likely),
    ]
    # `reply` needs no word lists, so it finds the rules in its context and makes no game.
    app = Typer(no_args_is_help=True, rich_markup_mode=None, context_settings={"obj": rules})
    for command in (reply, hint, review, play, planning.plan, planning.rank, planning.verify):
        app.command()(_with_game(rules, shared, command))
    app.command(hidden=True)(_with_game(rules, shared, planning.tabulate))
    return app


def _option(name: str, kind: Any, default: object, text: str, **settings: Any) -> Parameter:
    """The flag `--NAME`, which sets the game's argument of that name."""
    annotation = Annotated[kind, Option(f"--{name}", help=text, **settings)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _with_game(rules: type[Game], shared: Sequence[Parameter], command: Command) -> Command:
    """Replaces a command's `game` parameter by the shared options, and makes the game from them.

    A command with no such parameter ignores them, so a script can give all the same flags.
    """
    own = dict(signature(command).parameters)
    takes_game = own.pop("game", None) is not None

    @wraps(command)
    def run(**arguments: Any) -> None:
        chosen = {each.name: arguments.pop(each.name) for each in shared}
        if chosen["weights"] and chosen["likely"] is False:
            raise InputError("Choose one of --weights and --equal.")
        command(**({"game": rules(**chosen)} if takes_game else {}), **arguments)

    # Typer reads a command's options from these two attributes.
    keywords = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in [*own.values(), *shared]]
    run.__signature__ = Signature(keywords)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in keywords}
    return run


_HARD = _option("hard", bool, False, "Greens stay put, and yellows must be used again.")
_PLAIN = _option("plain", bool, False, "Only words with no repeated letter and no anagram.")
wordle_app, jotto_app = _app_for(Wordle, _HARD, limit=6), _app_for(Jotto, _PLAIN, limit=0)
